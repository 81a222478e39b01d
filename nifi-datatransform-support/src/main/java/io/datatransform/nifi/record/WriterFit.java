package io.datatransform.nifi.record;

import io.datatransform.core.record.DataException;
import io.datatransform.core.record.ErrorKind;
import io.datatransform.core.record.Excerpts;
import io.datatransform.core.record.FatalDataException;
import io.datatransform.core.record.JsonNumber;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.record.Location;
import io.datatransform.core.schema.FloatingPoint;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.sql.Timestamp;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.nifi.serialization.record.DataType;
import org.apache.nifi.serialization.record.Record;
import org.apache.nifi.serialization.record.RecordField;
import org.apache.nifi.serialization.record.RecordFieldType;
import org.apache.nifi.serialization.record.RecordSchema;
import org.apache.nifi.serialization.record.type.ArrayDataType;
import org.apache.nifi.serialization.record.type.ChoiceDataType;
import org.apache.nifi.serialization.record.type.DecimalDataType;
import org.apache.nifi.serialization.record.type.MapDataType;
import org.apache.nifi.serialization.record.type.RecordDataType;
import org.apache.nifi.serialization.record.util.DataTypeUtils;
import org.jspecify.annotations.Nullable;

/** A Record Writer drops, rounds and retypes what its schema does not fit, and says nothing. This finds that first. */
final class WriterFit {
    private static final Set<RecordFieldType> NUMBERS = Set.of(
            RecordFieldType.BYTE,
            RecordFieldType.SHORT,
            RecordFieldType.INT,
            RecordFieldType.LONG,
            RecordFieldType.BIGINT,
            RecordFieldType.FLOAT,
            RecordFieldType.DOUBLE,
            RecordFieldType.DECIMAL);

    /** Avro's writer holds a place for every field of every object in a record, also for those that it lacks. */
    private static final int MAX_CELLS = 1 << 25;

    private static final Pattern DATE_AND_TIME = Pattern.compile("\\d{4}-\\d\\d-\\d\\d[T ]\\d\\d:");
    private static final Pattern AVRO_NAME = Pattern.compile("[\\p{L}_][\\p{L}\\p{Nd}_]*");

    private final RecordSchema schema;
    private final boolean onlyCells;
    private final boolean avro;
    private long cells;

    WriterFit(RecordSchema schema, String mimeType) {
        this.schema = schema;
        this.onlyCells = mimeType.equals("text/csv");
        this.avro = mimeType.equals("application/avro-binary");
    }

    void check(Record record) {
        cells = 0;
        checkFields(record, schema, Location.ROOT);
    }

    /** A schema with no fields goes by each record's own. */
    private void checkFields(Record record, RecordSchema fields, Location at) {
        cells += fields.getFieldCount();
        if (cells > MAX_CELLS) {
            throw new FatalDataException(
                            ErrorKind.LIMIT,
                            "Each element of an array takes a cell for every field of the Record Writer's schema, and so the record would have more than "
                                    + MAX_CELLS
                                    + " cells, which is the limit. Divide the record first, or leave the writer unset to write JSON.")
                    .at(at);
        }
        for (String name : fields.getFieldCount() == 0 ? Set.<String>of() : record.getRawFieldNames()) {
            Location place = at.member(JsonString.of(name));
            RecordField field = fields.getField(name)
                    .orElseThrow(() -> new FatalDataException(
                                    ErrorKind.MISSING,
                                    "The Record Writer's schema lacks this field, so it would be lost. Let the writer inherit the record schema, add the field to its own, or remove the field first.")
                            .at(place));
            checkField(record.getValue(name), field, place);
        }
    }

    private void checkField(@Nullable Object value, RecordField field, Location at) {
        if (avro && !AVRO_NAME.matcher(field.getFieldName()).matches()) {
            throw new FatalDataException(
                            ErrorKind.MALFORMED,
                            "Avro takes no such name, so the Record Writer would rename the field. Rename keys with FlattenKeys, with Key Style set to Column Name.")
                    .at(at);
        }
        if (value == null && field.getDefaultValue() != null) {
            throw new FatalDataException(
                            ErrorKind.BAD_VALUE,
                            "The Record Writer would put its schema's default in place of this null. Take the default out of the schema, or remove the field where it is null.")
                    .at(at);
        }
        check(value, field.getDataType(), at);
    }

