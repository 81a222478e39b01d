package io.datatransform.core.script;

import io.datatransform.core.record.JsonNumber;
import io.datatransform.core.record.Value;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import org.jspecify.annotations.Nullable;

/** Exact arithmetic. As in Painless, a number is whole or a fraction by how it is written: 7 / 2 is 3, and 7.0 / 2 is 3.5. */
final class Arithmetic {
    private static final int SURE_LONG_LENGTH = 18;

    private Arithmetic() {}

    static int compare(JsonNumber a, JsonNumber b) {
        if (isSurelyLong(a) && isSurelyLong(b)) {
            return Long.compare(Long.parseLong(a.text()), Long.parseLong(b.text()));
        }
        return a.decimal().compareTo(b.decimal());
    }

    /** @throws ArithmeticException on a division by zero */
    static JsonNumber reckon(JsonNumber left, String operator, JsonNumber right) {
        BigDecimal a = left.decimal();
        BigDecimal b = right.decimal();
        boolean whole = left.isPlainInteger() && right.isPlainInteger();
        BigDecimal result = switch (operator) {
            case "+" -> a.add(b);
            case "-" -> a.subtract(b);
            case "*" -> a.multiply(b);
            case "%" -> a.remainder(b);
            default -> whole ? a.divide(b, 0, RoundingMode.DOWN) : a.divide(b, MathContext.DECIMAL128);
        };
        JsonNumber number = JsonNumber.ofCheckedJson(result.toString());
        return whole ? number : asFraction(number);
    }

    static JsonNumber negated(JsonNumber number) {
        String digits = number.text();
        if (digits.equals("0")) {
            return number;
        }
        return JsonNumber.ofCheckedJson(digits.startsWith("-") ? digits.substring(1) : "-" + digits);
    }

    static JsonNumber asFraction(JsonNumber number) {
        return number.isPlainInteger() ? JsonNumber.ofCheckedJson(number + ".0") : number;
    }

    /** Null unless it is written as a whole number and fits 32 bits. */
    static @Nullable Integer asInt(@Nullable Value value) {
        if (!(value instanceof JsonNumber number) || !isSurelyLong(number)) {
            return null;
        }
        long whole = Long.parseLong(number.text());
        return whole == (int) whole ? Integer.valueOf((int) whole) : null;
    }

    static boolean fitsLong(JsonNumber number) {
        return number.isPlainInteger() && number.byteSize() <= SURE_LONG_LENGTH + 2 && number.exactLong() != null;
    }

    private static boolean isSurelyLong(JsonNumber number) {
        return number.byteSize() <= SURE_LONG_LENGTH && number.isPlainInteger();
    }
}
