package io.datatransform.core.json;

import io.datatransform.core.DataException;
import io.datatransform.core.Limits;
import io.datatransform.core.run.InputRecord;
import io.datatransform.core.run.OriginalText;
import io.datatransform.core.run.RecordListener;
import io.datatransform.core.run.RecordSource;
import io.datatransform.core.value.JsonLiteral;
import io.datatransform.core.value.JsonNumber;
import io.datatransform.core.value.Location;
import io.datatransform.core.value.Value;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds the records in JSON content: each element of a top-level array, and every other top-level value. It holds one
 * record at a time.
 */
public final class JsonSource implements RecordSource {
    /** How much of a line's scalars is held back in case the line turns out to be plain text. */
    private static final int HELD_BACK_BYTES = 64 * 1024;

    private final JsonCursor cursor;
    private final Limits limits;
    private final @Nullable LargeRecordReader largeRecords;
    private final List<InputRecord> heldBack = new ArrayList<>();
    private ArrayLines arrays;

    /** How many whole records have come last, each on one line. Inside a document no two elements stand so. */
    private long linesInARow;

    private long count;

    public JsonSource(InputStream stream, long expectedSize, Limits limits) {
        this(stream, expectedSize, limits, null);
    }

    /** @param largeRecords reads the records that are too large to hold; without it they are refused */
    public JsonSource(InputStream stream, long expectedSize, Limits limits, @Nullable LargeRecordReader largeRecords) {
        this.cursor = new JsonCursor(stream, expectedSize, limits);
        this.limits = limits;
        this.arrays = new ArrayLines(cursor, false);
        this.largeRecords = largeRecords;
    }

    /** Whether a top-level array is one record, as every other top-level value is. */
    public JsonSource arrayIsOneRecord(boolean whole) {
        arrays = new ArrayLines(cursor, whole);
        return this;
    }

    @Override
    public void readAll(RecordListener listener) {
        long lastLine = cursor.line();
        for (int next = nextValue(); next != JsonCursor.END; next = nextValue()) {
            try {
                if (next == '[' && !arrays.isRecord(count > 0)) {
                    readArray(listener);
                } else {
                    readLine(listener);
                }
            } catch (DataException e) {
                throw e.inRecord(count + heldBack.size() + 1);
            }
            lastLine = cursor.line();
        }
        if (cursor.line() > lastLine) {
            listener.endedWithLineBreak();
        }
    }

    /** A byte-order mark may stand before any top-level value, since that is where joining files leaves them. */
    private int nextValue() {
        while (cursor.nextToken() == 0xEF && cursor.peek(1) == 0xBB && cursor.peek(2) == 0xBF) {
            cursor.skip(3);
        }
        return cursor.peek(0);
    }

    private void readArray(RecordListener listener) {
        listener.arrayStarted();
        for (boolean more = cursor.enter(']'); more; more = nextElement()) {
            cursor.nextToken();
            InputRecord record = readRecord(true);
            count++;
            listener.record(record);
        }
        listener.arrayEnded();
    }

    /** Damage between two records is reported at the earlier one, which is known to exist. */
    private boolean nextElement() {
        try {
            boolean more = cursor.nextChild(']', Location.ROOT);
            if (more && cursor.nextToken() == ']') {
                throw cursor.unexpected("a value", Location.ROOT);
            }
            return more;
        } catch (DataException e) {
            throw e.inRecord(count);
        }
    }

    /** Reads a value and the scalars after it on its line: "12 monkeys" is one bad line, not a number and a bad rest. */
    private void readLine(RecordListener listener) {
        JsonCursor.Place start = cursor.mark();
        try {
            InputRecord record;
            do {
                record = readRecord(false);
                heldBack.add(record);
            } while (record.original() != null && isFollowedOnItsLine(start));
            linesInARow = cursor.line() == start.line() ? linesInARow + 1 : 0;
        } catch (MalformedJsonException e) {
            heldBack.clear();
            rejectLine(start, e, listener);
        }
        cursor.unmark();
        count += heldBack.size();
        for (InputRecord record : heldBack) {
            listener.record(record);
        }
        heldBack.clear();
    }

