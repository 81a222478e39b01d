package io.datatransform.core.format.json;

import io.datatransform.core.record.Choice;

/** How records are framed in JSON output. */
public enum OutputFormat implements Choice {
    SAME_AS_INPUT("Same as Input"),
    JSON_LINES("JSON Lines"),
    JSON_ARRAY("JSON Array");

    private final String label;

    OutputFormat(String label) {
        this.label = label;
    }

    @Override
    public String label() {
        return label;
    }
}
