package io.datatransform.core.format.csv;

import io.datatransform.core.record.ErrorKind;
import io.datatransform.core.record.FatalDataException;
import io.datatransform.core.record.Limits;
import io.datatransform.core.record.Setting;
import io.datatransform.core.record.Utf8;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;

/**
 * Finds the rows and cells in UTF-8, empty and malformed rows included.
 *
 * <p>A line feed stands after the bytes that have been read, so no loop tests for their end. A row that comes near that
 * end is scanned again once there are more.
 */
final class CsvRows {
    static final int MAX_CELLS = 100_000;

    private static final int FIRST_BYTES = 512;
    private static final int USUAL_BYTES = 64 * 1024;
    private static final int BROKEN = -1;
    private static final byte DOS_END_MARK = 0x1A;
    private static final Sign BYTE_ORDER_MARK = new Sign('\uFEFF');

    private final InputStream source;
    private final Limits limits;
    private final Dialect dialect;
    private final Sign separator;
    private final Sign quote;
    private final Stops stops;
    private final CsvRow row;

    private byte[] text = new byte[CsvRow.PADDING];
    private int position;
    private int end;
    private boolean begun;
    private boolean ended;
    private boolean hasInvalidBytes;
    private long line = 1;
    private boolean empty;
    private boolean afterEmptyRow;

    // What the scan of the current row has found.
    private int flags;
    private int breaks;
    private int reached;
    private boolean oddQuotes;

    CsvRows(InputStream utf8, Dialect dialect, Limits limits) {
        this.source = utf8;
        this.limits = limits;
        this.dialect = dialect;
        this.separator = dialect.separator();
        this.quote = dialect.quote();
        this.stops = new Stops(dialect);
        this.row = new CsvRow(dialect);
    }

    /** It changes with each step. */
    CsvRow row() {
        return row;
    }

    boolean isAfterEmptyRow() {
        return afterEmptyRow;
    }

    boolean nextFilled() {
        while (next()) {
            if (!empty) {
                return true;
            }
        }
        return false;
    }

    /** @throws FatalDataException if it is not known where a malformed row ends, or past a limit */
    boolean next() {
        int rowEnd = position < end ? scan() : end;
        while (!ended && Math.max(rowEnd, reached) >= end - Long.BYTES) {
            fill();
            rowEnd = scan();
        }
        if (position >= end) {
            return false;
        }
        position = rowEnd + (text[rowEnd] == '\r' && text[rowEnd + 1] == '\n' ? 2 : 1);
        if (row.hasMoreCharactersThan(limits.maxRecordBytes())) {
            throw tooLarge();
        }
        if (row.isMalformed() && oddQuotes && position < end) {
            throw new FatalDataException(ErrorKind.MALFORMED, row.quoteProblem());
        }
        if (hasInvalidBytes) {
            row.findInvalidText();
        }
        line += 1 + breaks;
        afterEmptyRow = empty;
        empty = row.isEmpty();
        return true;
    }

    /** @return where the row's line break is */
    private int scan() {
        byte[] bytes = text;
        row.begin(bytes, position, line);
        breaks = 0;
        reached = 0;
        int at = position;
        while (true) {
            at = cell(bytes, at);
            if (at == BROKEN) {
                return malformedLine();
            }
            if (isBreak(bytes[at])) {
                row.finish(at, 0);
                return at;
            }
            if (row.width() == MAX_CELLS) {
                throw tooManyCells();
            }
            at += separator.length();
        }
    }

    /** Most cells have no stop inside, and a separator right after them. */
    private int cell(byte[] bytes, int from) {
        if (quote.isAt(bytes, from)) {
            int start = from + quote.length();
            int stop = stops.next(start);
            if (quote.isAt(bytes, stop) && separator.isAt(bytes, stop + quote.length())) {
                row.add(start, stop, CsvRow.QUOTED);
                return stop + quote.length();
            }
        } else {
            int stop = stops.next(from);
            if (separator.isAt(bytes, stop) && bytes[from] != ' ') {
                row.add(from, stop, 0);
                return stop;
            }
        }
        return anyCell(from);
    }

    private int anyCell(int from) {
        flags = 0;
        return quote.isAt(text, from) ? quotedCell(from) : text[from] == ' ' ? spacedCell(from) : plainCell(from);
    }

    private int plainCell(int from) {
        byte[] bytes = text;
        int at = stops.next(from);
        while (!endsCell(bytes, at)) {
            at = stops.next(pass(at));
        }
        row.add(from, at, flags);
        return at;
    }

    private int quotedCell(int opening) {
        int closing = closingQuote(opening, false);
        int after = closing == BROKEN ? BROKEN : afterSpaces(closing + quote.length());
        if (after == BROKEN || !endsCell(text, after)) {
            reached = after == BROKEN ? end : after;
            return BROKEN;
        }
        row.add(opening + quote.length(), closing, flags | CsvRow.QUOTED);
        return after;
    }

