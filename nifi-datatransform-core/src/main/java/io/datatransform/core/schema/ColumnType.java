package io.datatransform.core.schema;

import io.datatransform.core.record.ConfigException;
import io.datatransform.core.record.DataException;
import io.datatransform.core.record.ErrorKind;
import io.datatransform.core.record.Excerpts;
import io.datatransform.core.record.JsonLiteral;
import io.datatransform.core.record.JsonNumber;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.record.Setting;
import io.datatransform.core.record.Value;
import java.util.Base64;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The type of a column that is neither a struct, a list nor a map. Only a decimal has a precision and a scale. */
public record ColumnType(Kind kind, int precision, int scale) implements CarriedType {
    public static final int MAX_PRECISION = 38;
    public static final ColumnType STRING = of(Kind.STRING);

    private static final Pattern DECIMAL = Pattern.compile("(?:decimal|numeric)\\((\\d{1,3})(?:,(\\d{1,3}))?\\)");
    private static final Map<String, Kind> NAMES = Map.of(
            "string",
            Kind.STRING,
            "boolean",
            Kind.BOOLEAN,
            "int",
            Kind.INT,
            "integer",
            Kind.INT,
            "bigint",
            Kind.BIGINT,
            "long",
            Kind.BIGINT,
            "double",
            Kind.DOUBLE,
            "date",
            Kind.DATE,
            "timestamp",
            Kind.TIMESTAMP,
            "binary",
            Kind.BINARY);

    public enum Kind {
        STRING,
        BOOLEAN,
        INT,
        BIGINT,
        DOUBLE,
        DECIMAL,
        DATE,
        TIMESTAMP,
        /** Bytes, which are Base64 in JSON. */
        BINARY
    }

    public static ColumnType of(Kind kind) {
        return new ColumnType(kind, 0, 0);
    }

    public static ColumnType parse(String typed) {
        String text = typed.replaceAll("\\s", "").toLowerCase(Locale.ROOT);
        Kind kind = NAMES.get(text);
        if (kind != null) {
            return of(kind);
        }
        Matcher decimal = DECIMAL.matcher(text);
        if (!decimal.matches()) {
            throw new ConfigException(
                    "There is no type " + Excerpts.quoted(typed.strip())
                            + ". The types are string, boolean, int, bigint, double, decimal(p,s) as in decimal(12,2), date, timestamp, binary, array<T> and map<string,T>.");
        }
        int precision = Integer.parseInt(decimal.group(1));
        int scale = Integer.parseInt(Objects.requireNonNullElse(decimal.group(2), "0"));
        ColumnType type = decimal(precision, scale);
        if (type == null) {
            throw new ConfigException("In " + Excerpts.quoted(typed.strip()) + " the precision must be from 1 to "
                    + MAX_PRECISION + ", and the scale no more than it.");
        }
        return type;
    }

    /** @return null if a decimal column cannot have them */
    public static @Nullable ColumnType decimal(int precision, int scale) {
        return precision < 1 || precision > MAX_PRECISION || scale < 0 || scale > precision
                ? null
                : new ColumnType(Kind.DECIMAL, precision, scale);
    }

    @Override
    public ColumnType column() {
        return this;
    }

    /** Whether it holds the value exactly, and as the JSON kind that it is. */
    @Override
    public boolean fits(Value value) {
        try {
            return value.isNull() || (isKindOf(value) && convert(value) == value);
        } catch (DataException e) {
            return false;
        }
    }

    /** @throws DataException unless the value is Base64 */
    public byte[] bytes(Value value) {
        if (!(value instanceof JsonString string)) {
            throw misfit(value);
        }
        try {
            return Base64.getDecoder().decode(string.utf8());
        } catch (IllegalArgumentException e) {
            throw misfit(value);
        }
    }

    public boolean isNumber() {
        return kind == Kind.INT || kind == Kind.BIGINT || kind == Kind.DOUBLE || kind == Kind.DECIMAL;
    }

    /** Whether the value is of the JSON kind that this type is written in, so that nothing has to be retyped. */
    public boolean isKindOf(Value value) {
        return isNumber()
                ? value instanceof JsonNumber || isNonFinite(value)
                : kind == Kind.BOOLEAN ? value instanceof JsonLiteral : value instanceof JsonString;
    }

    /**
     * The value in this type's JSON kind: any value has a text, and text may hold a number or a boolean.
     *
     * @param value not null
     * @throws DataException unless the type holds it exactly
     */
    public Value convert(Value value) {
        switch (kind) {
            case STRING -> {
                return value instanceof JsonString
                        ? value
                        : JsonString.of(value.type() instanceof CellText cell ? cell.text() : value.text());
            }
            case BOOLEAN -> {
                if (value instanceof JsonLiteral && !value.isNull()) {
                    return value;
                }
                String text = value.text().strip();
                if (!text.equalsIgnoreCase("true") && !text.equalsIgnoreCase("false")) {
                    throw misfit(value);
                }
                return JsonLiteral.of(text.equalsIgnoreCase("true"));
            }
            case DATE -> IsoText.epochDay(value);
            case TIMESTAMP -> IsoText.epochMicros(value);
            case BINARY -> bytes(value);
            default -> {
                return isNonFinite(value) ? value : number(value);
            }
        }
        return value;
    }

    @Override
    public String toString() {
        return kind == Kind.DECIMAL
                ? "decimal(" + precision + "," + scale + ")"
                : kind.name().toLowerCase(Locale.ROOT);
    }

    private boolean isNonFinite(Value value) {
        return kind == Kind.DOUBLE && value instanceof JsonString && FloatingPoint.isNonFinite(value.text());
    }

    private JsonNumber number(Value value) {
        JsonNumber number = value instanceof JsonNumber same
                ? same
                : JsonNumber.parse(value.text().strip());
        if (number == null || !holds(number)) {
            throw misfit(value);
        }
        return number;
    }

    private boolean holds(JsonNumber number) {
        if (kind == Kind.DOUBLE) {
            return number.fitsDouble() || FloatingPoint.isPrintedAs(number.nearestDouble(), number.decimal());
        }
        if (kind == Kind.DECIMAL) {
            JsonNumber.Digits digits = number.digits();
            return digits.whole() <= precision - scale && digits.fraction() <= scale;
        }
        Long exact = number.exactLong();
        return exact != null && (kind == Kind.BIGINT || exact == exact.intValue());
    }

    private DataException misfit(Value value) {
        return new DataException(
                ErrorKind.BAD_VALUE,
                "A column of type " + this + " cannot hold " + Excerpts.described(value)
                        + ", and nothing is rounded or set to null. Fix the value, or give a new column another type in "
                        + Setting.COLUMN_TYPES + ".");
    }
}
