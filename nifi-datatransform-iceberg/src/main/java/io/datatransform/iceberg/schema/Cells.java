package io.datatransform.iceberg.schema;

import static java.util.Objects.requireNonNull;

import io.datatransform.core.record.DataException;
import io.datatransform.core.record.ErrorKind;
import io.datatransform.core.record.Excerpts;
import io.datatransform.core.record.JsonLiteral;
import io.datatransform.core.record.JsonNumber;
import io.datatransform.core.record.Value;
import io.datatransform.core.schema.ColumnType;
import io.datatransform.core.schema.FloatingPoint;
import io.datatransform.core.schema.IsoText;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.ByteBuffer;
import java.time.DateTimeException;
import java.time.LocalTime;
import java.util.HexFormat;
import java.util.UUID;
import java.util.regex.Pattern;
import org.apache.iceberg.types.Type;
import org.apache.iceberg.types.Types;
import org.jspecify.annotations.Nullable;

/** Values as Iceberg holds them. */
public final class Cells {
    private static final Pattern UUID_TEXT = Pattern.compile("\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}");
    private static final int NANOS_PER_MICRO = 1000;

    private Cells() {}

    /**
     * @param value not null
     * @throws DataException unless the type holds it
     */
    public static Object of(Value value, Type type) {
        return switch (type.typeId()) {
            case DATE -> IsoText.epochDay(value);
            case TIMESTAMP -> IsoText.epochMicros(value);
            case TIME -> time(value);
            case UUID -> uuid(value);
            case BINARY, FIXED -> bytes(value, type);
            default -> converted(value, type);
        };
    }

    /** The same for equal values, and for no others. */
    public static String text(@Nullable Object cell) {
        return cell == null
                ? ""
                : "=" + (cell instanceof ByteBuffer bytes ? HexFormat.of().formatHex(bytes.array()) : cell);
    }

    /** @return the narrowest type that holds both the value and all of this type */
    static Type holding(Value value, Type type) {
        Object cell = of(value, Columns.widest(type));
        if (type instanceof Types.DecimalType decimal) {
            int digits = ((BigDecimal) cell).precision();
            return digits > decimal.precision() ? Types.DecimalType.of(digits, decimal.scale()) : type;
        }
        boolean fits = switch (type.typeId()) {
            case INTEGER -> ((Long) cell).intValue() == (Long) cell;
            case FLOAT -> isFloat((Double) cell);
            default -> true;
        };
        return fits ? type : Columns.widest(type);
    }

    /** Whether a float is this number, or is written as it. */
    private static boolean isFloat(double number) {
        float nearest = (float) number;
        if (nearest == number || Double.isNaN(number)) {
            return true;
        }
        BigDecimal written = FloatingPoint.shortest(number);
        return Float.isFinite(nearest)
                && new BigDecimal(nearest)
                                .round(new MathContext(
                                        written.stripTrailingZeros().precision()))
                                .compareTo(written)
                        == 0;
    }

    private static Object converted(Value value, Type type) {
        ColumnType column = Columns.scalar(type);
        if (column == null) {
            throw unwritable(type);
        }
        Value converted = column.convert(value);
        return switch (column.kind()) {
            case INT, BIGINT -> requireNonNull(((JsonNumber) converted).exactLong());
            case DOUBLE -> Double.parseDouble(converted.text());
            case DECIMAL -> ((JsonNumber) converted).decimal().setScale(column.scale());
            case BOOLEAN -> converted == JsonLiteral.TRUE;
            default -> converted.text();
        };
    }

    static DataException unwritable(Type type) {
        return new DataException(
                ErrorKind.BAD_VALUE,
                "The table's column is of type " + type
                        + ", which cannot be written. Remove or rename the field in a pipeline.");
    }

    private static long time(Value value) {
        try {
            long nanos = LocalTime.parse(value.text()).toNanoOfDay();
            if (nanos % NANOS_PER_MICRO != 0) {
                throw misfit(value, "time", "text such as 09:30:00, with up to six more digits");
            }
            return nanos / NANOS_PER_MICRO;
        } catch (DateTimeException e) {
            throw misfit(value, "time", "text such as 09:30:00");
        }
    }

    private static UUID uuid(Value value) {
        if (!UUID_TEXT.matcher(value.text()).matches()) {
            throw misfit(value, "uuid", "32 hexadecimal digits in five groups");
        }
        return UUID.fromString(value.text());
    }

    private static ByteBuffer bytes(Value value, Type type) {
        byte[] bytes = ColumnType.of(ColumnType.Kind.BINARY).bytes(value);
        if (type instanceof Types.FixedType fixed && bytes.length != fixed.length()) {
            throw misfit(value, type.toString(), fixed.length() + " bytes in Base64");
        }
        return ByteBuffer.wrap(bytes);
    }

    private static DataException misfit(Value value, String type, String wanted) {
        return new DataException(
                ErrorKind.BAD_VALUE,
                "The table's column of type " + type + " takes " + wanted + ", and cannot hold "
                        + Excerpts.described(value) + ". Fix the value in a pipeline.");
    }
}