    /**
     * Quotes after spaces may be text, which the column decides, unless they are around a separator. They never join
     * lines, since ditto marks would then swallow rows.
     */
    private int spacedCell(int from) {
        int opening = afterSpaces(from);
        int breaksBefore = breaks;
        int closing = quote.isAt(text, opening) ? closingQuote(opening, true) : BROKEN;
        if (closing != BROKEN) {
            int after = afterSpaces(closing + quote.length());
            if (endsCell(text, after) && hasSeparator(opening, closing)) {
                row.add(opening + quote.length(), closing, flags | CsvRow.QUOTED | CsvRow.INDENTED);
                return after;
            }
        }
        flags = 0;
        breaks = breaksBefore;
        return plainCell(from);
    }

    private int closingQuote(int opening, boolean inOneLine) {
        byte[] bytes = text;
        int at = opening + quote.length();
        while (true) {
            at = stops.next(at);
            if (quote.isAt(bytes, at)) {
                if (!quote.isAt(bytes, at + quote.length())) {
                    return at;
                }
                flags |= CsvRow.ESCAPED | CsvRow.NEEDS_ESCAPES;
                at += 2 * quote.length();
            } else if (at >= end || (inOneLine && isBreak(bytes[at]))) {
                return BROKEN;
            } else {
                at = pass(at);
            }
        }
    }

    /** Moves past a stop that is part of a cell, and notes what it means for the cell. */
    private int pass(int at) {
        int escaped = dialect.escapedLength(text, at, end);
        if (escaped > 0) {
            flags |= CsvRow.ESCAPED | CsvRow.NEEDS_ESCAPES;
            countBreak(at + dialect.escape().length());
            return at + dialect.escape().length() + escaped;
        }
        byte stop = text[at];
        if (Utf8.needsEscape(stop)) {
            flags |= CsvRow.NEEDS_ESCAPES;
            countBreak(at);
        }
        return at + 1;
    }

    private void countBreak(int at) {
        if (text[at] == '\n' || (text[at] == '\r' && text[at + 1] != '\n')) {
            breaks++;
        }
    }

    /** Takes the row's first line for the row. */
    private int malformedLine() {
        row.begin(text, position, line);
        flags = 0;
        breaks = 0;
        oddQuotes = false;
        int at = stops.next(position);
        while (!isBreak(text[at])) {
            oddQuotes ^= quote.isAt(text, at);
            at = stops.next(pass(at));
        }
        row.finish(at, flags);
        return at;
    }

    private int afterSpaces(int from) {
        int at = from;
        while (text[at] == ' ' && !separator.isAt(text, at)) {
            at++;
        }
        return at;
    }

    private boolean hasSeparator(int from, int to) {
        for (int at = from; at < to; at++) {
            if (separator.isAt(text, at)) {
                return true;
            }
        }
        return false;
    }

    private boolean endsCell(byte[] bytes, int at) {
        return separator.isAt(bytes, at) || isBreak(bytes[at]);
    }

    private static boolean isBreak(byte b) {
        return b == '\n' || b == '\r';
    }

    /** Keeps the current row, and reads about as much again or more, so that scanning it again takes linear time. */
    private void fill() {
        int kept = end - position;
        long most = (long) limits.maxRecordBytes() + USUAL_BYTES;
        if (kept > most && (kept > 3 * most || Utf8.characters(text, position, end) > most)) {
            throw tooLarge();
        }
        int room = text.length - CsvRow.PADDING;
        long wanted = Math.max(kept + kept / 2L, Math.min(Math.max(4L * room, FIRST_BYTES), USUAL_BYTES));
        int size = (int) Math.min(wanted, 3 * most + 1);
        byte[] target = size > room ? new byte[size + CsvRow.PADDING] : text;
        System.arraycopy(text, position, target, 0, kept);
        text = target;
        try {
            end = kept + source.readNBytes(text, kept, size - kept);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        ended = end < size;
        if (ended) {
            end = endBeforeDosMarks();
        }
        Arrays.fill(text, end, end + CsvRow.PADDING, (byte) '\n');
        position = !begun && BYTE_ORDER_MARK.isAt(text, 0) ? BYTE_ORDER_MARK.length() : 0;
        begun = true;
        stops.find(text, end + 1);
        hasInvalidBytes = !Utf8.isValid(text, 0, ended ? end : endOfAscii());
    }

    /** What follows may be part of a character, and is in a row that will be scanned again. */
    private int endOfAscii() {
        int at = end;
        while (at > 0 && text[at - 1] < 0) {
            at--;
        }
        return at;
    }

    /** Some programs pad a file with the mark, and editors put a line break after it. */
    private int endBeforeDosMarks() {
        int before = end;
        for (int at = end - 1; at >= 0 && (text[at] == DOS_END_MARK || isBreak(text[at])); at--) {
            before = text[at] == DOS_END_MARK ? at : before;
        }
        return before;
    }

    private FatalDataException tooLarge() {
        return new FatalDataException(
                ErrorKind.LIMIT,
                "The row that starts in line " + line + " is larger than " + Setting.MAX_RECORD_SIZE + " ("
                        + Limits.size(limits.maxRecordBytes())
                        + "). Look for a quote there that is never closed, or raise " + Setting.MAX_RECORD_SIZE + ".");
    }

    private FatalDataException tooManyCells() {
        return new FatalDataException(
                ErrorKind.LIMIT,
                "The row that starts in line " + line + " has more than " + MAX_CELLS
                        + " cells, which is the limit. Check " + Setting.CSV_SEPARATOR + ".");
    }
}
