package io.datatransform.core.io;

import io.datatransform.core.record.Choice;

/** What a bad record takes with it. */
public enum ErrorHandling implements Choice {
    FAIL_FLOWFILE("Fail FlowFile"),
    REJECT_RECORD("Reject Record");

    private final String label;

    ErrorHandling(String label) {
        this.label = label;
    }

    @Override
    public String label() {
        return label;
    }
}
