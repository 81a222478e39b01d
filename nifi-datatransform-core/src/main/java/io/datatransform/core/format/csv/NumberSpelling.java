package io.datatransform.core.format.csv;

import static java.util.Objects.requireNonNull;

import io.datatransform.core.record.EightBytes;
import io.datatransform.core.record.JsonNumber;
import org.apache.commons.lang3.StringUtils;

/** How a cell reads with one decimal mark. The other of point and comma may then group thousands. */
enum NumberSpelling {
    NONE,
    /** A whole number that reads alike with both marks. */
    WHOLE,
    FRACTION,
    /** A whole number with groups, such as 1,234. */
    GROUPED;

    /** Swedish, Finnish and Norwegian programs write it for the hyphen. */
    private static final char MINUS_SIGN = '\u2212';

    static final int NOT_PLAIN = -1;

    /**
     * Most numbers are JSON but for their mark, and need no closer look.
     *
     * @return where the mark is, {@code to} for a whole number, or {@link #NOT_PLAIN}
     */
    static int plainMark(byte[] bytes, int from, int to, char mark) {
        int first = bytes[from] == '-' ? from + 1 : from;
        int at = afterDigits(bytes, first, to);
        if (at <= first || (bytes[first] == '0' && at > first + 1)) {
            return NOT_PLAIN;
        }
        return at == to || (bytes[at] == mark && at + 1 < to && afterDigits(bytes, at + 1, to) == to) ? at : NOT_PLAIN;
    }

    /** Whether it is one to eight digits with no zero in front, which one look at a word tells. */
    static boolean isShortWhole(byte[] bytes, int from, int to) {
        long word = EightBytes.at(bytes, from);
        return (byte) word != '0' && Long.numberOfTrailingZeros(notDigits(word)) / Byte.SIZE >= to - from;
    }

    /** The lowest high bit is that of the first byte that is no digit. */
    private static long notDigits(long word) {
        // Digits become 0 to 9, and the sum sets the high bit of any larger byte.
        long values = word ^ EightBytes.ONES * '0';
        return (values | (values + EightBytes.ONES * (0x80 - 10))) & EightBytes.HIGH_BITS;
    }

    private static int afterDigits(byte[] bytes, int from, int to) {
        for (int at = from; at < to; at += Long.BYTES) {
            long others = notDigits(EightBytes.at(bytes, at));
            if (others != 0) {
                return Math.min(to, at + (Long.numberOfTrailingZeros(others) >>> 3));
            }
        }
        return to;
    }

    /** A zero or a plus sign in front makes a code, not a number. */
    static NumberSpelling of(String cell, char mark) {
        int at = isAt(cell, 0, '-') || isAt(cell, 0, MINUS_SIGN) ? 1 : 0;
        int whole = digits(cell, at);
        boolean zero = whole > 0 && cell.charAt(at) == '0';
        if (zero && whole > 1) {
            return NONE;
        }
        at += whole;
        NumberSpelling spelling = whole > 0 ? WHOLE : NONE;
        while (!zero && whole > 0 && whole <= 3 && isGroup(cell, at, mark)) {
            spelling = GROUPED;
            at += 4;
        }
        if (isAt(cell, at, mark) && digits(cell, at + 1) > 0) {
            spelling = FRACTION;
            at += 1 + digits(cell, at + 1);
        }
        return at == cell.length() || (spelling != GROUPED && isExponent(cell, at, spelling)) ? spelling : NONE;
    }

    /** @param cell one that is not {@link #NONE} */
    static JsonNumber number(String cell, char mark) {
        String json = cell;
        for (int i = 0; i < json.length(); i++) {
            if (groups(json.charAt(i), mark)) {
                json = StringUtils.remove(json, json.charAt(i));
            }
        }
        json = json.replace(mark, '.').replace(MINUS_SIGN, '-');
        return json.startsWith(".") || json.startsWith("-.")
                ? requireNonNull(JsonNumber.parse(json))
                : JsonNumber.ofCheckedJson(json);
    }

    static char groupMark(char mark) {
        return mark == '.' ? ',' : '.';
    }

    private static boolean isGroup(String cell, int at, char mark) {
        return at < cell.length() && groups(cell.charAt(at), mark) && digits(cell, at + 1) == 3;
    }

    /** Spreadsheets in French and other languages group with a space. Before a decimal point, a plain one may separate two numbers. */
    private static boolean groups(char c, char mark) {
        return c == groupMark(mark) || c == '\u00A0' || c == '\u202F' || (c == ' ' && mark == ',');
    }

    /** Without a sign or a fraction, as in 12E3, it is more often a code. */
    private static boolean isExponent(String cell, int at, NumberSpelling before) {
        boolean signed = isAt(cell, at + 1, '+') || isAt(cell, at + 1, '-');
        int first = at + (signed ? 2 : 1);
        return (isAt(cell, at, 'e') || isAt(cell, at, 'E'))
                && (signed || before == FRACTION)
                && first < cell.length()
                && first + digits(cell, first) == cell.length();
    }

    private static boolean isAt(String cell, int at, char c) {
        return at < cell.length() && cell.charAt(at) == c;
    }

    private static int digits(String cell, int from) {
        int at = from;
        while (at < cell.length() && cell.charAt(at) >= '0' && cell.charAt(at) <= '9') {
            at++;
        }
        return at - from;
    }
}
