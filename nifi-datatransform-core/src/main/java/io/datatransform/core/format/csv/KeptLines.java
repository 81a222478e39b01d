package io.datatransform.core.format.csv;

import io.datatransform.core.record.Limits;
import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;

/** Hands text to the CSV library, and keeps the lines of the current row, to reject them or to go on after them. */
final class KeptLines extends Reader {
    private static final int CHUNK = 32 * 1024;

    private final Reader text;
    private final Limits limits;
    private char[] chars = new char[2 * CHUNK];
    /** Where the line {@link #firstLine} starts. */
    private int start;

    private int handedOut;
    private int end;
    private long firstLine = 1;

    private boolean begun;

    KeptLines(Reader text, Limits limits) {
        this.text = text;
        this.limits = limits;
    }

    /** @param knownLength how long the row before is at least, which spares searching most of it for its end */
    void keepFrom(long line, int knownLength) {
        for (int from = line == firstLine + 1 ? knownLength : 0; firstLine < line; firstLine++) {
            int next = afterBreak(lineEnd(from));
            start += next;
        }
    }

    /** The first of the kept lines, without the last line break. */
    String lines(int count) {

        int length = -1;
        for (int i = 0; i < count; i++) {
            length = lineEnd(length < 0 ? 0 : afterBreak(length));
        }
        return new String(chars, start, length);
    }

    /** Whether no other line follows the first of the kept ones. */
    boolean isLastLine() {

        int next = afterBreak(lineEnd(0));
        return !has(next);
    }

    /** Makes the line after the first of the kept ones the next to be read. */
    void resumeAfterLine() {
        keepFrom(firstLine + 1, 0);
        handedOut = start;
    }

    @Override
    public int read(char[] target, int from, int length) {
        if (handedOut == end && !fill()) {
            return -1;
        }
        int count = Math.min(length, end - handedOut);
        System.arraycopy(chars, handedOut, target, from, count);
        handedOut += count;
        return count;
    }

    @Override
    public void close() {}

    /** Offsets are from {@link #start}, which filling moves. */
    private int lineEnd(int from) {
        int offset = from;
        while (has(offset)) {
            char[] kept = chars;
            for (int at = start + offset; at < end; at++) {
                if (kept[at] == '\n' || kept[at] == '\r') {
                    return at - start;
                }
            }
            offset = end - start;
        }
        return offset;
    }

    private int afterBreak(int lineEnd) {
        if (!has(lineEnd)) {
            return lineEnd;
        }
        return chars[start + lineEnd] == '\r' && has(lineEnd + 1) && chars[start + lineEnd + 1] == '\n'
                ? lineEnd + 2
                : lineEnd + 1;
    }

    private boolean has(int offset) {
        while (start + offset >= end) {
            if (!fill()) {
                return false;
            }
        }
        return true;
    }

    private boolean fill() {
        // The library ends a row at a carriage return, and may not have had the line feed after it.
        int first = Math.min(start, handedOut);
        int kept = end - first;
        if (kept > limits.maxRecordBytes() + 2L * CHUNK) {
            throw CsvRows.tooLarge(firstLine, limits);
        }
        if (chars.length - end < CHUNK) {
            char[] target = kept + CHUNK > chars.length / 2 ? new char[kept + kept / 2 + 2 * CHUNK] : chars;
            System.arraycopy(chars, first, target, 0, kept);
            chars = target;
            handedOut -= first;
            start -= first;
            end = kept;
        }
        try {
            int count = text.read(chars, end, CHUNK);
            end += Math.max(count, 0);
            if (!begun && count > 0 && chars[0] == '\uFEFF') {
                start = 1;
                handedOut = 1;
            }
            begun = true;
            return count > 0;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
