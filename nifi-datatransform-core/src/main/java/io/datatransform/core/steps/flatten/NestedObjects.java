package io.datatransform.core.steps.flatten;

import io.datatransform.core.record.Choice;

/** Whether the keys of an inner object are joined to its own. */
public enum NestedObjects implements Choice {
    FLATTEN("Flatten"),
    KEEP("Keep");

    private final String label;

    NestedObjects(String label) {
        this.label = label;
    }

    @Override
    public String label() {
        return label;
    }
}
