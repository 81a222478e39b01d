package io.datatransform.core.format.parquet;

import io.datatransform.core.schema.ColumnType;
import io.datatransform.core.schema.InferredType;
import io.datatransform.core.schema.Struct;
import java.math.BigInteger;
import org.apache.parquet.schema.ColumnOrder;
import org.apache.parquet.schema.LogicalTypeAnnotation;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName;
import org.apache.parquet.schema.Type;
import org.apache.parquet.schema.Types;

/** A schema in the forms that Athena, Hive, Spark and DuckDB all read. Every field may be null. */
final class ParquetSchema {
    static final String LIST = "list";
    static final String ELEMENT = "element";

    private ParquetSchema() {}

    static MessageType of(Struct columns) {
        return new MessageType("schema", fields(columns));
    }

    /** Hive reads a decimal only as a byte array, and only of the least length for its precision. */
    static int decimalBytes(int precision) {
        return BigInteger.TEN.pow(precision).bitLength() / Byte.SIZE + 1;
    }

    private static Type[] fields(Struct struct) {
        return struct.members().stream()
                .map(member -> field(member.name().text(), member.shape()))
                .toArray(Type[]::new);
    }

    private static Type field(String name, InferredType shape) {
        if (shape instanceof Struct struct) {
            return Types.optionalGroup().addFields(fields(struct)).named(name);
        }
        if (shape instanceof InferredType.ListOf list) {
            return Types.optionalList().element(field(ELEMENT, list.element())).named(name);
        }
        if (shape instanceof InferredType.MapOf map) {
            return Types.optionalMap()
                    .key(Types.required(PrimitiveTypeName.BINARY)
                            .as(LogicalTypeAnnotation.stringType())
                            .named("key"))
                    .value(field("value", map.value()))
                    .named(name);
        }
        ColumnType type = ((InferredType.Scalar) shape).type();
        return (switch (type.kind()) {
                    case STRING -> Types.optional(PrimitiveTypeName.BINARY).as(LogicalTypeAnnotation.stringType());
                    case BINARY -> Types.optional(PrimitiveTypeName.BINARY);
                    case BOOLEAN -> Types.optional(PrimitiveTypeName.BOOLEAN);
                    case INT -> Types.optional(PrimitiveTypeName.INT32);
                    case BIGINT -> Types.optional(PrimitiveTypeName.INT64);
                    // The library's default, IEEE 754 total order, makes Hive and Polars fail on the whole file.
                    case DOUBLE -> Types.optional(PrimitiveTypeName.DOUBLE).columnOrder(ColumnOrder.typeDefined());
                    case DECIMAL ->
                        Types.optional(PrimitiveTypeName.FIXED_LEN_BYTE_ARRAY)
                                .length(decimalBytes(type.precision()))
                                .as(LogicalTypeAnnotation.decimalType(type.scale(), type.precision()));
                    case DATE -> Types.optional(PrimitiveTypeName.INT32).as(LogicalTypeAnnotation.dateType());
                    case TIMESTAMP ->
                        Types.optional(PrimitiveTypeName.INT64)
                                .as(LogicalTypeAnnotation.timestampType(true, LogicalTypeAnnotation.TimeUnit.MICROS));
                })
                .named(name);
    }
}
