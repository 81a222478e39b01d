package io.datatransform.iceberg.schema;

import static java.util.Objects.requireNonNull;

import io.datatransform.core.record.ErrorKind;
import io.datatransform.core.record.FatalDataException;
import io.datatransform.core.record.JsonObject;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.record.Setting;
import io.datatransform.core.schema.ColumnType;
import io.datatransform.core.schema.ColumnTypes;
import io.datatransform.core.schema.InferredType;
import io.datatransform.core.schema.Schemas;
import io.datatransform.core.schema.Struct;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntSupplier;
import org.apache.iceberg.Schema;
import org.apache.iceberg.exceptions.ValidationException;
import org.apache.iceberg.types.Type;
import org.apache.iceberg.types.TypeUtil;
import org.apache.iceberg.types.Types;
import org.jspecify.annotations.Nullable;

/** An Iceberg schema as the columns that rows are fitted to, and back. */
public final class Columns {
    private Columns() {}

    /**
     * What rows are fitted to. A number's column is as wide as Iceberg can make it; {@link RowRules} finds whether it has
     * to.
     */
    public static JsonObject basis(Schema schema, ColumnTypes declared) {
        return (JsonObject) Schemas.toJson(shape(schema.asStruct(), "", declared));
    }

    /** Those of the schema's columns that a file can have; null if there are none. */
    public static @Nullable InferredType inFile(Type type) {
        if (type instanceof Types.StructType struct) {
            List<Struct.Member> members = new ArrayList<>();
            for (Types.NestedField field : struct.fields()) {
                InferredType shape = inFile(field.type());
                if (shape != null) {
                    members.add(new Struct.Member(JsonString.of(field.name()), shape));
                }
            }
            return members.isEmpty() ? null : new Struct(members);
        }
        if (!isWritable(type)) {
            return null;
        }
        if (type.isPrimitiveType()) {
            return new InferredType.Scalar(requireNonNull(scalar(type)), InferredType.Basis.USER);
        }
        InferredType element = inFile(elementOf(type).type());
        return element == null ? null : around(type, element);
    }

    /**
     * @param layout has all of the schema's columns, and may have more
     * @param retyped by their ids, the columns that must be wider
     * @return with ids for the new fields that hold only until a catalog gives its own
     */
    public static Schema evolve(Schema schema, Struct layout, Map<Integer, Type> retyped) {
        AtomicInteger lastId = new AtomicInteger(schema.highestFieldId());
        Type evolved = new Evolution(retyped, lastId::incrementAndGet).merge(0, schema.asStruct(), layout);
        try {
            Schema result = new Schema(evolved.asStructType().fields());
            TypeUtil.indexByName(result.asStruct());
            return result;
        } catch (ValidationException e) {
            throw new FatalDataException(
                    ErrorKind.COLLISION,
                    "A key with a dot has the same name as a nested field, and Iceberg cannot store both. Set "
                            + Setting.KEY_STYLE.to("Column Name") + ", or rename one in a pipeline.");
        }
    }

    public static Type typeOf(ColumnType type) {
        return switch (type.kind()) {
            case STRING -> Types.StringType.get();
            case BOOLEAN -> Types.BooleanType.get();
            case INT -> Types.IntegerType.get();
            case BIGINT -> Types.LongType.get();
            case DOUBLE -> Types.DoubleType.get();
            case DECIMAL -> Types.DecimalType.of(type.precision(), type.scale());
            case DATE -> Types.DateType.get();
            case TIMESTAMP -> Types.TimestampType.withZone();
            case BINARY -> Types.BinaryType.get();
        };
    }

    /** Whether values can be written at this place; a place within it may still refuse them. */
    static boolean isWritable(Type type) {
        return type.isMapType()
                ? type.asMapType().keyType().typeId() == Type.TypeID.STRING
                : type.isNestedType() || scalar(type) != null;
    }

    /** A list's element or a map's value. */
    static Types.NestedField elementOf(Type container) {
        List<Types.NestedField> fields = container.asNestedType().fields();
        return fields.get(fields.size() - 1);
    }

