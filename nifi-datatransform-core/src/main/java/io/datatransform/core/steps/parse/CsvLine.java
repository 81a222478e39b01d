package io.datatransform.core.steps.parse;

import io.datatransform.core.record.DataException;
import io.datatransform.core.record.ErrorKind;
import io.datatransform.core.record.Excerpts;
import org.jspecify.annotations.Nullable;

/** The cells of one line, by the rules of Elasticsearch's csv processor. */
final class CsvLine {
    private final String line;
    private final char separator;
    private final char quote;
    private final boolean trim;
    private int position;
    private int cells;

    CsvLine(String line, char separator, char quote, boolean trim) {
        this.line = line;
        this.separator = separator;
        this.quote = quote;
        this.trim = trim;
    }

    /** Null at the end. */
    @Nullable
    String nextCell() {
        int first = afterBlanks(position);
        if (first >= line.length()) {
            return null;
        }
        cells++;
        return line.charAt(first) == quote ? quoted(first + 1) : unquoted(trim ? first : position);
    }

    private String unquoted(int start) {
        int end = start;
        for (; end < line.length() && line.charAt(end) != separator; end++) {
            char c = line.charAt(end);
            if (c == quote || ((c == '\n' || c == '\r') && end > afterBlanks(start))) {
                throw damaged("holds a quote or a line break, but does not start with a quote");
            }
        }
        position = end + 1;
        boolean trimEnd = trim && end < line.length();
        while (trimEnd && end > start && isBlank(line.charAt(end - 1))) {
            end--;
        }
        return line.substring(start, end);
    }

    private String quoted(int start) {
        int end = line.indexOf(quote, start);
        while (end >= 0 && end + 1 < line.length() && line.charAt(end + 1) == quote) {
            end = line.indexOf(quote, end + 2);
        }
        if (end < 0) {
            throw damaged("opens a quote that is never closed");
        }
        int next = afterBlanks(end + 1);
        if (next < line.length() && line.charAt(next) != separator) {
            throw damaged("has text after its closing quote");
        }
        position = next + 1;
        String one = String.valueOf(quote);
        return line.substring(start, end).replace(one + one, one);
    }

    private int afterBlanks(int start) {
        int at = start;
        while (at < line.length() && isBlank(line.charAt(at))) {
            at++;
        }
        return at;
    }

    private boolean isBlank(char c) {
        return (c == ' ' || c == '\t') && c != separator;
    }

    private DataException damaged(String problem) {
        return new DataException(
                ErrorKind.BAD_VALUE,
                "Cell " + cells + " of " + Excerpts.quoted(line) + " " + problem
                        + ". Check the options separator and quote, or give the step an on_failure.");
    }
}
