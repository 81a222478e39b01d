package io.datatransform.core.json;

import io.datatransform.core.record.JsonArray;
import io.datatransform.core.record.JsonLiteral;
import io.datatransform.core.record.JsonNumber;
import io.datatransform.core.record.JsonObject;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.record.Limits;
import io.datatransform.core.record.Utf8;
import io.datatransform.core.record.Value;
import java.util.Arrays;
import java.util.HexFormat;

/**
 * Checks one JSON value in a byte array against RFC 8259, and builds values that point into that array.
 *
 * <p>The text must be followed by {@link #PADDING} zero bytes. A zero is valid nowhere in JSON, so the end of the text
 * shows as a {@link SyntaxError} and no loop has to test for it.
 */
public final class ValueParser {
    public static final int PADDING = Long.BYTES;

    private final Limits limits;
    private byte[] bytes = {};
    private int position;
    private int lineBreaks;
    private int valuesLeft;
    private int lastWhiteSpace;

    /** The children of all open containers. Each closes by copying its own, so none has to grow an array. */
    private Value[] values = new Value[32];

    private JsonString[] keys = new JsonString[32];
    private int open;

    public ValueParser(Limits limits) {
        this.limits = limits;
    }

    /** @param depth how many containers enclose the value */
    public Value parse(byte[] text, int start, int depth) {
        bytes = text;
        position = start;
        lineBreaks = 0;
        valuesLeft = limits.maxValues();
        lastWhiteSpace = -1;
        open = 0;
        return value(depth);
    }

    /** Just after the value. */
    public int position() {
        return position;
    }

    /** How many were passed, up to the end of the value or to the error. */
    public int lineBreaks() {
        return lineBreaks;
    }

    /** Moves past white space. */
    byte next() {
        byte b = bytes[position];
        return b > ' ' ? b : skipWhiteSpace();
    }

    private byte skipWhiteSpace() {
        int at = position;
        byte b = bytes[at];
        while (b == ' ' || b == '\n' || b == '\t' || b == '\r') {
            if (b == '\n' || (b == '\r' && bytes[at + 1] != '\n')) {
                lineBreaks++;
            }
            b = bytes[++at];
        }
        lastWhiteSpace = position;
        position = at;
        return b;
    }

    private Value value(int depth) {
        if (--valuesLeft < 0) {
            throw limits.tooManyValues();
        }
        // The compiler inlines only a small method, and most values are strings.
        byte first = next();
        return first == '"' ? string() : otherValue(first, depth);
    }

    private Value otherValue(byte first, int depth) {
        return switch (first) {
            case '{' -> object(depth + 1);
            case '[' -> array(depth + 1);
            case 't' -> literal("true", JsonLiteral.TRUE);
            case 'f' -> literal("false", JsonLiteral.FALSE);
            case 'n' -> literal("null", JsonLiteral.NULL);
            default -> number();
        };
    }

    private JsonObject object(int depth) {
        int start = enter(depth);
        int first = open;
        int valuesBefore = valuesLeft + 1;
        boolean more = next() != '}';
        while (more) {
            if (next() != '"') {
                throw new SyntaxError(position, "a key in double quotes");
            }
            JsonString key = string();
            Value value;
            try {
                if (next() != ':') {
                    throw new SyntaxError(position, "':'");
                }
                position++;
                value = value(depth);
            } catch (SyntaxError e) {
                throw e.inside(object -> object.member(key));
            }
            push(value);
            keys[open - 1] = key;
            more = comma('}', "',' or '}'");
        }
        position++;
        JsonString[] ownKeys = new JsonString[open - first];
        System.arraycopy(keys, first, ownKeys, 0, ownKeys.length);
        Value[] ownValues = popFrom(first);
        return lastWhiteSpace < start
                ? JsonObject.ofCheckedJson(ownKeys, ownValues, bytes, start, position, valuesBefore - valuesLeft)
                : JsonObject.of(ownKeys, ownValues);
    }

