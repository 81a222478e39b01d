package io.datatransform.iceberg.table;

import io.datatransform.core.record.Choice;

/** What new rows do to those that the table has. */
public enum WriteMode implements Choice {
    APPEND("Append"),
    UPSERT("Upsert"),
    REPLACE_PARTITIONS("Replace Partitions");

    private final String label;

    WriteMode(String label) {
        this.label = label;
    }

    @Override
    public String label() {
        return label;
    }
}
