package io.datatransform.core.format.parquet;

import static java.util.Objects.requireNonNull;

import io.datatransform.core.record.JsonArray;
import io.datatransform.core.record.JsonLiteral;
import io.datatransform.core.record.JsonNumber;
import io.datatransform.core.record.JsonObject;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.record.Value;
import io.datatransform.core.schema.ColumnType;
import io.datatransform.core.schema.InferredType;
import io.datatransform.core.schema.IsoText;
import io.datatransform.core.schema.Struct;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.function.UnaryOperator;
import org.apache.parquet.io.api.Binary;
import org.apache.parquet.io.api.RecordConsumer;

/** Hands parquet-java one value that is not null, and that its column is known to hold. */
interface FieldWriter {
    void write(Value value, RecordConsumer out);

    /** Writes the fields of an object, without the group around them. Those that the struct lacks are not in the file. */
    static FieldWriter ofMembers(Struct struct) {
        FieldWriter[] writers =
                struct.members().stream().map(member -> of(member.shape())).toArray(FieldWriter[]::new);
        String[] names =
                struct.members().stream().map(member -> member.name().text()).toArray(String[]::new);
        return (value, out) -> {
            JsonObject object = (JsonObject) value;
            int next = 0;
            for (int i = 0; i < object.size(); i++) {
                int index = struct.indexOf(object.key(i), next);
                next = index < 0 ? next : index + 1;
                if (index >= 0 && !object.value(i).isNull()) {
                    out.startField(names[index], index);
                    writers[index].write(object.value(i), out);
                    out.endField(names[index], index);
                }
            }
        };
    }

    private static FieldWriter of(InferredType shape) {
        if (shape instanceof Struct struct) {
            FieldWriter members = ofMembers(struct);
            return (value, out) -> {
                out.startGroup();
                members.write(value, out);
                out.endGroup();
            };
        }
        return shape instanceof InferredType.ListOf list
                ? ofList(of(list.element()))
                : ofScalar(((InferredType.Scalar) shape).type());
    }

    private static FieldWriter ofList(FieldWriter element) {
        return (value, out) -> {
            JsonArray array = (JsonArray) value;
            out.startGroup();
            if (array.size() > 0) {
                out.startField(ParquetSchema.LIST, 0);
                for (int i = 0; i < array.size(); i++) {
                    out.startGroup();
                    if (!array.get(i).isNull()) {
                        out.startField(ParquetSchema.ELEMENT, 0);
                        element.write(array.get(i), out);
                        out.endField(ParquetSchema.ELEMENT, 0);
                    }
                    out.endGroup();
                }
                out.endField(ParquetSchema.LIST, 0);
            }
            out.endGroup();
        };
    }

    private static FieldWriter ofScalar(ColumnType type) {
        UnaryOperator<Value> typed = value -> type.isKindOf(value) ? value : type.convert(value);
        int decimalBytes = ParquetSchema.decimalBytes(type.precision());
        return switch (type.kind()) {
            case STRING ->
                (value, out) -> out.addBinary(Binary.fromConstantByteArray(((JsonString) typed.apply(value)).utf8()));
            case BOOLEAN -> (value, out) -> out.addBoolean(typed.apply(value) == JsonLiteral.TRUE);
            case INT ->
                (value, out) -> out.addInteger(requireNonNull(((JsonNumber) typed.apply(value)).exactLong())
                        .intValue());
            case BIGINT -> (value, out) -> out.addLong(requireNonNull(((JsonNumber) typed.apply(value)).exactLong()));
            case DOUBLE -> (value, out) -> out.addDouble(((JsonNumber) typed.apply(value)).nearestDouble());
            case DECIMAL ->
                (value, out) -> out.addBinary(padded(
                        ((JsonNumber) typed.apply(value))
                                .decimal()
                                .setScale(type.scale())
                                .unscaledValue(),
                        decimalBytes));
            case BINARY -> (value, out) -> out.addBinary(Binary.fromConstantByteArray(type.bytes(value)));
            case DATE -> (value, out) -> out.addInteger(IsoText.epochDay(value));
            case TIMESTAMP -> (value, out) -> out.addLong(IsoText.epochMicros(value));
        };
    }

    private static Binary padded(BigInteger unscaled, int length) {
        byte[] digits = unscaled.toByteArray();
        byte[] bytes = new byte[length];
        Arrays.fill(bytes, (byte) (unscaled.signum() < 0 ? -1 : 0));
        System.arraycopy(digits, 0, bytes, length - digits.length, digits.length);
        return Binary.fromConstantByteArray(bytes);
    }
}
