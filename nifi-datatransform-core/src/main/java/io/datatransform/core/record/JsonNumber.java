package io.datatransform.core.record;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A number, held as its digits. */
public sealed class JsonNumber extends Value {
    /** Arithmetic on more digits, or with a larger exponent, takes quadratic time or worse. */
    private static final int MAX_DIGITS = 1000;

    private static final Pattern TYPED =
            Pattern.compile("(?:\\+|(-))?(?=\\.?[0-9])0*+([0-9]*+)(?:(\\.[0-9]++)|\\.)?([eE][-+]?[0-9]++)?");

    /** A double tells apart all decimals of this many digits. */
    public static final int DOUBLE_DIGITS = 15;

    /** A long holds every number of this many digits. */
    private static final int LONG_DIGITS = 18;

    /**
     * How many digits a number has, written without an exponent.
     *
     * @param whole before the point, without a zero in front
     * @param fraction after it, without zeros at the end
     * @param written after it, with those zeros
     */
    public record Digits(int whole, int fraction, int written) {}

    /** A Java type that a pipeline has named for a number, and that its digits would not suggest. */
    public enum Width {
        LONG,
        FLOAT
    }

    private JsonNumber(byte[] json, int start, int end) {
        super(json, start, end);
    }

    /** The caller has checked that the bytes are a JSON number, and never changes them. */
    public static JsonNumber ofCheckedJson(byte[] json, int start, int end) {
        return new JsonNumber(json, start, end);
    }

    /** The caller has checked that the text is a JSON number. */
    public static JsonNumber ofCheckedJson(String digits) {
        return new JsonNumber(digits.getBytes(ISO_8859_1), 0, digits.length());
    }

    public static JsonNumber of(long number) {
        return ofCheckedJson(Long.toString(number));
    }

    /** Takes a number as people type it too ({@code +5}, {@code 007}, {@code .5}); null if the text is none. */
    public static @Nullable JsonNumber parse(String text) {
        if (isPlain(text)) {
            return ofCheckedJson(text);
        }
        Matcher parts = TYPED.matcher(text);
        if (!parts.matches()) {
            return null;
        }
        String whole = parts.group(2);
        return ofCheckedJson(Objects.toString(parts.group(1), "")
                + (whole.isEmpty() ? "0" : whole)
                + Objects.toString(parts.group(3), "")
                + Objects.toString(parts.group(4), ""));
    }

    /** Most numbers are JSON already, with no exponent, and a regular expression is slow to see that. */
    private static boolean isPlain(String text) {
        int first = text.startsWith("-") ? 1 : 0;
        int point = text.indexOf('.');
        int whole = (point < 0 ? text.length() : point) - first;
        for (int i = first; i < text.length(); i++) {
            if (i != point && (text.charAt(i) < '0' || text.charAt(i) > '9')) {
                return false;
            }
        }
        return whole > 0 && (whole == 1 || text.charAt(first) != '0') && point < text.length() - 1;
    }

    /** Whether it is written with neither a fraction nor an exponent. */
    public boolean isPlainInteger() {
        for (int i = start + 1; i < end; i++) {
            if (json[i] < '0' || json[i] > '9') {
                return false;
            }
        }
        return true;
    }

    /** @throws DataException if it is too long or too large to calculate with */
    public BigDecimal decimal() {
        String digits = toString();
        int exponent = Math.max(digits.indexOf('e'), digits.indexOf('E'));
        if (digits.length() > MAX_DIGITS
                || (exponent > 0 && Math.abs(Double.parseDouble(digits.substring(exponent + 1))) > MAX_DIGITS)) {
            throw new DataException(
                    ErrorKind.LIMIT,
                    "The number " + Excerpts.quoted(digits) + " has more than " + MAX_DIGITS
                            + " digits, which is the limit for calculating with it. Keep it as a string.");
        }
        return new BigDecimal(digits);
    }

    /** Its value, if that is a whole number of 64 bits: {@code 12.0} is, and {@code 12.7} is not. */
    public @Nullable Long exactLong() {
        if (end - start <= LONG_DIGITS && isPlainInteger()) {
            return unscaled();
        }
        try {
            return decimal().longValueExact();
        } catch (ArithmeticException e) {
            return null;
        }
    }

    /** How many digits follow its point, if {@link #unscaled} and that say all about it; otherwise -1. */
    public int shortScale() {
        if (end - start > LONG_DIGITS || (json[start] == '-' && magnitude() == 0)) {
            return -1;
        }
        int scale = 0;
        for (int i = start; i < end; i++) {
            if (json[i] > '9') {
                return -1;
            }
            scale = json[i] == '.' ? end - i - 1 : scale;
        }
        return scale;
    }

