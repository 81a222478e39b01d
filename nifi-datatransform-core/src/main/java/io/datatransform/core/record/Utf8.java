package io.datatransform.core.record;

import static io.datatransform.core.record.EightBytes.HIGH_BITS;
import static io.datatransform.core.record.EightBytes.ONES;

/** The well-formed byte sequences of RFC 3629: no overlong form, no surrogate, nothing above U+10FFFF. */
public final class Utf8 {

    /**
     * An automaton whose states are shifts: six bits of a byte's entry, from the state's number on, hold the next state.
     * It needs no branch, so text that mixes scripts, spaces and digits is as quick as any.
     */
    private static final long[] TRANSITIONS = new long[256];

    private static final int STATE_BITS = 6;
    private static final int STATE_MASK = (1 << STATE_BITS) - 1;

    /** State 0 follows anything that is not allowed, and never ends. */
    private static final int BETWEEN = STATE_BITS;

    private static final int STRIDE = 32 * Long.BYTES;

    static {
        int oneMore = 2 * STATE_BITS;
        int twoMore = 3 * STATE_BITS;
        int threeMore = 4 * STATE_BITS;
        int afterE0 = 5 * STATE_BITS;
        int afterEd = 6 * STATE_BITS;
        int afterF0 = 7 * STATE_BITS;
        int afterF4 = 8 * STATE_BITS;
        allow(BETWEEN, 0x00, 0x7F, BETWEEN);
        allow(BETWEEN, 0xC2, 0xDF, oneMore);
        allow(BETWEEN, 0xE0, 0xE0, afterE0);
        allow(BETWEEN, 0xE1, 0xEC, twoMore);
        allow(BETWEEN, 0xED, 0xED, afterEd);
        allow(BETWEEN, 0xEE, 0xEF, twoMore);
        allow(BETWEEN, 0xF0, 0xF0, afterF0);
        allow(BETWEEN, 0xF1, 0xF3, threeMore);
        allow(BETWEEN, 0xF4, 0xF4, afterF4);
        allow(oneMore, 0x80, 0xBF, BETWEEN);
        allow(twoMore, 0x80, 0xBF, oneMore);
        allow(threeMore, 0x80, 0xBF, twoMore);
        allow(afterE0, 0xA0, 0xBF, oneMore);
        allow(afterEd, 0x80, 0x9F, oneMore);
        allow(afterF0, 0x90, 0xBF, twoMore);
        allow(afterF4, 0x80, 0x8F, twoMore);
    }

    private Utf8() {}

    private static void allow(int state, int firstByte, int lastByte, int next) {
        for (int b = firstByte; b <= lastByte; b++) {
            TRANSITIONS[b] |= (long) next << state;
        }
    }

    /** Stops at a quote, a backslash, a control character or a byte outside ASCII, testing eight bytes at once. Seven more bytes must follow the last stop. */
    public static int skipPlain(byte[] text, int start) {
        for (int at = start; ; at += Long.BYTES) {
            long word = EightBytes.at(text, at);
            long stops = (needEscapes(word) | word) & HIGH_BITS;
            if (stops != 0) {
                return at + Long.numberOfTrailingZeros(stops) / Byte.SIZE;
            }
        }
    }

    /** As {@link #skipPlain}, but of the bytes outside ASCII it stops only at malformed ones. */
    public static int skipText(byte[] text, int start) {
        long state = BETWEEN;
        for (int at = start; ; at += Long.BYTES) {
            long word = EightBytes.at(text, at);
            long stops = needEscapes(word) & ~word & HIGH_BITS;
            long upToStop = word & (stops ^ (stops - 1));
            for (int shift = 0; shift < Long.SIZE; shift += Byte.SIZE) {
                state = TRANSITIONS[(int) (upToStop >>> shift) & 0xFF] >>> state;
            }
            if (stops != 0) {
                return (state & STATE_MASK) == BETWEEN
                        ? at + Long.numberOfTrailingZeros(stops) / Byte.SIZE
                        : firstMalformed(text, start);
            }
        }
    }

    /** Whether the bytes are whole characters. */
    public static boolean isValid(byte[] text, int from, int to) {
        int at = from;
        long state = BETWEEN;
        for (; at <= to - STRIDE; at += STRIDE) {
            long any = 0;
            for (int i = 0; i < STRIDE; i += Long.BYTES) {
                any |= EightBytes.at(text, at + i);
            }
            // One ASCII byte does to the state what many do.
            state = after(state, text, at, at + ((any & HIGH_BITS) == 0 ? 1 : STRIDE));
        }
        return (after(state, text, at, to) & STATE_MASK) == BETWEEN;
    }

    private static long after(long before, byte[] text, int from, int to) {
        long state = before;
        for (int at = from; at < to; at++) {
            state = TRANSITIONS[text[at] & 0xFF] >>> state;
        }
        return state;
    }

    /** Whether JSON must escape it. */
    public static boolean needsEscape(byte b) {
        return (b & 0xE0) == 0 || b == '"' || b == '\\';
    }

    /** Among ASCII bytes, the first with its high bit set in the result is the first that JSON must escape. */
    public static long needEscapes(long word) {
        // A subtraction sets the high bit of a byte that is too small. Its borrow spoils only later bytes.
        long quotes = (word ^ ONES * '"') - ONES;
        long backslashes = (word ^ ONES * '\\') - ONES;
        long controls = word - ONES * ' ';
        return quotes | backslashes | controls;
    }

    private static int firstMalformed(byte[] text, int start) {
        int at = start;
        for (int length = 1; length > 0; at += length) {
            length = text[at] < 0 ? sequenceLength(text, at) : 1;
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

    /** How long the text is as a Java string. */
    public static int characters(byte[] text, int from, int to) {
        int count = 0;
        for (int i = from; i < to; i++) {
            count += continues(text[i]) ? 0 : (text[i] & 0xF8) == 0xF0 ? 2 : 1;
        }
        return count;
    }

    private static boolean continues(byte b) {
        return (b & 0xC0) == 0x80;
    }
}
