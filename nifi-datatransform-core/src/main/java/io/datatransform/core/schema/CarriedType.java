package io.datatransform.core.schema;

import io.datatransform.core.record.ValueType;
import org.jspecify.annotations.Nullable;

/** A value's type that tables and the attribute column.types can make use of. */
public interface CarriedType extends ValueType {
    /** @return null if no type of column matches it */
    @Nullable
    ColumnType column();
}
