package io.datatransform.core.format.csv;

import java.util.Arrays;

/** The characters that divide a file into cells, as UTF-8. */
record Dialect(Sign separator, Sign quote, Sign escape) {
    static Dialect of(CsvFormat format, char separator) {
        return new Dialect(new Sign(separator), new Sign(format.quote()), new Sign(format.escape()));
    }

    /** Whether a cell's text differs from what is written only in that {@code "} is doubled. */
    boolean onlyDoublesQuotes() {
        return escape.length() == 0 && quote.is('"');
    }

    /**
     * Before most characters the escape character is itself, as in C:\tmp and \N.
     *
     * @return the length of the character that an escape at this place makes text of, or 0
     */
    int escapedLength(byte[] text, int at, int end) {
        int next = at + escape.length();
        if (!escape.isAt(text, at) || next >= end) {
            return 0;
        }
        if (text[next] == '\n' || text[next] == '\r') {
            return 1;
        }
        if (escape.isAt(text, next)) {
            return escape.length();
        }
        return quote.isAt(text, next) ? quote.length() : separator.isAt(text, next) ? separator.length() : 0;
    }

    /** A cell without its escape characters and, if it was quoted, with one of each two quotes. */
    byte[] unescape(byte[] text, int from, int to, boolean quoted) {
        byte[] plain = new byte[to - from];
        int length = 0;
        int at = from;
        while (at < to) {
            int kept = escapedLength(text, at, to);
            if (kept > 0) {
                at += escape.length();
            } else if (quoted && quote.isAt(text, at)) {
                at += quote.length();
                kept = quote.length();
            }
            do {
                plain[length++] = text[at++];
            } while (--kept > 0);
        }
        return Arrays.copyOf(plain, length);
    }
}
