package io.datatransform.core.table;

import io.datatransform.core.record.Choice;

/** The engine that a table's statements are written for. */
public enum SqlDialect implements Choice {
    ATHENA("Athena"),
    HIVE("Hive");

    private final String label;

    SqlDialect(String label) {
        this.label = label;
    }

    @Override
    public String label() {
        return label;
    }
}