    /** @return null if no column of the project's holds such values */
    static @Nullable ColumnType scalar(Type type) {
        return switch (type.typeId()) {
            case STRING, TIME, UUID -> ColumnType.STRING;
            case BOOLEAN -> ColumnType.of(ColumnType.Kind.BOOLEAN);
            case INTEGER -> ColumnType.of(ColumnType.Kind.INT);
            case LONG -> ColumnType.of(ColumnType.Kind.BIGINT);
            case FLOAT, DOUBLE -> ColumnType.of(ColumnType.Kind.DOUBLE);
            case DECIMAL ->
                ColumnType.decimal(((Types.DecimalType) type).precision(), ((Types.DecimalType) type).scale());
            case DATE -> ColumnType.of(ColumnType.Kind.DATE);
            case TIMESTAMP -> ColumnType.of(ColumnType.Kind.TIMESTAMP);
            case BINARY, FIXED -> ColumnType.of(ColumnType.Kind.BINARY);
            default -> null;
        };
    }

    /** @param name as Column Types spells it */
    private static InferredType shape(Type type, String name, ColumnTypes declared) {
        if (type instanceof Types.StructType struct) {
            return new Struct(struct.fields().stream()
                    .map(field -> new Struct.Member(
                            JsonString.of(field.name()),
                            shape(field.type(), name.isEmpty() ? field.name() : name + "." + field.name(), declared)))
                    .toList());
        }
        if (type.isNestedType()) {
            return around(type, shape(elementOf(type).type(), name + "[*]", declared));
        }
        ColumnType wanted = declared.of(name);
        boolean widens = wanted != null
                && type.isPrimitiveType()
                && TypeUtil.isPromotionAllowed(type, typeOf(wanted).asPrimitiveType());
        return new InferredType.Scalar(
                wanted == null
                        ? Objects.requireNonNullElse(scalar(widest(type)), ColumnType.STRING)
                        : widens ? wanted : Objects.requireNonNullElse(scalar(type), ColumnType.STRING),
                InferredType.Basis.TABLE);
    }

    public static Type widest(Type type) {
        return switch (type.typeId()) {
            case INTEGER -> Types.LongType.get();
            case FLOAT -> Types.DoubleType.get();
            case DECIMAL -> Types.DecimalType.of(ColumnType.MAX_PRECISION, ((Types.DecimalType) type).scale());
            default -> type;
        };
    }

    private static InferredType around(Type container, InferredType element) {
        return container.isMapType() ? new InferredType.MapOf(element) : new InferredType.ListOf(element);
    }

    private record Evolution(Map<Integer, Type> retyped, IntSupplier ids) {
        Type merge(int id, Type known, InferredType shape) {
            if (known instanceof Types.StructType struct && shape instanceof Struct members) {
                List<Types.NestedField> fields = new ArrayList<>();
                for (Types.NestedField field : struct.fields()) {
                    InferredType member = members.get(JsonString.of(field.name()));
                    fields.add(
                            member == null
                                    ? field
                                    : Types.NestedField.from(field)
                                            .ofType(merge(field.fieldId(), field.type(), member))
                                            .build());
                }
                members.members().stream()
                        .filter(member -> struct.field(member.name().text()) == null)
                        .forEach(member -> fields.add(Types.NestedField.optional(
                                ids.getAsInt(), member.name().text(), fresh(member.shape()))));
                return Types.StructType.of(fields);
            }
            InferredType inner = Schemas.elementOf(shape);
            if (inner == null) {
                return retyped.getOrDefault(id, known);
            }
            Types.NestedField old = elementOf(known);
            Type element = merge(old.fieldId(), old.type(), inner);
            if (known instanceof Types.MapType map) {
                return old.isOptional()
                        ? Types.MapType.ofOptional(map.keyId(), map.valueId(), map.keyType(), element)
                        : Types.MapType.ofRequired(map.keyId(), map.valueId(), map.keyType(), element);
            }
            return old.isOptional()
                    ? Types.ListType.ofOptional(old.fieldId(), element)
                    : Types.ListType.ofRequired(old.fieldId(), element);
        }

        private Type fresh(InferredType shape) {
            if (shape instanceof InferredType.Scalar scalar) {
                return typeOf(scalar.type());
            }
            if (shape instanceof InferredType.MapOf map) {
                return Types.MapType.ofOptional(
                        ids.getAsInt(), ids.getAsInt(), Types.StringType.get(), fresh(map.value()));
            }
            return shape instanceof InferredType.ListOf list
                    ? Types.ListType.ofOptional(ids.getAsInt(), fresh(list.element()))
                    : merge(0, Types.StructType.of(), shape);
        }
    }
}
