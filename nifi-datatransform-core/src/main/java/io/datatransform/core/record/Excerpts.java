package io.datatransform.core.record;

/** Messages end up in logs and attributes, so they quote little of the data. */
public final class Excerpts {
    public static final int LENGTH = 60;

    private Excerpts() {}

    public static String quoted(String text) {
        return "'" + shortened(text, LENGTH).replace("\r", "\\r").replace("\n", "\\n") + "'";
    }

    public static String shortened(String text, int characters) {
        String start = first(text, characters);
        return start.length() < text.length() ? start + "…" : text;
    }

    /** Never cuts an emoji in half. */
    public static String first(String text, int characters) {
        if (text.length() <= characters || text.codePointCount(0, text.length()) <= characters) {
            return text;
        }
        return text.substring(0, text.offsetByCodePoints(0, characters));
    }

    /** A string or a number in quotes; of a container only its kind. */
    public static String described(Value value) {
        return value instanceof JsonObject || value instanceof JsonArray ? value.kind() : quoted(value.text());
    }
}
