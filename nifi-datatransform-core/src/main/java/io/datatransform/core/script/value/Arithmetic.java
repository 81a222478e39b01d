package io.datatransform.core.script.value;

import io.datatransform.core.record.JsonNumber;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import org.jspecify.annotations.Nullable;

/**
 * Exact arithmetic. A whole number is an Integer, a Long or a BigInteger, and takes the next of these where Java would
 * overflow. As in Painless, 7 / 2 is 3, and 7.0 / 2 is 3.5.
 */
public final class Arithmetic {
    /** Work on more digits takes quadratic time or worse. */
    public static final int MAX_DIGITS = 1000;

    private static final int DIVISION_STEPS = 300;

    private Arithmetic() {}

    static Number read(JsonNumber number, Meter meter) {
        if (number.width() == JsonNumber.Width.LONG) {
            return Long.valueOf(number.text());
        }
        if (number.shortScale() == 0) {
            return narrowest(number.unscaled());
        }
        meter.step(number.byteSize());
        return of(number);
    }

    public static Number of(JsonNumber number) {
        if (!number.isPlainInteger() || number.byteSize() > MAX_DIGITS) {
            return new Decimal(number);
        }
        return narrowest(new BigInteger(number.text()));
    }

    public static Number narrowest(BigInteger whole) {
        return whole.bitLength() < Long.SIZE ? narrowest(whole.longValue()) : whole;
    }

    static Number narrowest(long whole) {
        return whole == (int) whole ? (Number) (int) whole : (Number) whole;
    }

    /** Whether it is an Integer or a Long. */
    static boolean isSmall(@Nullable Object value) {
        return value instanceof Integer || value instanceof Long;
    }

    public static boolean isWhole(@Nullable Object value) {
        return isSmall(value) || value instanceof BigInteger;
    }

    /** A character counts as its code. Null if it is no number. */
    public static @Nullable Number asNumber(@Nullable Object value) {
        if (value instanceof Character character) {
            return (int) character;
        }
        return value instanceof Number number ? number : null;
    }

    public static Number operand(@Nullable Object value, int position, String operator) {
        Number number = asNumber(value);
        if (number == null) {
            String remedy = value instanceof String
                    ? "Read it with Long.parseLong(…) or Double.parseDouble(…), or order strings with compareTo."
                    : "Test it first with instanceof Number.";
            throw ScriptError.unfit(position, value, "but " + operator + " needs numbers. " + remedy);
        }
        return number;
    }

    public static BigDecimal exact(Number number) {
        if (number instanceof Decimal decimal) {
            return decimal.exact();
        } else if (number instanceof BigDecimal decimal) {
            return decimal;
        } else if (number instanceof BigInteger whole) {
            return new BigDecimal(whole);
        } else if (number instanceof Double) {
            throw ScriptError.of(
                    NumberFormatException.class, "A number is " + number + ". Test it first with Double.isFinite.");
        }
        return BigDecimal.valueOf(number.longValue());
    }

    /** The same value as a {@code double}. */
    public static Number fraction(Number number) {
        return number instanceof Decimal || number instanceof Double ? number : Decimal.of(exact(number));
    }

    public static BigDecimal bounded(BigDecimal number) {
        if (number.precision() > 2 * MAX_DIGITS || Math.abs((long) number.scale()) > 2 * MAX_DIGITS) {
            throw tooManyDigits();
        }
        return number;
    }

    public static ScriptError tooManyDigits() {
        return ScriptError.limit(
                "A number would have more than " + 2 * MAX_DIGITS
                        + " digits, which is the limit. Numbers are exact: round with Math.round, or with a cast such as (double).");
    }

    /** NaN is above all others, as in {@link Double#compare}. */
    public static int compare(Number a, Number b) {
        if (isSmall(a) && isSmall(b)) {
            return Long.compare(a.longValue(), b.longValue());
        }
        if (a instanceof Double || b instanceof Double) {
            return Double.compare(a instanceof Double ? a.doubleValue() : 0, b instanceof Double ? b.doubleValue() : 0);
        }
        return exact(a).compareTo(exact(b));
    }

    public static boolean isNaN(Number number) {
        return number instanceof Double special && special.isNaN();
    }

    public static Number negated(Number number, Meter meter) {
        return number instanceof Decimal decimal ? decimal.negated() : calculate(0, '-', number, meter);
    }

    /** @param operator one of {@code + - * / %} */
    public static Number calculate(Number a, char operator, Number b, Meter meter) {
        if ((operator == '/' || operator == '%') && compare(b, 0) == 0) {
            throw ScriptError.unfit(
                            ArithmeticException.class,
                            1,
                            b,
                            "but it is zero, so nothing can be divided by it. Test it first with != 0.")
                    .withJavaMessage("/ by zero");
        }
        if (a instanceof Integer x && b instanceof Integer y) {
            return narrowest(wrapping(x, operator, y));
        }
        if (isSmall(a) && isSmall(b) && !overflows(a.longValue(), operator, b.longValue())) {
            return wrapping(a.longValue(), operator, b.longValue());
        }
        if (a instanceof Double || b instanceof Double) {
            return Decimal.of(special(a.doubleValue(), operator, b.doubleValue()));
        }
        return exactly(a, operator, b, meter);
    }

    private static Number exactly(Number left, char operator, Number right, Meter meter) {
        BigDecimal a = exact(left);
        BigDecimal b = exact(right);
        boolean whole = isWhole(left) && isWhole(right);
        BigDecimal result = bounded(
                switch (operator) {
                    case '+' -> a.add(b);
                    case '-' -> a.subtract(b);
                    case '*' -> a.multiply(b);
                    case '%' -> a.subtract(a.divide(b, 0, RoundingMode.DOWN).multiply(b));
                    default -> whole ? a.divide(b, 0, RoundingMode.DOWN) : a.divide(b, MathContext.DECIMAL128);
                });
        meter.step((operator == '/' ? DIVISION_STEPS : 2)
                + (a.precision() + b.precision() + Math.abs(a.scale() - b.scale())) / 2);
        if (!whole) {
            return Decimal.of(result);
        }
        BigInteger integer = result.toBigInteger();
        return integer.bitLength() < Long.SIZE ? (Number) integer.longValue() : integer;
    }

    private static long wrapping(long a, char operator, long b) {
        return switch (operator) {
            case '+' -> a + b;
            case '-' -> a - b;
            case '*' -> a * b;
            case '%' -> a % b;
            default -> a / b;
        };
    }

    private static boolean overflows(long a, char operator, long b) {
        return switch (operator) {
            case '+' -> ((a ^ a + b) & (b ^ a + b)) < 0;
            case '-' -> ((a ^ b) & (a ^ a - b)) < 0;
            case '*' -> Math.multiplyHigh(a, b) != (a * b) >> (Long.SIZE - 1);
            case '/' -> a == Long.MIN_VALUE && b == -1;
            default -> false;
        };
    }

    private static double special(double a, char operator, double b) {
        return switch (operator) {
            case '+' -> a + b;
            case '-' -> a - b;
            case '*' -> a * b;
            case '%' -> a % b;
            default -> a / b;
        };
    }
}
