package io.datatransform.core.steps.duplicates;

import io.datatransform.core.record.Choice;

/** Which of equal records is no duplicate. */
public enum Keep implements Choice {
    FIRST("First"),
    LAST("Last");

    private final String label;

    Keep(String label) {
        this.label = label;
    }

    @Override
    public String label() {
        return label;
    }
}
