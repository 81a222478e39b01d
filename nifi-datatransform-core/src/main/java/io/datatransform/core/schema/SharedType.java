package io.datatransform.core.schema;

import io.datatransform.core.record.JsonLiteral;
import io.datatransform.core.record.Value;
import io.datatransform.core.record.ValueType;
import org.jspecify.annotations.Nullable;

/**
 * The type that all values at one place have carried so far. That of a null counts only while there are no others. A
 * later value without a type leaves it as it is if it fits.
 *
 * @param hasValues whether any was not null
 */
public record SharedType(@Nullable ValueType type, boolean hasValues) {
    public static final SharedType NONE = new SharedType(null, false);

    private static final ColumnType BOOLEAN = ColumnType.of(ColumnType.Kind.BOOLEAN);

    /** Gives this itself if the value changes nothing. */
    public SharedType with(Value value) {
        if (value.isNull()) {
            return hasValues || type != null || value.type() == null ? this : new SharedType(value.type(), false);
        }
        ValueType own = value instanceof JsonLiteral ? BOOLEAN : value.type();
        if (!hasValues) {
            return new SharedType(own, true);
        }
        boolean kept = type == null || type == own || (own == null ? type.fits(value) : type.equals(own));
        return kept ? this : new SharedType(null, true);
    }

    public @Nullable ColumnType column() {
        return type instanceof CarriedType carried ? carried.column() : null;
    }
}
