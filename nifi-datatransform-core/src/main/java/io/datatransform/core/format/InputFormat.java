package io.datatransform.core.format;

import io.datatransform.core.record.Choice;

/** The formats that a user names. Gzip and Avro are known by their first bytes. */
public enum InputFormat implements Choice {
    JSON("JSON"),
    CSV("CSV"),
    TEXT_LINES("Text Lines");

    private final String label;

    InputFormat(String label) {
        this.label = label;
    }

    @Override
    public String label() {
        return label;
    }
}
