package io.datatransform.core.format.json;

import io.datatransform.core.io.AttributeNames;
import io.datatransform.core.io.Content;
import io.datatransform.core.io.InputRecord;
import io.datatransform.core.io.Item;
import io.datatransform.core.io.OriginalText;
import io.datatransform.core.io.Source;
import io.datatransform.core.record.DataException;
import io.datatransform.core.record.JsonLiteral;
import io.datatransform.core.record.JsonNumber;
import io.datatransform.core.record.Limits;
import io.datatransform.core.record.Location;
import io.datatransform.core.record.Value;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Finds the records in JSON content: each element of a top-level array, and every other top-level value. It holds one
 * record at a time.
 */
public final class JsonSource implements Source {
    /** How much of a line's scalars is held back in case the line turns out to be plain text. */
    private static final int HELD_BACK_BYTES = 64 * 1024;

    /** The name counts only until a processor has written the content anew, perhaps as one array. */
    private static final Pattern LINES_NAME = Pattern.compile("(?i)\\.(jsonl|ndjson)(\\.gz)?$");

    private final JsonCursor cursor;
    private final Limits limits;
    private final @Nullable LargeRecordReader largeRecords;
    private final List<InputRecord> heldBack = new ArrayList<>();
    private final ArrayLines arrays;
    private final Deque<Item> ready = new ArrayDeque<>();
    private boolean insideArray;
    private boolean atFirstElement;
    private long lastLine = 1;

    /** How many whole records have come last, each on one line. Inside a document no two elements stand so. */
    private long linesInARow;

    private long count;

    public JsonSource(Content content, JsonOptions options, Limits limits) {
        JsonOptions.Streamed streamed = options.streamed();
        this.cursor = new JsonCursor(content.open(), content.size(), limits);
        this.limits = limits;
        this.arrays = new ArrayLines(
                cursor,
                options.arrayIsOneRecord() || JsonOptions.areArraysRecords(content.attributes(), content.size()),
                LINES_NAME
                                .matcher(content.attributes().getOrDefault(AttributeNames.FILENAME, ""))
                                .find()
                        && !content.attributes().containsKey(AttributeNames.RECORD_COUNT));
        this.largeRecords = streamed == null
                ? null
                : new LargeRecordReader(streamed.arrays(), streamed.kept(), content::open, content.size(), limits);
    }

    @Override
    public boolean hasFrames() {
        return true;
    }

    @Override
    public @Nullable Item next() {
        if (!ready.isEmpty()) {
            return ready.remove();
        }
        try {
            return insideArray ? nextInArray() : nextAtTop();
        } catch (DataException e) {
            throw e.inRecord(count + heldBack.size() + 1);
        }
    }

    private @Nullable Item nextAtTop() {
        int next = nextValue();
        if (next == JsonCursor.END) {
            boolean lineBreak = cursor.line() > lastLine;
            lastLine = cursor.line();
            return lineBreak ? Item.Frame.FINAL_LINE_BREAK : null;
        }
        if (next == '[' && !arrays.isRecord(count > 0)) {
            insideArray = true;
            atFirstElement = true;
            return Item.Frame.ARRAY_START;
        }
        Item first = readLine();
        lastLine = cursor.line();
        return first;
    }

    /** A byte-order mark may stand before any top-level value, since that is where joining files leaves them. */
    private int nextValue() {
        while (cursor.nextToken() == 0xEF && cursor.peek(1) == 0xBB && cursor.peek(2) == 0xBF) {
            cursor.skip(3);
        }
        return cursor.peek(0);
    }

    private Item nextInArray() {
        insideArray = atFirstElement ? cursor.enter(']') : nextElement();
        atFirstElement = false;
        if (!insideArray) {
            lastLine = cursor.line();
            return Item.Frame.ARRAY_END;
        }
        cursor.nextToken();
        InputRecord record = readRecord(true);
        count++;
        return record;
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
    private Item readLine() {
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
            return rejectLine(start, e);
        }
        cursor.unmark();
        count += heldBack.size();
        InputRecord first = heldBack.get(0);
        for (int i = 1; i < heldBack.size(); i++) {
            ready.add(heldBack.get(i));
        }
        heldBack.clear();
        return first;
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
            return new InputRecord(number, largeRecords.outline(cursor), inArray, null, largeRecords);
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
    private Item rejectLine(JsonCursor.Place start, MalformedJsonException error) {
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
                                + " ends before its value does. Check whether it was cut off in transfer.",
                        start.line(),
                        error.offset());
        return new Item.Malformed(text, cause.inRecord(++count));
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
