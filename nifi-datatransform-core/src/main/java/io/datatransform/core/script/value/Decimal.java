package io.datatransform.core.script.value;

import static java.util.Objects.requireNonNull;

import io.datatransform.core.record.JsonNumber;
import java.math.BigDecimal;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** A script's {@code double} or {@code float}. It is exact, and one that was read keeps its digits. */
public final class Decimal extends Number {
    private static final long serialVersionUID = 1;

    /** A whole number with more digits than this is written with an exponent. */
    private static final int MAX_PLAIN_DIGITS = 21;

    /** Each is made of the other when it is first needed. Threads that share a constant make the same. */
    private transient @Nullable JsonNumber written;

    private @Nullable BigDecimal exact;

    Decimal(JsonNumber written) {
        this.written = written;
    }

    private Decimal(BigDecimal exact) {
        this.exact = exact;
    }

    public static Decimal of(BigDecimal exact) {
        return new Decimal(Arithmetic.bounded(exact));
    }

    public static Decimal of(JsonNumber digits) {
        return new Decimal(digits.isPlainInteger() ? JsonNumber.ofCheckedJson(digits + ".0") : digits);
    }

    /** The result of a function such as {@code sqrt}. Only NaN and the infinities stay a {@link Double}. */
    public static Number of(double number) {
        return Double.isFinite(number)
                ? new Decimal(JsonNumber.ofCheckedJson(Double.toString(number)))
                : (Number) number;
    }

    public BigDecimal exact() {
        BigDecimal known = exact;
        if (known == null) {
            known = written().decimal();
            exact = known;
        }
        return known;
    }

    /** With the digits that it prints with. */
    public BigDecimal printed() {
        return written().decimal();
    }

    JsonNumber written() {
        JsonNumber known = written;
        if (known == null) {
            BigDecimal value = requireNonNull(exact);
            boolean plain =
                    value.scale() == 0 || (value.scale() < 0 && value.precision() - value.scale() <= MAX_PLAIN_DIGITS);
            known = JsonNumber.ofCheckedJson((plain ? value.setScale(1) : value).toString());
            written = known;
        }
        return known;
    }

    Decimal negated() {
        String digits = toString();
        return new Decimal(JsonNumber.ofCheckedJson(digits.startsWith("-") ? digits.substring(1) : "-" + digits));
    }

    /** As Java's cast: toward zero, and no further than the type's ends. */
    @Override
    public long longValue() {
        BigInteger whole = exact().toBigInteger();
        if (whole.bitLength() < Long.SIZE) {
            return whole.longValue();
        }
        return whole.signum() < 0 ? Long.MIN_VALUE : Long.MAX_VALUE;
    }

    @Override
    public int intValue() {
        return (int) Math.max(Integer.MIN_VALUE, Math.min(Integer.MAX_VALUE, longValue()));
    }

    @Override
    public float floatValue() {
        return Float.parseFloat(toString());
    }

    @Override
    public double doubleValue() {
        return written().nearestDouble();
    }

    @Override
    public String toString() {
        return written().toString();
    }
}
