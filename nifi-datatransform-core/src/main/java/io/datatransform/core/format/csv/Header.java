package io.datatransform.core.format.csv;

import io.datatransform.core.record.Choice;

/** Whether a CSV file names its columns. */
public enum Header implements Choice {
    FIRST_ROW("First Row"),
    NONE("None");

    private final String label;

    Header(String label) {
        this.label = label;
    }

    @Override
    public String label() {
        return label;
    }
}
