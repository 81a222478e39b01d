package io.datatransform.core.format.parquet;

import io.datatransform.core.io.Spool;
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

    static final int END = -1;

    private final PlainBytes row = new PlainBytes();

    /** @param type has been widened to hold the record */
    public void addTo(Spool.Bucket bucket, Value record, Struct type) {
        row.truncate(0);
        add(record, type);
        bucket.write(row.bytes(), row.size());
    }

    private void add(Value given, InferredType type) {
        Value value = given;
        if (type instanceof InferredType.Scalar scalar && !value.isNull()) {
            ColumnType column = scalar.type();
            switch (column.kind()) {
                case DATE -> {
                    addShort(0, IsoText.epochDay(value));
                    return;
                }
                case TIMESTAMP -> {
                    addShort(0, IsoText.epochMicros(value));
                    return;
                }
                default -> value = column.isKindOf(value) ? value : column.convert(value);
            }
        }
        if (value instanceof JsonString string) {
            row.addByte(BYTES);
            row.addWithLength(string);
        } else if (value instanceof JsonNumber number) {
            add(number);
        } else if (value instanceof JsonObject object) {
            add(object, (Struct) type);
        } else if (value instanceof JsonArray array) {
            row.addByte(LIST);
            row.addInt(array.size());
            for (int i = 0; i < array.size(); i++) {
                add(array.get(i), ((InferredType.ListOf) type).element());
            }
        } else {
            row.addByte(value.isNull() ? NULL : value == JsonLiteral.TRUE ? TRUE : FALSE);
        }
    }

    private void add(JsonObject object, Struct struct) {
        row.addByte(STRUCT);
        int position = -1;
        for (int i = 0; i < object.size(); i++) {
            position = struct.indexOf(object.key(i), position + 1);
            InferredType member = struct.members().get(position).shape();
            // A table's struct that lacks the field has let it pass, as it holds nothing but nulls.
            if (!object.value(i).isNull() && member != InferredType.Unknown.INSTANCE) {
                row.addInt(position);
                add(object.value(i), member);
            }
        }
        row.addInt(END);
    }

    private void add(JsonNumber number) {
        int scale = number.shortScale();
        if (scale >= 0) {
            addShort(scale, number.unscaled());
        } else {
            row.addByte(LONG_NUMBER);
            row.addWithLength(number.toJsonBytes());
        }
    }

    private void addShort(int scale, long digits) {
        row.addByte(SHORT_NUMBER);
        row.addByte(scale);
        row.addLong(digits);
    }
}
