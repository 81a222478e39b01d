package io.datatransform.nifi.record;

import io.datatransform.core.record.Value;
import io.datatransform.core.schema.CarriedType;
import io.datatransform.core.schema.ColumnType;
import org.apache.nifi.serialization.record.DataType;
import org.apache.nifi.serialization.record.type.DecimalDataType;
import org.jspecify.annotations.Nullable;

/** The type that a Record Reader gave a value, and that a Record Writer gets back. */
record ReaderType(DataType dataType) implements CarriedType {
    /** An int becomes a bigint, since a reader that infers its schema says int of any numbers that are small today. */
    @Override
    public @Nullable ColumnType column() {
        if (dataType instanceof DecimalDataType decimal) {
            return ColumnType.decimal(decimal.getPrecision(), decimal.getScale());
        }
        return switch (dataType.getFieldType()) {
            case INT, LONG -> ColumnType.of(ColumnType.Kind.BIGINT);
            case FLOAT, DOUBLE -> ColumnType.of(ColumnType.Kind.DOUBLE);
            case DATE -> ColumnType.of(ColumnType.Kind.DATE);
            case TIMESTAMP -> ColumnType.of(ColumnType.Kind.TIMESTAMP);
            case TIME -> ColumnType.STRING;
            default -> FromRecord.BYTES.equals(dataType) ? ColumnType.of(ColumnType.Kind.BINARY) : null;
        };
    }

    /** Only where the column's type takes no more than a Record Writer can make of this one. */
    @Override
    public boolean fits(Value value) {
        ColumnType column = column();
        return column != null
                && switch (dataType.getFieldType()) {
                    case DECIMAL, LONG, DOUBLE -> column.fits(value);
                    default -> value.isNull();
                };
    }
}
