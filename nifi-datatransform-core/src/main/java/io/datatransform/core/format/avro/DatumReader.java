package io.datatransform.core.format.avro;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.io.NumberOutput;
import io.datatransform.core.record.DataException;
import io.datatransform.core.record.ErrorKind;
import io.datatransform.core.record.FatalDataException;
import io.datatransform.core.record.JsonArray;
import io.datatransform.core.record.JsonLiteral;
import io.datatransform.core.record.JsonNumber;
import io.datatransform.core.record.JsonObject;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.record.Limits;
import io.datatransform.core.record.Location;
import io.datatransform.core.record.ObjectBuilder;
import io.datatransform.core.record.Setting;
import io.datatransform.core.record.Value;
import io.datatransform.core.schema.ColumnType;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.CharsetDecoder;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.avro.LogicalType;
import org.apache.avro.Schema;

/** Decodes one record after another by the writer's schema, and measures each as JSON while it grows. */
final class DatumReader {
    private final Limits limits;
    private final CharsetDecoder utf8 = UTF_8.newDecoder();
    private final Map<Schema, JsonString[]> fieldNames = new IdentityHashMap<>();
    private final Map<Schema, Optional<ColumnType>> types = new IdentityHashMap<>();
    private long jsonBytes;
    private long values;

    DatumReader(Limits limits) {
        this.limits = limits;
    }

    Value read(Schema schema, AvroBytes in) {
        jsonBytes = 0;
        values = 0;
        return value(schema, in, Location.ROOT, 0);
    }

    /** The length of the last record as JSON. */
    long jsonBytes() {
        return jsonBytes;
    }

    private Value value(Schema declared, AvroBytes in, Location at, int depth) {
        requireRoomForValues(1);
        values++;
        try {
            Schema schema = declared.getType() == Schema.Type.UNION
                    ? declared.getTypes().get(in.readIndex(declared.getTypes().size()))
                    : declared;
            return switch (schema.getType()) {
                case RECORD -> record(schema, in, at, enter(depth));
                case ARRAY -> array(schema.getElementType(), in, at, enter(depth));
                case MAP -> map(schema.getValueType(), in, at, enter(depth));
                default -> typed(counted(scalar(schema, in)), declared);
            };
        } catch (DataException e) {
            // The path to the deepest level would drown the message.
            throw depth < Limits.MAX_DEPTH / 10 ? e.at(at) : e;
        }
    }

    /** Reading a time back from its text is slow, so it is left to a table to see that one fits. */
    private Value typed(Value value, Schema schema) {
        ColumnType type = types.computeIfAbsent(schema, known -> Optional.ofNullable(AvroTypes.of(known)))
                .orElse(null);
        return type == null || (type.isNumber() && !isNumberOf(type, value)) ? value : value.withType(type);
    }

    private static boolean isNumberOf(ColumnType type, Value value) {
        return (type.kind() != ColumnType.Kind.DECIMAL && !(value instanceof JsonString)) || type.fits(value);
    }

    private int enter(int depth) {
        if (depth == Limits.MAX_DEPTH) {
            throw new FatalDataException(
                    ErrorKind.LIMIT,
                    "It is nested more than " + Limits.MAX_DEPTH
                            + " levels deep, which is the limit. Make its source write flatter records.");
        }
        count(2);
        return depth + 1;
    }

    private Value record(Schema schema, AvroBytes in, Location at, int depth) {
        List<Schema.Field> fields = schema.getFields();
        JsonString[] keys = fieldNames.computeIfAbsent(
                schema,
                known -> known.getFields().stream()
                        .map(field -> JsonString.of(field.name()))
                        .toArray(JsonString[]::new));
        Value[] members = new Value[keys.length];
        for (int i = 0; i < keys.length; i++) {
            count(keys[i].byteSize() + (i == 0 ? 1 : 2));
            members[i] = value(fields.get(i).schema(), in, at.member(keys[i]), depth);
        }
        return JsonObject.of(keys, members);
    }

    private Value array(Schema element, AvroBytes in, Location at, int depth) {
        List<Value> elements = new ArrayList<>();
        for (long count = in.readCount(); count > 0; count = in.readCount()) {
            requireRoomForValues(count);
            for (long i = 0; i < count; i++) {
                count(elements.isEmpty() ? 0 : 1);
                elements.add(value(element, in, at.element(elements.size()), depth));
            }
        }
        return JsonArray.of(elements);
    }

