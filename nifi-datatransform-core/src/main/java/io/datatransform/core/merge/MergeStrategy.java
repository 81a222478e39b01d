package io.datatransform.core.merge;

import io.datatransform.core.record.Choice;

/** Which inputs make one result. */
public enum MergeStrategy implements Choice {
    EACH_FLOWFILE("Each FlowFile"),
    DEFRAGMENT("Defragment"),
    BIN_PACKING("Bin-Packing");

    private final String label;

    MergeStrategy(String label) {
        this.label = label;
    }

    @Override
    public String label() {
        return label;
    }
}