    /** Its digits as one number, if it has a {@link #shortScale}. */
    public long unscaled() {
        return json[start] == '-' ? -magnitude() : magnitude();
    }

    /** Whether it reads back from a double as the same decimal value. */
    public boolean fitsDouble() {
        if (isShort()) {
            return true;
        }
        double nearest = Double.parseDouble(toString());
        return Double.isFinite(nearest) && readsBackFrom(nearest, Double.toString(nearest));
    }

    public double nearestDouble() {
        if (!isShort()) {
            return Double.parseDouble(toString());
        }
        // Both operands are exact, so the one division rounds as parsing would.
        double quotient = magnitude() / Math.pow(10, Math.max(end - point() - 1, 0));
        return json[start] == '-' ? -quotient : quotient;
    }

    /** @throws DataException if it is too long or too large to calculate with */
    public Digits digits() {
        if (end - start > MAX_DIGITS || hasExponent()) {
            BigDecimal written = decimal();
            BigDecimal least = written.stripTrailingZeros();
            return new Digits(
                    least.signum() == 0 ? 0 : Math.max(least.precision() - least.scale(), 0),
                    Math.max(least.scale(), 0),
                    Math.max(written.scale(), 0));
        }
        int point = point();
        int first = json[start] == '-' ? start + 1 : start;
        int last = end - 1;
        while (last > point && json[last] == '0') {
            last--;
        }
        return new Digits(
                json[first] == '0' ? 0 : point - first, Math.max(last - point, 0), Math.max(end - point - 1, 0));
    }

    /** The one spelling of its value: no exponent, no zeros at the end of a fraction, and no minus before zero. */
    public JsonNumber canonical() {
        if (end - start > MAX_DIGITS || hasExponent()) {
            return ofCheckedJson(decimal().stripTrailingZeros().toPlainString());
        }
        if (json[end - 1] != '0') {
            return this;
        }
        Digits digits = digits();
        if (digits.whole() == 0 && digits.fraction() == 0) {
            return of(0);
        }
        return digits.fraction() == digits.written()
                ? this
                : new JsonNumber(json, start, point() + (digits.fraction() == 0 ? 0 : digits.fraction() + 1));
    }

    boolean isShort() {
        return end - start <= DOUBLE_DIGITS && !hasExponent();
    }

    private boolean hasExponent() {
        for (int i = start + 1; i < end; i++) {
            if (json[i] > '9') {
                return true;
            }
        }
        return false;
    }

    /** The end if it has none. */
    private int point() {
        int at = start;
        while (at < end && json[at] != '.') {
            at++;
        }
        return at;
    }

    /** Its digits as one integer, without the sign and the point. */
    private long magnitude() {
        long magnitude = 0;
        for (int i = start; i < end; i++) {
            magnitude = json[i] >= '0' ? magnitude * 10 + json[i] - '0' : magnitude;
        }
        return magnitude;
    }

    /** Before Java 19 the printed form may have a digit too many, so rounding the exact one is tried too. */
    private boolean readsBackFrom(double nearest, String printed) {
        BigDecimal own = decimal().stripTrailingZeros();
        return own.compareTo(new BigDecimal(printed)) == 0
                || (own.precision() <= 17
                        && own.compareTo(new BigDecimal(nearest).round(new MathContext(own.precision()))) == 0);
    }

    @Override
    public String kind() {
        return "a number";
    }

    @Override
    public Value withType(@Nullable ValueType type) {
        if (type == type()) {
            return this;
        }
        return type == null ? new JsonNumber(json, start, end) : new Typed(this, type);
    }

    /** Scripts and hashes tell it, as in Elasticsearch. It is no {@link ValueType}, so no schema depends on it. */
    public @Nullable Width width() {
        return null;
    }

    /** The caller has checked that the number fits. */
    public JsonNumber withWidth(@Nullable Width width) {
        if (width == width()) {
            return this;
        }
        return width == null ? new JsonNumber(json, start, end) : new Sized(this, width);
    }

    private static final class Sized extends JsonNumber {
        private final Width width;

        Sized(JsonNumber number, Width width) {
            super(number.json, number.start, number.end);
            this.width = width;
        }

        @Override
        public Width width() {
            return width;
        }
    }

    private static final class Typed extends JsonNumber {
        private final ValueType type;

        Typed(JsonNumber number, ValueType type) {
            super(number.json, number.start, number.end);
            this.type = type;
        }

        @Override
        public ValueType type() {
            return type;
        }
    }
}
