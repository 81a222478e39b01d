package io.datatransform.core.record;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A string or a key, held as JSON in UTF-8, quotes included. Two are equal if their text is, however it is escaped. */
public sealed class JsonString extends Value {

    private static final int PIECE_LENGTH = 1 << 20;

    private final boolean hasEscapes;
    private @Nullable String text;

    private JsonString(byte[] json, int start, int end, boolean hasEscapes) {
        super(json, start, end);
        this.hasEscapes = hasEscapes;
    }

    /** The caller has checked that the bytes are a JSON string in UTF-8, and never changes them. */
    public static JsonString ofCheckedJson(byte[] json, int start, int end, boolean hasEscapes) {
        return new JsonString(json, start, end, hasEscapes);
    }

    public static JsonString of(String text) {
        if (text.length() > PIECE_LENGTH) {
            return ofLong(text);
        }
        JsonString string = withoutEscapes(text.getBytes(UTF_8));
        // The encoder puts a question mark for half a surrogate pair.
        if (string == null || string.isWrittenWith('?')) {
            String escaped = Escapes.escape(text);
            byte[] json = ('"' + escaped + '"').getBytes(UTF_8);
            string = new JsonString(json, 0, json.length, escaped.length() != text.length());
        }
        string.text = text;
        return string;
    }

    /** Escaping it whole would take several copies of up to twelve bytes a character. So it is measured, then written. */
    private static JsonString ofLong(String text) {
        int length = 0;
        for (JsonString piece : inPieces(text)) {
            length = Math.addExact(length, piece.byteLength());
        }
        byte[] json = quotesAround(length);
        boolean hasEscapes = false;
        int offset = 1;
        for (JsonString piece : inPieces(text)) {
            offset = piece.copyContent(json, offset);
            hasEscapes |= piece.hasEscapes;
        }
        JsonString string = new JsonString(json, 0, length + 2, hasEscapes);
        string.text = text;
        return string;
    }

    /** Each piece is made only when it is asked for. */
    static Iterable<JsonString> inPieces(String text) {
        return () -> Stream.iterate(0, from -> from < text.length(), from -> pieceEnd(text, from))
                .map(from -> of(text.substring(from, pieceEnd(text, from))))
                .iterator();
    }

    /** Never inside a surrogate pair. */
    private static int pieceEnd(String text, int from) {
        int end = Math.min(from + PIECE_LENGTH, text.length());
        return end < text.length() && Character.isHighSurrogate(text.charAt(end - 1)) ? end - 1 : end;
    }

    /** @return null unless the bytes are valid UTF-8 that needs no escape */
    public static @Nullable JsonString withoutEscapes(byte[] text) {
        byte[] json = quotesAround(text.length);
        System.arraycopy(text, 0, json, 1, text.length);
        return withoutEscapes(json, text.length);
    }

    /**
     * Puts quotes around text that starts at the second byte of an array, and keeps that array. Eight bytes follow the text.
     *
     * @return null unless it is valid UTF-8 that needs no escape
     */
    public static @Nullable JsonString withoutEscapes(byte[] json, int length) {
        json[0] = '"';
        json[length + 1] = '"';
        int at = Utf8.skipPlain(json, 1);
        if (json[at] < 0) {
            at = Utf8.skipText(json, at);
        }
        return at == length + 1 ? new JsonString(json, 0, at + 1, false) : null;
    }

    public static JsonString join(JsonString first, JsonString separator, JsonString last) {
        byte[] json = quotesAround(first.byteLength() + separator.byteLength() + last.byteLength());
        int quote = last.copyContent(json, separator.copyContent(json, first.copyContent(json, 1)));
        return new JsonString(json, 0, quote + 1, first.hasEscapes || separator.hasEscapes || last.hasEscapes);
    }

    @Override
    public String text() {
        String decoded = text;
        if (decoded == null) {
            decoded = new String(json, start + 1, byteLength(), UTF_8);
            if (hasEscapes) {
                decoded = Escapes.unescape(decoded);
            }
            text = decoded;
        }
        return decoded;
    }

    /** How many bytes stand between the quotes. */
    public int byteLength() {
        return end - start - 2;
    }

    /** False if it holds half of a surrogate pair, which only an escape can spell. */
    public boolean isUnicode() {
        return !hasEscapes
                || !hasRareEscape()
                || Escapes.escapeHalfPairs(text()).length() == text().length();
    }

    /** Its text in UTF-8, if it {@link #isUnicode}. */
    public byte[] utf8() {
        return hasEscapes ? text().getBytes(UTF_8) : Arrays.copyOfRange(json, start + 1, end - 1);
    }

