package io.datatransform.core.schema;

import io.datatransform.core.record.JsonNumber;
import org.jspecify.annotations.Nullable;

/**
 * What the numbers at one place have needed so far.
 *
 * @param whole the most digits before the point
 * @param fraction the most digits after it, without zeros at the end
 * @param written the same, with those zeros
 */
public record NumberRange(boolean allLong, boolean allDouble, int whole, int fraction, int written)
        implements InferredType {
    public static final NumberRange NONE = new NumberRange(true, true, 0, 0, 0);

    /** Gives this itself if the number needs nothing new. */
    public NumberRange with(JsonNumber number) {
        JsonNumber.Digits digits = number.digits();
        NumberRange wider = new NumberRange(
                allLong && number.isPlainInteger() && (digits.whole() < 19 || number.exactLong() != null),
                allDouble && number.fitsDouble(),
                Math.max(whole, digits.whole()),
                Math.max(fraction, digits.fraction()),
                Math.max(written, digits.written()));
        return wider.allLong == allLong
                        && wider.allDouble == allDouble
                        && wider.whole == whole
                        && wider.fraction == fraction
                        && wider.written == written
                ? this
                : wider;
    }

    /** Whether the number, with this {@link JsonNumber#shortScale}, surely needs nothing new. */
    public boolean covers(JsonNumber number, int scale) {
        return scale >= 0
                && number.byteSize() <= JsonNumber.DOUBLE_DIGITS
                && scale <= fraction
                && (scale == 0 || !allLong)
                && number.byteSize() - scale - (scale > 0 ? 1 : 0) <= whole;
    }

    /** For NaN or an infinity, which have more digits than any decimal. */
    NumberRange withNonFinite() {
        return whole > ColumnType.MAX_PRECISION
                ? this
                : new NumberRange(false, allDouble, ColumnType.MAX_PRECISION + 1, fraction, written);
    }

    /** @return null if no type holds all of them exactly */
    public @Nullable ColumnType type() {
        if (allLong || allDouble) {
            return ColumnType.of(allLong ? ColumnType.Kind.BIGINT : ColumnType.Kind.DOUBLE);
        }
        int scale = Math.min(written, ColumnType.MAX_PRECISION - whole);
        return scale < fraction ? null : new ColumnType(ColumnType.Kind.DECIMAL, ColumnType.MAX_PRECISION, scale);
    }
}
