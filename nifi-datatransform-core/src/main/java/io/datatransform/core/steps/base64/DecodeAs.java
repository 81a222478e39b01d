package io.datatransform.core.steps.base64;

import io.datatransform.core.record.Choice;

/** What decoded bytes become. */
public enum DecodeAs implements Choice {
    TEXT("Text"),
    JSON("JSON"),
    HEX("Hex");

    private final String label;

    DecodeAs(String label) {
        this.label = label;
    }

    @Override
    public String label() {
        return label;
    }
}
