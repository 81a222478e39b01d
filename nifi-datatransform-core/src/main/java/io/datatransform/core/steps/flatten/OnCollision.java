package io.datatransform.core.steps.flatten;

import io.datatransform.core.record.Choice;

/** What happens when two keys of one object become the same. */
public enum OnCollision implements Choice {
    FAIL("Fail"),
    ADD_SUFFIX("Add Suffix"),
    KEEP_FIRST("Keep First"),
    KEEP_LAST("Keep Last");

    private final String label;

    OnCollision(String label) {
        this.label = label;
    }

    @Override
    public String label() {
        return label;
    }
}
