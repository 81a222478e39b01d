package io.datatransform.core.format.parquet;

import io.datatransform.core.io.Spool;
import io.datatransform.core.record.DataException;
import io.datatransform.core.record.JsonArray;
import io.datatransform.core.record.JsonLiteral;
import io.datatransform.core.record.JsonNumber;
import io.datatransform.core.record.JsonObject;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.record.Location;
import io.datatransform.core.record.Value;
import io.datatransform.core.schema.CarriedColumn;
import io.datatransform.core.schema.ColumnType;
import io.datatransform.core.schema.Inference;
import io.datatransform.core.schema.InferredType;
import io.datatransform.core.schema.IsoText;
import io.datatransform.core.schema.NumberRange;
import io.datatransform.core.schema.Struct;

/**
 * Writes a record in the form in which it waits for its file, which needs no parsing and holds no names. Each value is a
 * tag and what that calls for. A field is named by its position in its struct, which later records never change.
 */
public final class RowEncoder {
    static final byte NULL = 0;
    static final byte FALSE = 1;
    static final byte TRUE = 2;

    /** A length, and so many bytes: text in UTF-8. */
    static final byte BYTES = 3;

    /** A byte for the digits after the point, and a long for all digits. A date or a time is a whole number. */
    static final byte SHORT_NUMBER = 4;

    /** A length, and the number as text. */
    static final byte LONG_NUMBER = 5;

    /** A count, and so many values. */
    static final byte LIST = 6;

    /** Positions, each with its value, and then {@link #END}. */
    static final byte STRUCT = 7;

    /** A count, and so many keys, each with its value. */
    static final byte MAP = 8;

    static final int END = -1;

    private final PlainBytes row = new PlainBytes();

    /** Whether the record under way is known to fit its type. */
    private boolean trusted;

    /**
     * Most records need nothing new of the type, and this finds that out on the way.
     *
     * @return false if the record must first be shown to {@link Inference}
     */
    public boolean tryToEncode(Value record, Struct type) {
        row.truncate(0);
        trusted = false;
        try {
            return record instanceof JsonObject object && add(object, type);
        } catch (DataException e) {
            // The inference names its place.
            return false;
        }
    }

    /** @param type has been widened to hold the record */
    public void encode(Value record, Struct type) {
        row.truncate(0);
        trusted = true;
        if (!add(record, type)) {
            throw new IllegalStateException("The type was not widened for the record");
        }
    }

    /** Hands on the record that was encoded last. */
    public void addTo(Spool.Bucket bucket) {
        bucket.write(row.bytes(), row.size());
    }

    private boolean add(Value value, InferredType type) {
        if (value.isNull()) {
            row.addByte(NULL);
            return trusted || value.type() == null;
        }
        if (type instanceof InferredType.Scalar scalar) {
            return add(value, scalar);
        }
        if (value instanceof JsonObject object) {
            return type instanceof InferredType.MapOf map
                    ? add(object, map)
                    : type instanceof Struct struct && add(object, struct);
        }
        if (value instanceof JsonArray array) {
            return type instanceof InferredType.ListOf list && add(array, list.element());
        }
        if (value instanceof JsonNumber number) {
            int scale = add(number);
            return trusted || (type instanceof NumberRange numbers && numbers.covers(number, scale));
        }
        addScalar(value);
        return trusted
                || (type instanceof CarriedColumn carried && value instanceof JsonString text && carried.covers(text));
    }

    private boolean add(Value value, InferredType.Scalar type) {
        ColumnType column = type.type();
        switch (column.kind()) {
            case DATE -> addShort(0, IsoText.epochDay(value));
            case TIMESTAMP -> addShort(0, IsoText.epochMicros(value));
            default -> {
                if (!trusted && type.basis() != InferredType.Basis.USER && !column.isKindOf(value)) {
                    return false;
                }
                Value converted = column.convert(value);
                addScalar(converted);
                return !(converted instanceof JsonString string) || string.isUnicode();
            }
        }
        return true;
    }

    private void addScalar(Value value) {
        if (value instanceof JsonString string) {
            row.addByte(BYTES);
            row.addWithLength(string);
        } else if (value instanceof JsonNumber number) {
            add(number);
        } else {
            row.addByte(value == JsonLiteral.TRUE ? TRUE : FALSE);
        }
    }

    private boolean add(JsonArray array, InferredType element) {
        row.addByte(LIST);
        row.addInt(array.size());
        for (int i = 0; i < array.size(); i++) {
            if (!add(array.get(i), element)) {
                return false;
            }
        }
        return true;
    }

    private boolean add(JsonObject object, InferredType.MapOf map) {
        if (!trusted) {
            object.requireUniqueKeys(Location.ROOT);
        }
        row.addByte(MAP);
        row.addInt(object.size());
        for (int i = 0; i < object.size(); i++) {
            addScalar(object.key(i));
            if (!object.key(i).isUnicode() || !add(object.value(i), map.value())) {
                return false;
            }
        }
        return true;
    }

    private boolean add(JsonObject object, Struct struct) {
        int[] positions = struct.positionsOf(object);
        if (positions == null) {
            return false;
        }
        row.addByte(STRUCT);
        for (int i = 0; i < positions.length; i++) {
            Value value = object.value(i);
            InferredType member = struct.typeAt(positions[i]);
            if (value.isNull()) {
                if (!trusted && value.type() != null) {
                    return false;
                }
            } else {
                row.addInt(positions[i]);
                if (!add(value, member)) {
                    return false;
                }
            }
        }
        row.addInt(END);
        return true;
    }

    /** @return its {@link JsonNumber#shortScale} */
    private int add(JsonNumber number) {
        int scale = number.shortScale();
        if (scale >= 0) {
            addShort(scale, number.unscaled());
        } else {
            row.addByte(LONG_NUMBER);
            row.addWithLength(number.toJsonBytes());
        }
        return scale;
    }

    private void addShort(int scale, long digits) {
        row.addByte(SHORT_NUMBER);
        row.addByte(scale);
        row.addLong(digits);
    }
}
