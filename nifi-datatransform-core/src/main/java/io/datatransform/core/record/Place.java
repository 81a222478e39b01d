package io.datatransform.core.record;

/**
 * Where something stands in a user's text.
 *
 * @param origin a property or a file
 * @param line from 1, as is the column; 0 for the text as a whole
 */
public record Place(String origin, int line, int column) {
    public static Place wholeOf(String origin) {
        return new Place(origin, 0, 0);
    }

    /** As in "clean.yaml, line 3, column 7". */
    @Override
    public String toString() {
        return line == 0 ? origin : origin + ", line " + line + ", column " + column;
    }
}
