package io.datatransform.core.format.csv;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.datatransform.core.record.EightBytes;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** One character of a dialect as UTF-8, or none. */
final class Sign {
    private static final int NO_BYTE = 256;

    private final byte[] bytes;
    private final int first;

    Sign(@Nullable Character character) {
        boolean absent = character == null || character == CsvFormat.NO_QUOTE || Character.isSurrogate(character);
        this.bytes = absent ? new byte[0] : String.valueOf(character).getBytes(UTF_8);
        this.first = absent ? NO_BYTE : bytes[0];
    }

    boolean isAt(byte[] text, int at) {
        return text[at] == first && (first >= 0 || Arrays.equals(text, at, at + bytes.length, bytes, 0, bytes.length));
    }

    boolean is(char ascii) {
        return first == ascii;
    }

    int length() {
        return bytes.length;
    }

    /** Eight times its first byte, or else eight quotes, at which a search stops anyway. */
    long word() {
        return EightBytes.ONES * (bytes.length > 0 ? first & 0xFF : '"');
    }
}
