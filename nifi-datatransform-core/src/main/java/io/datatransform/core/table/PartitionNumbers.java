package io.datatransform.core.table;

import io.datatransform.core.record.DataException;
import io.datatransform.core.record.ErrorKind;
import io.datatransform.core.record.JsonNumber;
import io.datatransform.core.record.Setting;
import io.datatransform.core.schema.ColumnType;
import io.datatransform.core.schema.FloatingPoint;
import io.datatransform.core.schema.InferredType;

/**
 * How a table's folders spell the values of a numeric partition column. A catalog takes one folder for each value and
 * would never see a second, so each value has one spelling, and a table keeps the way that it began with.
 */
public enum PartitionNumbers {
    /** A decimal has all digits of its scale, and a double the fewest that tell it from others. */
    BY_TYPE,
    /** No zeros at the end of a fraction. Tables whose state names no spelling have such folders. */
    TRIMMED;

    /** A double tells apart all decimals of this many digits, so such a one is its shortest spelling. */
    private static final int DOUBLE_DIGITS = 15;

    /** @throws DataException if digits would go, and the user has not said that the field is a quantity */
    String of(JsonNumber number, InferredType.Scalar column) {
        JsonNumber spelled = this == TRIMMED ? number.canonical() : byType(number, column.type());
        JsonNumber.Digits digits = number.digits();
        if (column.basis() == InferredType.Basis.TABLE
                && digits.fraction() > 0
                && digits.written()
                        > Math.max(digits.fraction(), spelled.digits().written())) {
            throw new DataException(
                    ErrorKind.AMBIGUOUS,
                    "The table's partition column is " + column.type()
                            + ", so the folder's name would lose the zeros at the end of this number. If they do not matter, repeat that type in "
                            + Setting.COLUMN_TYPES + ". If they do, as in a month or a version, use a new "
                            + Setting.TABLE_NAME + ".");
        }
        return spelled.text();
    }

    private static JsonNumber byType(JsonNumber number, ColumnType type) {
        if (type.kind() == ColumnType.Kind.DECIMAL) {
            return JsonNumber.ofCheckedJson(
                    number.decimal().setScale(type.scale()).toPlainString());
        }
        JsonNumber trimmed = number.canonical();
        return type.kind() == ColumnType.Kind.DOUBLE && trimmed.byteSize() > DOUBLE_DIGITS
                ? JsonNumber.ofCheckedJson(
                        FloatingPoint.shortest(number.nearestDouble()).toPlainString())
                : trimmed;
    }
}
