package io.datatransform.nifi.record;

import io.datatransform.core.record.JsonArray;
import io.datatransform.core.record.JsonLiteral;
import io.datatransform.core.record.JsonNumber;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.record.Limits;
import io.datatransform.core.record.ObjectBuilder;
import io.datatransform.core.record.Value;
import java.math.BigDecimal;
import java.sql.Date;
import java.sql.Time;
import java.sql.Timestamp;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Arrays;
import java.util.Base64;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.nifi.serialization.record.DataType;
import org.apache.nifi.serialization.record.Record;
import org.apache.nifi.serialization.record.RecordField;
import org.apache.nifi.serialization.record.RecordFieldType;
import org.apache.nifi.serialization.record.type.ArrayDataType;
import org.apache.nifi.serialization.record.type.MapDataType;
import org.jspecify.annotations.Nullable;

/** Makes a JSON value of one NiFi record, with the types that JSON has no kind for. */
final class FromRecord {
    static final DataType BYTES = RecordFieldType.ARRAY.getArrayDataType(RecordFieldType.BYTE.getDataType());

    private FromRecord() {}

    static Value convert(Record record) {
        return ofRecord(record, 1);
    }

    private static Value convert(@Nullable Object raw, @Nullable DataType declared, int depth) {
        if (depth > Limits.MAX_DEPTH) {
            throw Limits.tooDeep();
        }
        if (raw == null || raw instanceof Boolean) {
            return raw == null ? ofNull(declared) : JsonLiteral.of((Boolean) raw);
        }
        if (raw instanceof Record record) {
            return ofRecord(record, depth + 1);
        }
        if (raw instanceof Map<?, ?> map) {
            ObjectBuilder members = new ObjectBuilder(map.size());
            map.forEach((key, value) -> members.add(
                    String.valueOf(key),
                    convert(value, declared instanceof MapDataType type ? type.getValueType() : null, depth + 1)));
            return members.build();
        }
        byte[] bytes = bytesOf(raw, declared);
        if (bytes != null) {
            return typed(JsonString.of(Base64.getEncoder().encodeToString(bytes)), BYTES);
        }
        if (raw instanceof Object[] || raw instanceof Collection) {
            DataType element = declared instanceof ArrayDataType type ? type.getElementType() : null;
            return JsonArray.of((raw instanceof Object[] array ? Arrays.stream(array) : ((Collection<?>) raw).stream())
                    .map(each -> convert(each, element, depth + 1))
                    .toList());
        }
        return raw instanceof Number number ? ofNumber(number, declared) : ofOther(raw);
    }

    private static Value ofRecord(Record record, int depth) {
        Set<String> unlisted = new LinkedHashSet<>(record.getRawFieldNames());
        ObjectBuilder members = new ObjectBuilder(unlisted.size());
        for (RecordField field : record.getSchema().getFields()) {
            Object raw = holdsNull(record, field) ? null : record.getValue(field);
            boolean present = unlisted.remove(field.getFieldName()) | unlisted.removeAll(field.getAliases());
            if (present || raw != null) {
                members.add(field.getFieldName(), convert(raw, field.getDataType(), depth));
            }
        }
        unlisted.forEach(name -> members.add(name, convert(record.getValue(name), null, depth)));
        return members.build();
    }

    /** Asked for a value that is null, a record gives the field's default. */
    private static boolean holdsNull(Record record, RecordField field) {
        if (field.getDefaultValue() == null || !field.isNullable()) {
            return false;
        }
        Map<String, Object> values = record.toMap();
        return values.containsKey(field.getFieldName()) && values.get(field.getFieldName()) == null;
    }

    private static byte @Nullable [] bytesOf(Object raw, @Nullable DataType declared) {
        if (raw instanceof byte[] bytes) {
            return bytes;
        }
        if (!(raw instanceof Object[] boxed)
                || !(raw instanceof Byte[]
                        || BYTES.equals(declared)
                        || (boxed.length > 0 && Stream.of(boxed).allMatch(Byte.class::isInstance)))) {
            return null;
        }
        byte[] bytes = new byte[boxed.length];
        for (int i = 0; i < bytes.length; i++) {
            bytes[i] = ((Number) boxed[i]).byteValue();
        }
        return bytes;
    }

    /** NaN and the infinities are strings. */
    private static Value ofNumber(Number number, @Nullable DataType declared) {
        String text = number instanceof BigDecimal decimal && Math.abs(decimal.scale()) < 1000
                ? decimal.toPlainString()
                : number.toString();
        Value value = Objects.requireNonNullElseGet(JsonNumber.parse(text), () -> JsonString.of(text));
        if (number instanceof BigDecimal) {
            return declared != null && declared.getFieldType() == RecordFieldType.DECIMAL
                    ? typed(value, declared)
                    : value;
        }
        RecordFieldType type = number instanceof Integer
                ? RecordFieldType.INT
                : number instanceof Float
                        ? RecordFieldType.FLOAT
                        : number instanceof Double ? RecordFieldType.DOUBLE : null;
        return type == null ? value : typed(value, type.getDataType());
    }

    /** NiFi makes a date and a time in the JVM's zone, so that is the way back. */
    private static Value ofOther(Object raw) {
        if (raw instanceof Timestamp timestamp) {
            return typed(
                    JsonString.of(DateTimeFormatter.ISO_OFFSET_DATE_TIME.format(
                            timestamp.toInstant().atOffset(ZoneOffset.UTC))),
                    RecordFieldType.TIMESTAMP.getDataType());
        }
        if (raw instanceof Date date) {
            return typed(JsonString.of(date.toLocalDate().toString()), RecordFieldType.DATE.getDataType());
        }
        if (raw instanceof Time time) {
            LocalTime local = new Timestamp(time.getTime()).toLocalDateTime().toLocalTime();
            return typed(
                    JsonString.of(DateTimeFormatter.ISO_LOCAL_TIME.format(local)), RecordFieldType.TIME.getDataType());
        }
        return JsonString.of(raw.toString());
    }

    private static Value ofNull(@Nullable DataType declared) {
        ReaderType type = declared == null ? null : new ReaderType(declared);
        return type == null || type.column() == null ? JsonLiteral.NULL : JsonLiteral.NULL.withType(type);
    }

    private static Value typed(Value value, DataType type) {
        return value.withType(new ReaderType(type));
    }
}