    private Value map(Schema member, AvroBytes in, Location at, int depth) {
        ObjectBuilder members = new ObjectBuilder(4);
        for (long count = in.readCount(); count > 0; count = in.readCount()) {
            requireRoomForValues(count);
            for (long i = 0; i < count; i++) {
                JsonString key = string(in);
                count(key.byteSize() + (members.size() == 0 ? 1 : 2));
                members.add(key, value(member, in, at.member(key), depth));
            }
        }
        return members.build();
    }

    private Value scalar(Schema schema, AvroBytes in) {
        LogicalType logical = schema.getLogicalType();
        return switch (schema.getType()) {
            case NULL -> JsonLiteral.NULL;
            case BOOLEAN -> JsonLiteral.of(in.readBoolean());
            case INT -> LogicalValues.of(in.readInt(), logical);
            case LONG -> LogicalValues.of(in.readLong(), logical);
            case FLOAT -> {
                float number = Float.intBitsToFloat((int) in.readLittleEndian(Float.BYTES));
                yield floating(NumberOutput.toString(number, true), Float.isFinite(number));
            }
            case DOUBLE -> {
                double number = Double.longBitsToDouble(in.readLittleEndian(Double.BYTES));
                yield floating(NumberOutput.toString(number, true), Double.isFinite(number));
            }
            case STRING -> string(in);
            case ENUM ->
                JsonString.of(schema.getEnumSymbols()
                        .get(in.readIndex(schema.getEnumSymbols().size())));
            case BYTES -> LogicalValues.of(bytes(in, in.readLong(), 0), logical);
            case FIXED -> LogicalValues.of(bytes(in, schema.getFixedSize(), 0), logical);
            case RECORD, ARRAY, MAP, UNION -> throw AvroErrors.found("its schema has a union directly inside a union");
        };
    }

    private static Value floating(String text, boolean finite) {
        return finite ? JsonNumber.ofCheckedJson(text) : JsonString.of(text);
    }

    private JsonString string(AvroBytes in) {
        byte[] json = bytes(in, in.readLong(), 1);
        int end = json.length - 1;
        boolean ascii = true;
        long escapeBytes = 0;
        for (int i = 1; i < end; i++) {
            byte b = json[i];
            if (b < 0) {
                ascii = false;
            } else if (b < ' ' || b == '"' || b == '\\') {
                escapeBytes += "\"\\\n\r\t\b\f".indexOf(b) < 0 ? 5 : 1;
            }
        }
        requireRoom(json.length + escapeBytes);
        if (!ascii) {
            requireUtf8(ByteBuffer.wrap(json, 1, end - 1));
        }
        if (escapeBytes > 0) {
            return JsonString.of(new String(json, 1, end - 1, UTF_8));
        }
        json[0] = '"';
        json[end] = '"';
        return JsonString.ofCheckedJson(json, 0, json.length, false);
    }

    private void requireUtf8(ByteBuffer text) {
        try {
            utf8.decode(text);
        } catch (CharacterCodingException e) {
            throw new FatalDataException(
                    ErrorKind.MALFORMED,
                    "The Avro string is not valid UTF-8. Make its source write text as UTF-8, and"
                            + " anything else with the type bytes.");
        }
    }

    private byte[] bytes(AvroBytes in, long length, int margin) {
        requireRoom(length);
        return in.read(length, margin);
    }

    private Value counted(Value scalar) {
        count(scalar.byteSize());
        return scalar;
    }

    private void count(long bytes) {
        requireRoom(bytes);
        jsonBytes += bytes;
    }

    private void requireRoom(long bytes) {
        if (bytes > limits.maxRecordBytes() - jsonBytes) {
            throw new FatalDataException(
                    ErrorKind.LIMIT,
                    "As JSON it is larger than " + Setting.MAX_RECORD_SIZE + " (" + Limits.size(limits.maxRecordBytes())
                            + "). If the Avro content is valid, raise " + Setting.MAX_RECORD_SIZE + ".");
        }
    }

    private void requireRoomForValues(long count) {
        if (count > limits.maxValues() - values) {
            throw new FatalDataException(
                    ErrorKind.LIMIT,
                    "It holds more than " + limits.maxValues() + " values, the limit at this " + Setting.MAX_RECORD_SIZE
                            + ". If the Avro content is valid, raise " + Setting.MAX_RECORD_SIZE + " above "
                            + Limits.size(limits.maxGrownBytes() / 4) + ".");
        }
    }
}
