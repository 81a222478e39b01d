package io.datatransform.core.record;

import static io.datatransform.core.record.EightBytes.HIGH_BITS;
import static io.datatransform.core.record.EightBytes.ONES;

/** The well-formed byte sequences of RFC 3629: no overlong form, no surrogate, nothing above U+10FFFF. */
public final class Utf8 {

    private Utf8() {}

    /** Stops at a quote, a backslash, a control character or a byte outside ASCII, testing eight bytes at once. Seven more bytes must follow the last stop. */
    public static int skipPlain(byte[] text, int start) {
        for (int at = start; ; at += Long.BYTES) {
            long word = EightBytes.at(text, at);
            // A subtraction sets the high bit of a byte that is too small. Its borrow spoils only later bytes.
            long quotes = (word ^ ONES * '"') - ONES;
            long backslashes = (word ^ ONES * '\\') - ONES;
            long controls = word - ONES * ' ';
            long stops = (quotes | backslashes | controls | word) & HIGH_BITS;
            if (stops != 0) {
                return at + Long.numberOfTrailingZeros(stops) / Byte.SIZE;
            }
        }
    }

    /** Stops at an ASCII character, or at bytes that are malformed. */
    public static int skipNonAscii(byte[] text, int start) {
        int at = start;
        while (text[at] < 0) {
            int length = sequenceLength(text, at);
            if (length == 0) {
                break;
            }
            at += length;
        }
        return at;
    }

    /** The length of the character whose first byte, not an ASCII one, is at the position; 0 if it is malformed. */
    public static int sequenceLength(byte[] bytes, int position) {
        int first = bytes[position] & 0xFF;
        int second = bytes[position + 1] & 0xFF;
        if (first < 0xC2 || !continues(bytes[position + 1])) {
            return 0;
        }
        if (first < 0xE0) {
            return 2;
        }
        if (!continues(bytes[position + 2])) {
            return 0;
        }
        if (first < 0xF0) {
            int top = (first & 0x0F) << 6 | second & 0x3F;
            return top < 0x20 || top >> 5 == 0x1B ? 0 : 3;
        }
        int plane = (first & 0x0F) << 2 | (second & 0x3F) >> 4;
        return plane >= 1 && plane <= 16 && continues(bytes[position + 3]) ? 4 : 0;
    }

    private static boolean continues(byte b) {
        return (b & 0xC0) == 0x80;
    }
}