    private JsonArray array(int depth) {
        int start = enter(depth);
        int first = open;
        int valuesBefore = valuesLeft + 1;
        boolean more = next() != ']';
        while (more) {
            int index = open - first;
            try {
                push(value(depth));
            } catch (SyntaxError e) {
                throw e.inside(array -> array.element(index));
            }
            more = comma(']', "',' or ']'");
        }
        position++;
        Value[] elements = popFrom(first);
        return lastWhiteSpace < start
                ? JsonArray.ofCheckedJson(elements, bytes, start, position, valuesBefore - valuesLeft)
                : JsonArray.of(elements);
    }

    private int enter(int depth) {
        if (depth > Limits.MAX_DEPTH) {
            throw Limits.tooDeep();
        }
        return position++;
    }

    private boolean comma(char closer, String expected) {
        byte b = next();
        if (b == ',') {
            position++;
            return true;
        }
        if (b != closer) {
            throw new SyntaxError(position, expected);
        }
        return false;
    }

    private void push(Value value) {
        if (open == values.length) {
            values = Arrays.copyOf(values, open * 2);
            keys = Arrays.copyOf(keys, open * 2);
        }
        values[open++] = value;
    }

    private Value[] popFrom(int first) {
        Value[] children = new Value[open - first];
        System.arraycopy(values, first, children, 0, children.length);
        open = first;
        return children;
    }

    private JsonString string() {
        byte[] text = bytes;
        int start = position;
        int at = start + 1;
        boolean hasEscapes = false;
        while (true) {
            at = Utf8.skipPlain(text, at);
            if (text[at] < 0) {
                at = Utf8.skipText(text, at);
            }
            byte b = text[at];
            if (b == '"') {
                position = at + 1;
                return JsonString.ofCheckedJson(text, start, position, hasEscapes);
            } else if (b == '\\') {
                hasEscapes = true;
                at += escapeLength(at);
            } else {
                throw new SyntaxError(at, b < 0 ? "UTF-8 text" : "the rest of a string and its closing quote");
            }
        }
    }

    private int escapeLength(int backslash) {
        return switch (bytes[backslash + 1]) {
            case '"', '\\', '/', 'b', 'f', 'n', 'r', 't' -> 2;
            case 'u' -> {
                for (int at = backslash + 2; at < backslash + 6; at++) {
                    if (!HexFormat.isHexDigit(bytes[at])) {
                        throw new SyntaxError(backslash, "\\u and four hex digits");
                    }
                }
                yield 6;
            }
            default -> throw new SyntaxError(backslash, "an escape such as \\\\ or \\n");
        };
    }

    private JsonLiteral literal(String word, JsonLiteral literal) {
        for (int i = 1; i < word.length(); i++) {
            if (bytes[position + i] != word.charAt(i)) {
                throw new SyntaxError(position, "a value");
            }
        }
        position += word.length();
        return literal;
    }

    private JsonNumber number() {
        int start = position;
        int at = bytes[start] == '-' ? start + 1 : start;
        if (bytes[at] == '0' && isDigit(bytes[at + 1])) {
            throw new SyntaxError(start, "a number without leading zeros, or a string in quotes,");
        }
        at = digits(at, at == start ? "a value" : "a digit");
        if (bytes[at] == '.') {
            at = digits(at + 1, "a digit");
        }
        if (bytes[at] == 'e' || bytes[at] == 'E') {
            at = digits(bytes[at + 1] == '+' || bytes[at + 1] == '-' ? at + 2 : at + 1, "a digit");
        }
        position = at;
        return JsonNumber.ofCheckedJson(bytes, start, at);
    }

    private int digits(int start, String expected) {
        int at = start;
        while (isDigit(bytes[at])) {
            at++;
        }
        if (at == start) {
            throw new SyntaxError(at, expected);
        }
        return at;
    }

    private static boolean isDigit(byte b) {
        return b >= '0' && b <= '9';
    }
}