    private void check(@Nullable Object value, DataType offered, Location at) {
        if (value == null) {
            return;
        }
        DataType type =
                offered instanceof ChoiceDataType choice ? DataTypeUtils.chooseDataType(value, choice) : offered;
        if (type == null) {
            throw new FatalDataException(
                            ErrorKind.BAD_VALUE,
                            "None of the Record Writer's types for this field takes the value, so it would be lost. Let the writer inherit the record schema, or add a type in its own.")
                    .at(at);
        }
        if (value instanceof Record || value instanceof Object[]) {
            checkNested(value, type, at);
        } else if (value instanceof String text
                && offered instanceof ChoiceDataType choice
                && type.getFieldType() != RecordFieldType.STRING
                && choice.getPossibleSubTypes().contains(RecordFieldType.STRING.getDataType())) {
            throw new FatalDataException(
                            ErrorKind.BAD_VALUE,
                            "The field holds several kinds, so the Record Writer would turn the string "
                                    + Excerpts.quoted(text) + " into " + type
                                    + ". Give it one kind with the convert step of TransformJson.")
                    .at(at);
        } else if (losesPartOfATime(value, type)) {
            throw new FatalDataException(
                            ErrorKind.BAD_VALUE,
                            "The value has a date and a time of day, and the Record Writer's type "
                                    + type.getFieldType()
                                    + " holds only one of them. Make it a timestamp in the writer's schema, or cut the value with the date step of TransformJson.")
                    .at(at);
        } else if (numberIn(value, type, at)
                .filter(number -> !holds(type, number))
                .isPresent()) {
            throw new FatalDataException(
                            ErrorKind.BAD_VALUE,
                            "The Record Writer's type " + type + " cannot hold " + Excerpts.quoted(value.toString())
                                    + " exactly. Let the writer inherit the record schema, or widen the type in its own.")
                    .at(at);
        }
    }

    private void checkNested(Object value, DataType type, Location at) {
        if (onlyCells || type.getFieldType() == RecordFieldType.STRING) {
            throw new FatalDataException(
                            ErrorKind.BAD_VALUE,
                            value instanceof Byte[]
                                    ? "The Record Writer would write these bytes as text, which loses some. Choose another format, or remove the field first."
                                    : "The Record Writer takes only text here, and would write an object or an array in a form that nothing reads back. Use FlattenKeys, with Arrays set to Index or JSON String.")
                    .at(at);
        }
        if (value instanceof Record record
                && type instanceof RecordDataType nested
                && nested.getChildSchema() != null) {
            checkFields(record, nested.getChildSchema(), at);
        } else if (value instanceof Record record && type instanceof MapDataType map) {
            record.getRawFieldNames()
                    .forEach(name -> check(record.getValue(name), map.getValueType(), at.member(JsonString.of(name))));
        } else if (value instanceof Object[] elements && type instanceof ArrayDataType array) {
            for (int i = 0; i < elements.length; i++) {
                check(elements[i], array.getElementType(), at.element(i));
            }
        }
    }

    private static boolean losesPartOfATime(Object value, DataType type) {
        return (type.getFieldType() == RecordFieldType.DATE || type.getFieldType() == RecordFieldType.TIME)
                && (value instanceof Timestamp
                        || (value instanceof String text
                                && DATE_AND_TIME.matcher(text).lookingAt()));
    }

    /** A writer also parses text for a numeric type. */
    private static Optional<Number> numberIn(Object value, DataType type, Location at) {
        if (value instanceof String text && NUMBERS.contains(type.getFieldType())) {
            try {
                return Optional.ofNullable(JsonNumber.parse(text.strip())).map(JsonNumber::decimal);
            } catch (DataException e) {
                throw e.at(at);
            }
        }
        return value instanceof Number number ? Optional.of(number) : Optional.empty();
    }

    private static boolean holds(DataType type, Number number) {
        if (!(number instanceof BigDecimal) && !Double.isFinite(number.doubleValue())) {
            return type.getFieldType() == RecordFieldType.DOUBLE
                    || type.getFieldType() == RecordFieldType.FLOAT
                    || type.getFieldType() == RecordFieldType.STRING;
        }
        BigDecimal exact = new BigDecimal(number.toString());
        Number held = switch (type.getFieldType()) {
            case BYTE -> number.byteValue();
            case SHORT -> number.shortValue();
            case INT -> number.intValue();
            case LONG, DATE, TIME, TIMESTAMP -> number.longValue();
            case BIGINT -> exact.setScale(0, RoundingMode.DOWN);
            case FLOAT -> number.floatValue();
            case DOUBLE -> number.doubleValue();
            default ->
                type instanceof DecimalDataType decimal
                        ? exact.setScale(decimal.getScale(), RoundingMode.DOWN)
                        : number;
        };
        if ((held instanceof Double || held instanceof Float) && FloatingPoint.isPrintedAs(held.doubleValue(), exact)) {
            return true;
        }
        return held == number
                || ((held instanceof BigDecimal || Double.isFinite(held.doubleValue()))
                        && new BigDecimal(held.toString()).compareTo(exact) == 0);
    }
}
