package io.datatransform.iceberg.catalog;

import io.datatransform.core.record.Choice;

/** Who knows the current state of each table. */
public enum CatalogKind implements Choice {
    FOLDER("Folder"),
    REST("REST"),
    JDBC("JDBC"),
    GLUE("Glue");

    private final String label;

    CatalogKind(String label) {
        this.label = label;
    }

    @Override
    public String label() {
        return label;
    }
}
