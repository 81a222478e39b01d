package io.datatransform.core.schema;

import io.datatransform.core.record.JsonNumber;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.record.Value;
import org.jspecify.annotations.Nullable;

/**
 * A place whose values have all come with one type, or were detected to have it, and fit it.
 *
 * @param numbers what they would need without it
 */
public record CarriedColumn(ColumnType type, SharedType shared, NumberRange numbers) implements InferredType {
    /**
     * @return null if the value has no type in common with those before it, or does not fit it
     */
    static @Nullable CarriedColumn of(@Nullable CarriedColumn before, Value value) {
        SharedType shared = (before == null ? SharedType.NONE : before.shared).with(value);
        ColumnType type = shared.column();
        if (type == null || !type.fits(value)) {
            return null;
        }
        NumberRange known = before == null ? NumberRange.NONE : before.numbers;
        NumberRange numbers = value instanceof JsonNumber number
                ? known.with(number)
                : type.isNumber() && !value.isNull() ? known.withNonFinite() : known;
        return before != null && shared == before.shared && numbers == known
                ? before
                : new CarriedColumn(type, shared, numbers);
    }

    /** Whether it is sure that the value changes nothing. Meant for the text of dates and times. */
    public boolean covers(JsonString text) {
        return shared.hasValues() && text.type() == null && !type.isNumber() && text.isUnicode() && type.fits(text);
    }

    /** What the same values would have given without their type. */
    public InferredType inferred() {
        if (!shared.hasValues()) {
            return Unknown.INSTANCE;
        }
        return type.isNumber()
                ? numbers
                : new Scalar(type.kind() == ColumnType.Kind.BOOLEAN ? type : ColumnType.STRING, Basis.RECORDS);
    }
}
