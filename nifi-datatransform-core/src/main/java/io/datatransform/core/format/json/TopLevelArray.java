package io.datatransform.core.format.json;

import io.datatransform.core.record.Choice;

/** What an array is that stands at the top of JSON content. */
public enum TopLevelArray implements Choice {
    ELEMENTS_ARE_RECORDS("Elements Are Records"),
    ONE_RECORD("One Record");

    private final String label;

    TopLevelArray(String label) {
        this.label = label;
    }

    @Override
    public String label() {
        return label;
    }
}
