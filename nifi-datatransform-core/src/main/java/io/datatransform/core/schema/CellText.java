package io.datatransform.core.schema;

import io.datatransform.core.record.Value;
import io.datatransform.core.record.ValueType;

/** Goes with a number that its CSV cell spelt in another way, such as 3,4, for a table that wants it as a string. */
public record CellText(String text) implements ValueType {
    @Override
    public boolean fits(Value value) {
        return false;
    }
}
