package io.datatransform.core.steps.explode;

import io.datatransform.core.record.Choice;

/** What an empty, null or absent array gives. */
public enum EmptyArrays implements Choice {
    KEEP_PARENT("Keep Parent"),
    DROP("Drop");

    private final String label;

    EmptyArrays(String label) {
        this.label = label;
    }

    @Override
    public String label() {
        return label;
    }
}
