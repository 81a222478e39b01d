package io.datatransform.core.steps.grok;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.datatransform.core.record.DataException;
import io.datatransform.core.record.ErrorKind;
import io.datatransform.core.record.Excerpts;
import io.datatransform.core.record.JsonLiteral;
import io.datatransform.core.record.JsonNumber;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.record.Value;
import io.datatransform.core.regex.Search;
import java.util.regex.Pattern;

/** A named group of a pattern: the field that it fills, and with what type. */
record Capture(int group, String field, String type) {
    private static final Pattern IN_BRACKETS = Pattern.compile("(?:\\[[^\\[\\]]++])++");

    /** @param name as {@code field}, {@code PATTERN:field} or {@code PATTERN:field:type} */
    static Capture of(int group, String name) {
        String[] parts = name.split(":");
        String field = parts[parts.length > 1 ? 1 : 0];
        if (IN_BRACKETS.matcher(field).matches()) {
            field = field.substring(1, field.length() - 1).replace("][", ".");
        }
        return new Capture(group, field, parts.length == 3 ? parts[2] : "");
    }

    /** The group took part in the match. As in Elasticsearch, a type that is not known gives text. */
    Value valueIn(byte[] text, Search.Found match) {
        int start = match.start(group);
        int length = match.end(group) - start;
        return switch (type) {
            case "int" -> whole(new String(text, start, length, UTF_8), Integer.MAX_VALUE);
            case "long" ->
                whole(new String(text, start, length, UTF_8), Long.MAX_VALUE).withWidth(JsonNumber.Width.LONG);
            case "float" -> fractional(new String(text, start, length, UTF_8)).withWidth(JsonNumber.Width.FLOAT);
            case "double" -> fractional(new String(text, start, length, UTF_8));
            case "boolean" -> truth(new String(text, start, length, UTF_8));
            default -> string(text, start, length);
        };
    }

    private static Value string(byte[] text, int start, int length) {
        byte[] json = new byte[1 + length + Long.BYTES];
        System.arraycopy(text, start, json, 1, length);
        JsonString plain = JsonString.withoutEscapes(json, length);
        return plain != null ? plain : JsonString.of(new String(text, start, length, UTF_8));
    }

    private JsonNumber whole(String text, long most) {
        long number;
        try {
            number = Long.parseLong(text);
        } catch (NumberFormatException e) {
            throw misfit(text);
        }
        if (number > most || number < -most - 1) {
            throw misfit(text);
        }
        return JsonNumber.of(number);
    }

    /** As in the convert step, it keeps all digits, and a whole number gets ".0". */
    private JsonNumber fractional(String text) {
        JsonNumber number = JsonNumber.parse(text.strip());
        if (number == null) {
            throw misfit(text);
        }
        return number.isPlainInteger() ? JsonNumber.ofCheckedJson(number.text() + ".0") : number;
    }

    private Value truth(String text) {
        if (!text.equalsIgnoreCase("true") && !text.equalsIgnoreCase("false")) {
            throw misfit(text);
        }
        return JsonLiteral.of(Boolean.parseBoolean(text));
    }

    private DataException misfit(String text) {
        return new DataException(
                ErrorKind.BAD_VALUE,
                "The pattern found " + Excerpts.quoted(text) + " for " + Excerpts.quoted(field)
                        + ", which is not a valid " + type
                        + ". Change the type after the field's name, or leave it out.");
    }
}
