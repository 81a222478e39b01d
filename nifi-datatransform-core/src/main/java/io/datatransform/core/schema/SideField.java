package io.datatransform.core.schema;

import io.datatransform.core.record.JsonArray;
import io.datatransform.core.record.JsonNumber;
import io.datatransform.core.record.JsonObject;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.record.Value;
import java.util.Locale;

/** A field beside another, for values that the other cannot hold. Its name says its type. */
enum SideField {
    STRING(ColumnType.Kind.STRING),
    BOOLEAN(ColumnType.Kind.BOOLEAN),
    BIGINT(ColumnType.Kind.BIGINT),
    DOUBLE(ColumnType.Kind.DOUBLE),
    DECIMAL(new NumberRange(false, false, 0, 0, 0)),
    ARRAY(InferredType.Unknown.INSTANCE),
    STRUCT(Struct.EMPTY),
    MAP(new InferredType.MapOf(InferredType.Unknown.INSTANCE)),
    /** Takes the JSON text of any value. */
    JSON(ColumnType.Kind.STRING);

    private final InferredType start;
    private final String suffix = "__" + name().toLowerCase(Locale.ROOT);

    SideField(InferredType start) {
        this.start = start;
    }

    SideField(ColumnType.Kind kind) {
        this(new InferredType.Scalar(ColumnType.of(kind), InferredType.Basis.RECORDS));
    }

    /** @param value not null */
    static SideField of(Value value) {
        if (value instanceof JsonNumber number) {
            if (number.isPlainInteger()) {
                return number.exactLong() == null ? DECIMAL : BIGINT;
            }
            return number.fitsDouble() ? DOUBLE : DECIMAL;
        }
        if (value instanceof JsonObject object) {
            return DataKeys.areMostOf(object) ? MAP : STRUCT;
        }
        return value instanceof JsonArray ? ARRAY : value instanceof JsonString ? STRING : BOOLEAN;
    }

    JsonString beside(JsonString name) {
        return JsonString.of(name.text() + suffix);
    }

    /** Its shape before its first value. */
    InferredType start() {
        return start;
    }
}
