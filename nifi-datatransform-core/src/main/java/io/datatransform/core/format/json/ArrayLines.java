package io.datatransform.core.format.json;

import io.datatransform.core.record.ErrorKind;
import io.datatransform.core.record.FatalDataException;
import io.datatransform.core.record.Limits;
import io.datatransform.core.record.Setting;

/**
 * Tells a top-level array that is a record, as in JSON Lines of {@code ["a",1]}, from one that only holds records, as a
 * page of objects does. It is a record if it starts with something other than an object, and is one of several lines.
 */
final class ArrayLines {
    private static final int LOOK_AHEAD_BYTES = Limits.MEGABYTE;

    private final JsonCursor cursor;
    private final boolean knownAsLines;
    private boolean areRecords;
    private boolean holdRecords;

    /** @param knownAsLines whether the content is said to be JSON Lines, even if it has only one */
    ArrayLines(JsonCursor cursor, boolean areRecords, boolean knownAsLines) {
        this.knownAsLines = knownAsLines;
        this.cursor = cursor;
        this.areRecords = areRecords;
    }

    boolean areRecords() {
        return areRecords;
    }

    /**
     * @param afterOthers whether records stand before the array at the cursor
     * @throws FatalDataException if it should be a record, but an earlier array has been taken apart
     */
    boolean isRecord(boolean afterOthers) {
        if (areRecords) {
            return true;
        }
        int array = firstFilledArray();
        int element = next(array);
        int first = cursor.peek(element);
        boolean plain = first != '{' && first != ']' && first != JsonCursor.END;
        if (holdRecords && plain && first != '[') {
            throw new FatalDataException(
                    ErrorKind.AMBIGUOUS,
                    "Line " + cursor.line()
                            + " has a second top-level array, of plain values, so it is unclear whether the arrays or their elements are the records. Set "
                            + Setting.TOP_LEVEL_ARRAY.to("One Record") + ".");
        }
        areRecords = plain && !holdRecords && isOneOfSeveralLines(array, knownAsLines || afterOthers || array > 0);
        holdRecords = !areRecords && (holdRecords || first != ']' || array > 0);
        return areRecords;
    }

    /** An empty array is of the kind of those after it. */
    private int firstFilledArray() {
        int array = 0;
        while (!holdRecords
                && cursor.peek(next(array)) == ']'
                && array < LOOK_AHEAD_BYTES
                && cursor.peek(next(next(array))) == '[') {
            array = next(next(array));
        }
        return array;
    }

    private boolean isOneOfSeveralLines(int array, boolean afterOthers) {
        int end = cursor.lineEndAhead(array, LOOK_AHEAD_BYTES);
        int after = cursor.peek(cursor.tokenAhead(end, LOOK_AHEAD_BYTES));
        return end < LOOK_AHEAD_BYTES
                && cursor.peek(cursor.lastTokenBefore(end)) == ']'
                && after != ','
                && after != ']'
                && (afterOthers || after != JsonCursor.END);
    }

    private int next(int token) {
        return cursor.tokenAhead(token + 1, LOOK_AHEAD_BYTES);
    }
}