    /**
     * Copies its text in UTF-8, which is never longer than {@link #byteLength}.
     *
     * @return the offset after it
     */
    public int copyUtf8(byte[] target, int offset) {
        if (!hasEscapes) {
            return copyContent(target, offset);
        }
        int to = offset;
        for (int at = start + 1; at < end - 1; at++) {
            byte b = json[at];
            if (b == '\\' && json[++at] == 'u') {
                byte[] decoded = utf8();
                System.arraycopy(decoded, 0, target, offset, decoded.length);
                return offset + decoded.length;
            }
            target[to++] = b == '\\' ? (byte) Escapes.meaningOf((char) json[at]) : b;
        }
        return to;
    }

    /** Some fixed order, which is quick to find. */
    int compareBytes(JsonString other) {
        int byLength = Integer.compare(byteLength(), other.byteLength());
        return byLength != 0 ? byLength : Arrays.compare(json, start, end, other.json, other.start, other.end);
    }

    /** Equal strings have the same bytes in this form. */
    public JsonString canonical() {
        return hasEscapes && hasRareEscape() ? of(text()) : this;
    }

    /** This string in memory of its own. One that was read keeps its part of the input in memory. */
    public JsonString detached() {
        return json.length <= end - start + Long.BYTES && type() == null ? this : of(text());
    }

    /** The others, such as that of a quote or a line break, are the only way to write their character. */
    private boolean hasRareEscape() {
        for (int at = start + 1; at < end; at++) {
            if (json[at] == '\\' && (json[++at] == 'u' || json[at] == '/')) {
                return true;
            }
        }
        return false;
    }

    public boolean isEmpty() {
        return byteLength() == 0;
    }

    public boolean hasEscapes() {
        return hasEscapes;
    }

    /** Whether the character stands in its JSON; an escape for it does not count. */
    public boolean isWrittenWith(char ascii) {
        return EightBytes.contain(json, start, end, ascii);
    }

    /** Replaces each occurrence of a printable ASCII character other than a quote or a backslash. */
    public JsonString replace(char ascii, JsonString replacement) {
        if (!hasEscapes && !isWrittenWith(ascii)) {
            return this;
        }
        if (hasEscapes || replacement.byteLength() != 1) {
            return text().indexOf(ascii) < 0 ? this : of(text().replace(String.valueOf(ascii), replacement.text()));
        }

        byte[] replaced = quotesAround(byteLength());
        copyContent(replaced, 1);
        EightBytes.replace(replaced, ascii, replacement.json[replacement.start + 1]);
        return new JsonString(replaced, 0, end - start, false);
    }

    @Override
    public String kind() {
        return "a string";
    }

    @Override
    public boolean equals(@Nullable Object other) {
        if (other == this) {
            return true;
        }
        if (!(other instanceof JsonString that)) {
            return false;
        }
        if (hasEscapes || that.hasEscapes) {
            return text().equals(that.text());
        }
        int length = end - start;
        if (length != that.end - that.start) {
            return false;
        }
        if (length >= Long.BYTES && length <= 2 * Long.BYTES) {
            return EightBytes.at(json, start) == EightBytes.at(that.json, that.start)
                    && EightBytes.at(json, end - Long.BYTES) == EightBytes.at(that.json, that.end - Long.BYTES);
        }
        // Most keys that differ do so in their length, or in their first or last letter.
        return json[start + 1] == that.json[that.start + 1]
                && json[end - 2] == that.json[that.end - 2]
                && Arrays.equals(json, start, end, that.json, that.start, that.end);
    }

    @Override
    public int hashCode() {
        JsonString canonical = canonical();
        return EightBytes.hash(canonical.json, canonical.start, canonical.end);
    }

    /** With zeros after them, so that it can be read in words. */
    private static byte[] quotesAround(int contentLength) {
        byte[] json = new byte[contentLength + 1 + Long.BYTES];
        json[0] = '"';
        json[contentLength + 1] = '"';
        return json;
    }

    private int copyContent(byte[] target, int offset) {
        System.arraycopy(json, start + 1, target, offset, byteLength());
        return offset + byteLength();
    }

    @Override
    public Value withType(@Nullable ValueType type) {
        if (type == type()) {
            return this;
        }
        JsonString same = type == null ? new JsonString(json, start, end, hasEscapes) : new Typed(this, type);
        same.text = text;
        return same;
    }

    private static final class Typed extends JsonString {
        private final ValueType type;

        Typed(JsonString string, ValueType type) {
            super(string.json, string.start, string.end, string.hasEscapes);
            this.type = type;
        }

        @Override
        public ValueType type() {
            return type;
        }
    }
}
