package io.datatransform.core.record;

import static java.nio.charset.StandardCharsets.US_ASCII;

/** True, false or null. There is one instance of each. */
public final class JsonLiteral extends Value {
    public static final JsonLiteral TRUE = new JsonLiteral("true");
    public static final JsonLiteral FALSE = new JsonLiteral("false");
    public static final JsonLiteral NULL = new JsonLiteral("null");

    private JsonLiteral(String word) {
        super(word.getBytes(US_ASCII), 0, word.length());
    }

    public static JsonLiteral of(boolean truth) {
        return truth ? TRUE : FALSE;
    }

    @Override
    public String kind() {
        return isNull() ? "null" : "a boolean";
    }
}
