package io.datatransform.core.schema;

import io.datatransform.core.record.Choice;

/** How a table takes data that nobody has described, and that changes from file to file. */
public record DriftRules(KeyStyle keyStyle, OnTypeConflict onTypeConflict, DatesAndTimes datesAndTimes) {
    public static final DriftRules DEFAULT =
            new DriftRules(KeyStyle.UNCHANGED, OnTypeConflict.FAIL, DatesAndTimes.TEXT);

    /** How keys become the names of fields, at every depth. */
    public enum KeyStyle implements Choice {
        UNCHANGED("Unchanged"),
        COLUMN_NAME("Column Name");

        private final String label;

        KeyStyle(String label) {
            this.label = label;
        }

        @Override
        public String label() {
            return label;
        }
    }

    /** What becomes of a value that its field cannot hold. */
    public enum OnTypeConflict implements Choice {
        FAIL("Fail"),
        ADD_COLUMN("Add Column");

        private final String label;

        OnTypeConflict(String label) {
            this.label = label;
        }

        @Override
        public String label() {
            return label;
        }
    }

    /** The type of a new column of ISO 8601 text. */
    public enum DatesAndTimes implements Choice {
        TEXT("Text"),
        DETECT("Detect");

        private final String label;

        DatesAndTimes(String label) {
            this.label = label;
        }

        @Override
        public String label() {
            return label;
        }
    }

    public boolean renames() {
        return keyStyle == KeyStyle.COLUMN_NAME;
    }

    public boolean addsColumns() {
        return onTypeConflict == OnTypeConflict.ADD_COLUMN;
    }
}
