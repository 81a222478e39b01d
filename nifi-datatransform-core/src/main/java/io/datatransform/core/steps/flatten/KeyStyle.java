package io.datatransform.core.steps.flatten;

import io.datatransform.core.record.Choice;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.schema.ColumnNames;
import java.util.function.UnaryOperator;

/** How the keys that make up a flat key are spelt. */
public enum KeyStyle implements Choice {
    REPLACE_DOTS("Replace Dots"),
    COLUMN_NAME("Column Name"),
    UNCHANGED("Unchanged");

    private final String label;

    KeyStyle(String label) {
        this.label = label;
    }

    @Override
    public String label() {
        return label;
    }

    /** @param first whether the keys are those that a flat key starts with */
    UnaryOperator<JsonString> speller(JsonString separator, boolean first) {
        return switch (this) {
            case REPLACE_DOTS -> key -> key.replace('.', separator);
            case COLUMN_NAME -> new ColumnNames(first ? ColumnNames::start : ColumnNames::part)::of;
            case UNCHANGED -> key -> key;
        };
    }
}
