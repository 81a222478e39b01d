package io.datatransform.core.steps.flatten;

import io.datatransform.core.record.Choice;

/** What flattening makes of an array . */
public enum ArrayHandling implements Choice {
    KEEP("Keep"),
    INDEX("Index"),
    JSON_STRING("JSON String");

    private final String label;

    ArrayHandling(String label) {
        this.label = label;
    }

    @Override
    public String label() {
        return label;
    }
}