    private boolean isFollowedOnItsLine(JsonCursor.Place start) {
        if (cursor.line() != start.line()) {
            return false;
        }
        int blanks = 0;
        while (blanks < HELD_BACK_BYTES && (cursor.peek(blanks) == ' ' || cursor.peek(blanks) == '\t')) {
            blanks++;
        }
        cursor.skip(blanks);
        boolean full = heldBack.size() > 1 && cursor.offset() - start.offset() > HELD_BACK_BYTES;
        return switch (cursor.peek(0)) {
            case JsonCursor.END, '\n', '\r', ' ', '\t', '{', '[', 0xEF -> false;
            default -> !full;
        };
    }

    private InputRecord readRecord(boolean inArray) {
        long number = count + heldBack.size() + 1;
        long start = cursor.offset();
        try {
            Value value = cursor.value(Location.ROOT);
            if (value instanceof JsonNumber || value instanceof JsonLiteral) {
                requireEndOfToken();
            }
            return new InputRecord(number, value, inArray, cursor.textFrom(start));
        } catch (Limits.TooLargeException e) {
            if (largeRecords == null) {
                throw e;
            }
            cursor.unmark();
            return new InputRecord(number, largeRecords.outline(cursor), inArray, null);
        }
    }

    /** Otherwise "2024-05" would be two numbers. */
    private void requireEndOfToken() {
        int next = cursor.peek(0);
        if (next == '-' || next == '.' || (next < 0x80 && Character.isLetterOrDigit(next))) {
            throw cursor.unexpected("the end of a value", Location.ROOT);
        }
    }

    /** A bad line is one bad record only where the next record surely starts on the next line. */
    private void rejectLine(JsonCursor.Place start, MalformedJsonException error, RecordListener listener) {
        if (!cursor.isMarked()) {
            throw error;
        }
        cursor.moveTo(start);
        int length = cursor.lineEndAhead(0, limits.maxRecordBytes() + 1);
        if (length > limits.maxRecordBytes()) {
            throw error;
        }
        if (isPartOfADocument(length, error.offset() - start.offset())) {
            throw error.adding("It looks like part of a larger document, so none of the content is passed on.");
        }
        linesInARow = 0;

        cursor.skip(length);
        OriginalText text = cursor.textFrom(start.offset());
        cursor.unmark();
        if (!nextLineStartsARecord()) {
            throw error;
        }
        DataException cause = error.line() == start.line()
                ? error
                : new MalformedJsonException(
                        "The content is not valid JSON: line " + start.line()
                                + " ends before its value does. Check whether it was cut off on its way here.",
                        start.line(),
                        error.offset());
        listener.malformed(text, cause.inRecord(++count));
    }

    /**
     * A document with one element on each line looks like JSON Lines once its start or its end is damaged, and its
     * elements would pass as records.
     *
     * @param length that of the bad line, which is at the cursor
     * @param fault how far ahead the parser stopped
     */
    private boolean isPartOfADocument(int length, long fault) {
        int limit = 2 * limits.maxRecordBytes();
        int nextLine = cursor.tokenAhead(length, limit);
        if (cursor.peek(0) == ']' || cursor.peek(0) == '}') {
            return linesInARow < 2;
        }
        if (fault < length) {
            int last = cursor.lastTokenBefore(length);
            boolean opens = cursor.peek(last) == '[' && (cursor.peek(0) == '{' || cursor.peek(0) == '"');
            boolean goesOn =
                    opens || (linesInARow == 0 && last > 0 && cursor.peek(last) == ',' && cursor.peek(last - 1) == '}');
            return goesOn && cursor.peek(nextLine) != JsonCursor.END;
        }
        // A line that is cut where a value may follow takes the next line for that value, and no more.
        int lineAfterNext = cursor.tokenAhead(cursor.lineEndAhead(nextLine, limit), limit);
        return fault > nextLine && (fault != lineAfterNext || cursor.peek(lineAfterNext) == JsonCursor.END);
    }

    /** Moves past blank lines. An indented brace belongs to a pretty-printed value, so it does not count. */
    private boolean nextLineStartsARecord() {
        boolean indented = false;
        for (int b = cursor.peek(0); b == ' ' || b == '\t' || b == '\n' || b == '\r'; b = cursor.peek(0)) {
            indented = b == ' ' || b == '\t';
            cursor.skipWhiteSpaceByte();
        }
        int next = nextValue();
        return next == JsonCursor.END || (!indented && (next == '{' || (next == '[' && arrays.areRecords())));
    }
}
