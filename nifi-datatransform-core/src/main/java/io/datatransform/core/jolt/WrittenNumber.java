package io.datatransform.core.jolt;

import io.datatransform.core.record.JsonNumber;
import org.jspecify.annotations.Nullable;

/** A number that keeps its digits on the way through Jolt, also where Jolt matches it or makes text of it. */
final class WrittenNumber extends Number {
    private static final long serialVersionUID = 1;

    private final String digits;

    WrittenNumber(String digits) {
        this.digits = digits;
    }

    /** A small whole number is written in only one way, and so needs no wrapper. */
    static Number of(JsonNumber number) {
        String digits = number.toString();
        if (digits.length() > 18 || !number.isPlainInteger() || digits.equals("-0")) {
            return new WrittenNumber(digits);
        }
        long whole = Long.parseLong(digits);
        if (whole == (int) whole) {
            return (int) whole;
        }
        return whole;
    }

    @Override
    public int intValue() {
        return Math.toIntExact(longValue());
    }

    /** Jolt asks for it where a number is a key inside a lookup, and must not get another key. */
    @Override
    public long longValue() {
        return NumberFunctions.decimal(this).longValueExact();
    }

    @Override
    public float floatValue() {
        return Float.parseFloat(digits);
    }

    @Override
    public double doubleValue() {
        return Double.parseDouble(digits);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof WrittenNumber that && canonical().equals(that.canonical());
    }

    @Override
    public int hashCode() {
        return canonical().hashCode();
    }

    @Override
    public String toString() {
        return digits;
    }

    private String canonical() {
        return JsonNumber.ofCheckedJson(digits).canonical().toString();
    }
}
