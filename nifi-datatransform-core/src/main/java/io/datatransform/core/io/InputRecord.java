package io.datatransform.core.io;

import io.datatransform.core.record.ArrayElements;
import io.datatransform.core.record.Value;
import org.jspecify.annotations.Nullable;

/**
 * @param number counted from 1
 * @param inArray whether it is an element of a top-level array
 * @param original null if the record is too large to hold, so that it cannot be rejected alone
 * @param elements gives the arrays of a record that is too large to hold
 */
public record InputRecord(
        long number, Value value, boolean inArray, @Nullable OriginalText original, ArrayElements elements)
        implements Item {
    public InputRecord(long number, Value value, boolean inArray, OriginalText original) {
        this(number, value, inArray, original, ArrayElements.IN_MEMORY);
    }

    public InputRecord withValue(Value changed) {
        return new InputRecord(number, changed, inArray, original, elements);
    }
}
