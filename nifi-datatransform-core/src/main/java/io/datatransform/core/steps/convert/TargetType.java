package io.datatransform.core.steps.convert;

import io.datatransform.core.net.IpAddresses;
import io.datatransform.core.record.DataException;
import io.datatransform.core.record.ErrorKind;
import io.datatransform.core.record.Excerpts;
import io.datatransform.core.record.JsonLiteral;
import io.datatransform.core.record.JsonNumber;
import io.datatransform.core.record.JsonNumber.Width;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.record.Value;
import java.math.BigInteger;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The types of the convert step. */
enum TargetType {
    INTEGER,
    LONG,
    FLOAT,
    DOUBLE,
    DECIMAL,
    STRING,
    BOOLEAN,
    IP,
    AUTO;

    private static final Pattern HEX = Pattern.compile("(-?)0x(\\p{XDigit}{1,16})");

    Value apply(Value given) {
        // The user has named another type, also where the text stays as it is.
        Value value = given.withType(null);
        if (value.isNull()) {
            return value;
        }
        if (this != STRING
                && this != IP
                && this != AUTO
                && value instanceof JsonString
                && value.text().isBlank()) {
            return JsonLiteral.NULL;
        }
        return switch (this) {
            case INTEGER -> whole(value, Integer.MIN_VALUE, Integer.MAX_VALUE, "long");
            case LONG -> whole(value, Long.MIN_VALUE, Long.MAX_VALUE, "decimal").withWidth(Width.LONG);
            case FLOAT -> fractional(value, Float.MAX_VALUE).withWidth(Width.FLOAT);
            case DOUBLE -> fractional(value, Double.MAX_VALUE).withWidth(null);
            case DECIMAL -> number(value).withWidth(null);
            case STRING -> value instanceof JsonString ? value : JsonString.of(value.text());
            case BOOLEAN -> require(truthOf(value), value, "true or false");
            case IP -> require(IpAddresses.isValid(value.text()) ? value : null, value, "an IPv4 or IPv6 address");
            case AUTO -> value instanceof JsonString ? guess(value) : value;
        };
    }

    private static JsonNumber whole(Value value, long least, long most, String wider) {
        JsonNumber number = number(value);
        Long exact = number.exactLong();
        if (exact != null && exact >= least && exact <= most) {
            return JsonNumber.of(exact);
        }
        throw new DataException(
                ErrorKind.BAD_VALUE,
                Excerpts.quoted(value.text())
                        + (number.decimal().stripTrailingZeros().scale() > 0
                                ? " is not a whole number, and nothing is rounded. Convert it to decimal."
                                : " is outside the range " + least + " to " + most + ". Convert it to " + wider + "."));
    }

    /** A whole number gets ".0" as in Elasticsearch, so that whoever infers a type sees a fraction. */
    private static JsonNumber fractional(Value value, double most) {
        JsonNumber number = number(value);
        if (Math.abs(Double.parseDouble(number.text())) > most) {
            throw new DataException(
                    ErrorKind.BAD_VALUE,
                    Excerpts.quoted(value.text()) + " is too large for this type. Convert it to decimal.");
        }
        return number.isPlainInteger() ? JsonNumber.ofCheckedJson(number.text() + ".0") : number;
    }

    private static JsonNumber number(Value value) {
        return value instanceof JsonNumber number ? number : require(numberOf(value), value, "a number");
    }

    private static Value guess(Value text) {
        Value truth = truthOf(text);
        if (truth != null) {
            return truth;
        }
        JsonNumber number = numberOf(text);
        if (number == null) {
            return text;
        }
        boolean isFloat = !number.isPlainInteger() && Math.abs(number.nearestDouble()) <= Float.MAX_VALUE;
        return isFloat ? number.withWidth(Width.FLOAT) : number;
    }

    private static @Nullable JsonNumber numberOf(Value value) {
        String text = value.text().strip();
        JsonNumber number = JsonNumber.parse(text);
        if (number != null) {
            return number;
        }
        Matcher hex = HEX.matcher(text);
        return hex.matches()
                ? JsonNumber.ofCheckedJson(new BigInteger(hex.group(1) + hex.group(2), 16).toString())
                : null;
    }

    private static @Nullable Value truthOf(Value value) {
        String text = value.text().strip();
        return text.equalsIgnoreCase("true")
                ? JsonLiteral.TRUE
                : text.equalsIgnoreCase("false") ? JsonLiteral.FALSE : null;
    }

    private static <T> T require(@Nullable T converted, Value value, String wanted) {
        if (converted == null) {
            throw new DataException(
                    ErrorKind.BAD_VALUE,
                    "Found " + Excerpts.described(value) + " where " + wanted
                            + " should be. Fix it first with gsub or null_if, or give the step an on_failure.");
        }
        return converted;
    }
}
