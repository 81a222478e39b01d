package io.datatransform.core.record;

import static java.nio.charset.StandardCharsets.US_ASCII;

import org.jspecify.annotations.Nullable;

/** True, false or null. There is one true and one false, but a null may have a type. */
public sealed class JsonLiteral extends Value {
    static final byte[] NULL_TEXT = "null".getBytes(US_ASCII);

    public static final JsonLiteral TRUE = new JsonLiteral("true".getBytes(US_ASCII));
    public static final JsonLiteral FALSE = new JsonLiteral("false".getBytes(US_ASCII));
    public static final JsonLiteral NULL = new JsonLiteral(NULL_TEXT);

    private JsonLiteral(byte[] word) {
        super(word, 0, word.length);
    }

    public static JsonLiteral of(boolean truth) {
        return truth ? TRUE : FALSE;
    }

    @Override
    public String kind() {
        return isNull() ? "null" : "a boolean";
    }

    @Override
    public Value withType(@Nullable ValueType type) {
        if (!isNull()) {
            return this;
        }
        return type == null ? NULL : new Typed(type);
    }

    @Override
    public final boolean equals(@Nullable Object other) {
        return other instanceof JsonLiteral that && json == that.json;
    }

    @Override
    public final int hashCode() {
        return json[0];
    }

    private static final class Typed extends JsonLiteral {
        private final ValueType type;

        Typed(ValueType type) {
            super(NULL_TEXT);
            this.type = type;
        }

        @Override
        public ValueType type() {
            return type;
        }
    }
}
