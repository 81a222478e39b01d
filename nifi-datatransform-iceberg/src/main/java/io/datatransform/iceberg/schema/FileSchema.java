package io.datatransform.iceberg.schema;

import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.apache.iceberg.Schema;
import org.apache.iceberg.types.Type.NestedType;
import org.apache.iceberg.types.Types.FixedType;
import org.apache.iceberg.types.Types.NestedField;
import org.apache.iceberg.types.Types.TimestampType;
import org.apache.parquet.schema.ColumnOrder;
import org.apache.parquet.schema.GroupType;
import org.apache.parquet.schema.LogicalTypeAnnotation;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.PrimitiveType;
import org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName;
import org.apache.parquet.schema.Type;
import org.apache.parquet.schema.Types;

/** Gives a Parquet schema the field ids and the exact types of an Iceberg schema. */
public final class FileSchema {
    private static final int UUID_BYTES = 16;

    private FileSchema() {}

    public static MessageType of(MessageType plain, Schema schema) {
        return new MessageType(plain.getName(), fields(plain, schema.asStruct()));
    }

    private static List<Type> fields(GroupType group, NestedType type) {
        List<Type> fields = new ArrayList<>();
        for (Type field : group.getFields()) {
            fields.add(field(
                    field,
                    type.isStructType()
                            ? type.asStructType().field(field.getName())
                            : type.fields().get(fields.size())));
        }
        return fields;
    }

    private static Type field(Type plain, NestedField field) {
        if (plain.isPrimitive()) {
            return primitive(plain.asPrimitiveType(), field).withId(field.fieldId());
        }
        GroupType group = plain.asGroupType();
        NestedType type = field.type().asNestedType();
        if (type.isStructType()) {
            return group.withNewFields(fields(group, type)).withId(field.fieldId());
        }
        GroupType repeated = group.getType(0).asGroupType();
        return group.withNewFields(repeated.withNewFields(fields(repeated, type)))
                .withId(field.fieldId());
    }

    private static PrimitiveType primitive(PrimitiveType plain, NestedField field) {
        String name = plain.getName();
        return switch (field.type().typeId()) {
            case FLOAT ->
                Types.optional(PrimitiveTypeName.FLOAT)
                        .columnOrder(ColumnOrder.typeDefined())
                        .named(name);
            case TIME ->
                Types.optional(PrimitiveTypeName.INT64)
                        .as(LogicalTypeAnnotation.timeType(false, LogicalTypeAnnotation.TimeUnit.MICROS))
                        .named(name);
            case TIMESTAMP ->
                plain.withLogicalTypeAnnotation(LogicalTypeAnnotation.timestampType(
                        ((TimestampType) field.type()).shouldAdjustToUTC(), LogicalTypeAnnotation.TimeUnit.MICROS));
            case UUID ->
                Types.optional(PrimitiveTypeName.FIXED_LEN_BYTE_ARRAY)
                        .length(UUID_BYTES)
                        .as(LogicalTypeAnnotation.uuidType())
                        .named(name);
            case FIXED ->
                Types.optional(PrimitiveTypeName.FIXED_LEN_BYTE_ARRAY)
                        .length(((FixedType) field.type()).length())
                        .named(name);
            default -> plain;
        };
    }
}
