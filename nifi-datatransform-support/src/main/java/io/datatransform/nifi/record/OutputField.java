package io.datatransform.nifi.record;

import static java.util.Objects.requireNonNull;

import io.datatransform.core.record.ErrorKind;
import io.datatransform.core.record.FatalDataException;
import io.datatransform.core.record.JsonArray;
import io.datatransform.core.record.JsonLiteral;
import io.datatransform.core.record.JsonNumber;
import io.datatransform.core.record.JsonObject;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.record.Value;
import io.datatransform.core.schema.ColumnType;
import io.datatransform.core.schema.NumberRange;
import io.datatransform.core.schema.SharedType;
import java.math.BigDecimal;
import java.sql.Date;
import java.sql.Time;
import java.sql.Timestamp;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.util.ArrayList;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.nifi.serialization.SimpleRecordSchema;
import org.apache.nifi.serialization.record.DataType;
import org.apache.nifi.serialization.record.MapRecord;
import org.apache.nifi.serialization.record.RecordField;
import org.apache.nifi.serialization.record.RecordFieldType;
import org.apache.nifi.serialization.record.RecordSchema;
import org.jspecify.annotations.Nullable;

/** One place in the output records: first it learns what its values need, and then it converts them. */
final class OutputField {
    private static final int MAX_FIELDS = 10_000;

    private final AtomicInteger fieldsInAll;
    private final Map<String, OutputField> members = new LinkedHashMap<>();
    private @Nullable OutputField element;
    private boolean hasObjects;
    private boolean hasStrings;
    private boolean hasBooleans;
    private NumberRange numbers = NumberRange.NONE;
    private boolean hasNumbers;

    /** Of its strings, numbers and nulls. */
    private SharedType shared = SharedType.NONE;

    private @Nullable RecordSchema schema;

    OutputField(AtomicInteger fieldsInAll) {
        this.fieldsInAll = fieldsInAll;
        if (fieldsInAll.incrementAndGet() > MAX_FIELDS) {
            throw new FatalDataException(
                    ErrorKind.LIMIT,
                    "The records have more than " + MAX_FIELDS
                            + " different fields, which is the limit for a Record Writer. Leave it unset to write JSON.");
        }
    }

    void learn(Value value) {
        if (value instanceof JsonObject object) {
            hasObjects = true;
            for (int i = 0; i < object.size(); i++) {
                members.computeIfAbsent(object.key(i).text(), name -> new OutputField(fieldsInAll))
                        .learn(object.value(i));
            }
        } else if (value instanceof JsonArray array) {
            OutputField elements = element == null ? new OutputField(fieldsInAll) : element;
            element = elements;
            array.elements().forEach(elements::learn);
        } else if (value instanceof JsonLiteral && !value.isNull()) {
            hasBooleans = true;
        } else {
            shared = shared.with(value);
            hasStrings |= value instanceof JsonString;
            hasNumbers |= value instanceof JsonNumber;
            numbers = value instanceof JsonNumber number ? numbers.with(number) : numbers;
        }
    }

    RecordSchema schema() {
        if (schema == null) {
            schema = new SimpleRecordSchema(members.entrySet().stream()
                    .map(member ->
                            new RecordField(member.getKey(), member.getValue().type()))
                    .toList());
        }
        return schema;
    }

    MapRecord record(JsonObject object) {
        Map<String, @Nullable Object> values = new LinkedHashMap<>();
        for (int i = 0; i < object.size(); i++) {
            String name = object.key(i).text();
            values.put(name, requireNonNull(members.get(name)).convert(object.value(i)));
        }
        return new MapRecord(schema(), values);
    }

    /** A choice if it has held several kinds, and a string if it has held only null. */
    private DataType type() {
        DataType original = carriedType();
        List<DataType> types = new ArrayList<>();
        if (hasBooleans) {
            types.add(RecordFieldType.BOOLEAN.getDataType());
        }
        if (original != null) {
            types.add(original);
        } else if (hasNumbers) {
            types.add(numberType());
        }
        if (hasObjects) {
            types.add(RecordFieldType.RECORD.getRecordDataType(schema()));
        }
        if (element != null) {
            types.add(RecordFieldType.ARRAY.getArrayDataType(element.type(), true));
        }
        if ((hasStrings && original == null) || types.isEmpty()) {
            types.add(RecordFieldType.STRING.getDataType());
        }
        return types.size() == 1 ? types.get(0) : RecordFieldType.CHOICE.getChoiceDataType(types);
    }

    /** Times and bytes stay text unless a reader made them: a writer cuts a time to milliseconds, or writes it as a number. */
    private @Nullable DataType carriedType() {
        if (!shared.hasValues() && (hasBooleans || hasObjects || element != null)) {
            return null;
        }
        if (shared.type() instanceof ReaderType reader) {
            return reader.dataType();
        }
        ColumnType column = shared.column();
        return column == null
                ? null
                : switch (column.kind()) {
                    case BOOLEAN -> RecordFieldType.BOOLEAN.getDataType();
                    case INT -> RecordFieldType.INT.getDataType();
                    case BIGINT -> RecordFieldType.LONG.getDataType();
                    case DOUBLE -> RecordFieldType.DOUBLE.getDataType();
                    case DECIMAL -> RecordFieldType.DECIMAL.getDecimalDataType(column.precision(), column.scale());
                    case STRING, DATE, TIMESTAMP, BINARY -> null;
                };
    }

    private DataType numberType() {
        if (numbers.allLong() || numbers.allDouble()) {
            return (numbers.allLong() ? RecordFieldType.LONG : RecordFieldType.DOUBLE).getDataType();
        }
        return RecordFieldType.DECIMAL.getDecimalDataType(
                Math.max(numbers.whole() + numbers.written(), 1), numbers.written());
    }

    private static long whole(Value number) {
        return requireNonNull(((JsonNumber) number).exactLong());
    }

    private @Nullable Object convert(Value value) {
        if (value instanceof JsonObject object) {
            return record(object);
        }
        if (value instanceof JsonArray array) {
            return array.elements().stream()
                    .map(requireNonNull(element)::convert)
                    .toArray();
        }
        if (value instanceof JsonLiteral) {
            return value.isNull() ? null : (Object) (value == JsonLiteral.TRUE);
        }
        String text = value.text();
        DataType original = carriedType();
        RecordFieldType type = original != null
                ? original.getFieldType()
                : value instanceof JsonNumber ? numberType().getFieldType() : RecordFieldType.STRING;
        return switch (type) {
            case INT -> Integer.valueOf(Math.toIntExact(whole(value)));
            case LONG -> Long.valueOf(whole(value));
            case FLOAT -> Float.valueOf(text);
            case DOUBLE -> Double.valueOf(text);
            case DECIMAL -> new BigDecimal(text);
            case DATE -> Date.valueOf(LocalDate.parse(text));
            case TIME ->
                new Time(Timestamp.valueOf(LocalDate.EPOCH.atTime(LocalTime.parse(text)))
                        .getTime());
            case TIMESTAMP -> Timestamp.from(Instant.parse(text));
            case ARRAY -> ArrayUtils.toObject(Base64.getDecoder().decode(text));
            default -> text;
        };
    }
}
