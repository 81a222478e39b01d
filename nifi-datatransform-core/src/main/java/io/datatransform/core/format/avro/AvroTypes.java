package io.datatransform.core.format.avro;

import io.datatransform.core.schema.ColumnType;
import java.util.List;
import org.apache.avro.LogicalType;
import org.apache.avro.LogicalTypes;
import org.apache.avro.Schema;
import org.jspecify.annotations.Nullable;

/** The column types of Avro's types, as {@link LogicalValues} writes their values. */
final class AvroTypes {
    private AvroTypes() {}

    /** @return null for a container, a union of several types, and a decimal that no column holds */
    static @Nullable ColumnType of(Schema schema) {
        LogicalType logical = schema.getLogicalType();
        String name = logical == null ? "" : logical.getName();
        if (logical instanceof LogicalTypes.Decimal decimal) {
            return ColumnType.decimal(decimal.getPrecision(), decimal.getScale());
        }
        if (name.contains("timestamp-")) {
            return ColumnType.of(ColumnType.Kind.TIMESTAMP);
        }
        return switch (name) {
            case "date" -> ColumnType.of(ColumnType.Kind.DATE);
            case "time-millis", "time-micros", "uuid", "duration" -> ColumnType.STRING;
            case "big-decimal" -> null;
            default -> plain(schema);
        };
    }

    private static @Nullable ColumnType plain(Schema schema) {
        return switch (schema.getType()) {
            case BOOLEAN -> ColumnType.of(ColumnType.Kind.BOOLEAN);
            case INT -> ColumnType.of(ColumnType.Kind.INT);
            case LONG -> ColumnType.of(ColumnType.Kind.BIGINT);
            case FLOAT, DOUBLE -> ColumnType.of(ColumnType.Kind.DOUBLE);
            case STRING, ENUM -> ColumnType.STRING;
            case BYTES, FIXED -> ColumnType.of(ColumnType.Kind.BINARY);
            case UNION -> {
                List<Schema> branches = schema.getTypes().stream()
                        .filter(branch -> branch.getType() != Schema.Type.NULL)
                        .toList();
                yield branches.size() == 1 ? of(branches.get(0)) : null;
            }
            case NULL, RECORD, ARRAY, MAP -> null;
        };
    }
}
