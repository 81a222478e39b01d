package io.datatransform.core.steps.base64;

import io.datatransform.core.record.DataException;
import io.datatransform.core.record.EightBytes;
import io.datatransform.core.record.ErrorKind;
import io.datatransform.core.record.Excerpts;
import io.datatransform.core.record.JsonString;
import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Decodes Base64 in either alphabet, with or without padding and line breaks. The JDK's decoders take one alphabet each,
 * and its MIME decoder skips every foreign character in silence.
 *
 * @param buffer has the bytes from its second one on, and room after them, so that it can become a string as it is
 */
record LenientBase64(byte[] buffer, int length) {
    private static final String REMEDY = " Check that the path leads only to encoded values.";
    private static final Pattern FOREIGN = Pattern.compile("[^A-Za-z0-9+/_=\r\n-]");

    /** The six bits of each character; -1 for a foreign one. */
    private static final byte[] BITS = new byte[256];

    static {
        Arrays.fill(BITS, (byte) -1);
        String alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
        IntStream.range(0, alphabet.length()).forEach(bits -> BITS[alphabet.charAt(bits)] = (byte) bits);
        BITS['-'] = BITS['+'];
        BITS['_'] = BITS['/'];
    }

    /** Decodes in place: the bytes are never longer than the text that they come from. */
    static LenientBase64 decode(JsonString string) {
        byte[] buffer = new byte[string.byteLength() + 2 + Long.BYTES];
        int end = string.copyUtf8(buffer, 1);
        end = withoutPadding(buffer, string.hasEscapes() ? withoutLineBreaks(buffer, end) : end);
        int length = (int) ((end - 1) * 3L / 4);
        boolean whole = (end - 1) % 4 != 1;
        // These complete the last four characters with zeros.
        buffer[end] = 'A';
        buffer[end + 1] = 'A';
        int foreign = 0;
        for (int from = 1, to = 1; from < end; from += 4, to += 3) {
            long four = EightBytes.at(buffer, from);
            int bits = BITS[(int) four & 0xFF] << 18
                    | BITS[(int) four >> 8 & 0xFF] << 12
                    | BITS[(int) four >> 16 & 0xFF] << 6
                    | BITS[(int) four >>> 24];
            foreign |= bits;
            buffer[to] = (byte) (bits >> 16);
            buffer[to + 1] = (byte) (bits >> 8);
            buffer[to + 2] = (byte) bits;
        }
        if (foreign < 0 || !whole) {
            throw new DataException(ErrorKind.BAD_VALUE, "The text is not Base64: " + fault(string.text()) + REMEDY);
        }
        return new LenientBase64(buffer, length);
    }

    byte[] bytes() {
        return Arrays.copyOfRange(buffer, 1, 1 + length);
    }

    /** @return null unless the bytes are UTF-8 that needs no escape, and has no byte-order mark */
    @Nullable
    JsonString asPlainText() {
        return buffer[1] == (byte) 0xEF ? null : JsonString.withoutEscapes(buffer, length);
    }

    private static int withoutLineBreaks(byte[] text, int end) {
        int kept = 1;
        for (int at = 1; at < end; at++) {
            if (text[at] != '\n' && text[at] != '\r') {
                text[kept++] = text[at];
            }
        }
        return kept;
    }

    /** Padding that is only partly there is no worse than none. More than fits stays, and is foreign. */
    private static int withoutPadding(byte[] text, int end) {
        int last = end;
        while (last > 1 && text[last - 1] == '=') {
            last--;
        }
        return end - last <= Math.floorMod(1 - last, 4) ? last : end;
    }

    private static String fault(String text) {
        Matcher foreign = FOREIGN.matcher(text);
        if (foreign.find()) {
            return "its character " + (foreign.start() + 1) + " is " + Excerpts.quoted(foreign.group()) + ".";
        }
        return text.contains("=") ? "it has '=' in the wrong place." : "it is one character too long, or cut off.";
    }
}
