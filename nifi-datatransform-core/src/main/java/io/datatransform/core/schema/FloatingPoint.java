package io.datatransform.core.schema;

import java.math.BigDecimal;
import java.math.MathContext;

/** One double has many decimal spellings, since each program prints as many digits as it likes. */
public final class FloatingPoint {
    private FloatingPoint() {}

    /** JSON has no numbers for these, so sources write them as strings. */
    public static boolean isNonFinite(String text) {
        return text.equals("NaN") || text.equals("Infinity") || text.equals("-Infinity");
    }

    /**
     * Whether the decimal is the double, printed with the decimal's number of digits: 3.141592653589793116 is the double
     * nearest to pi, and 9007199254740993 is no double. Programs round a tie either way.
     */
    public static boolean isPrintedAs(double binary, BigDecimal decimal) {
        BigDecimal printed = decimal.stripTrailingZeros();
        return Double.isFinite(binary)
                && new BigDecimal(binary)
                                .subtract(printed)
                                .abs()
                                .multiply(BigDecimal.valueOf(2))
                                .compareTo(printed.ulp())
                        <= 0;
    }

    /** Unlike {@link Double#toString}, it is the same on every JDK. */
    public static BigDecimal shortest(double finite) {
        BigDecimal exact = new BigDecimal(finite);
        for (int digits = 1; ; digits++) {
            BigDecimal rounded = exact.round(new MathContext(digits));
            if (Double.parseDouble(rounded.toString()) == finite) {
                return rounded;
            }
        }
    }
}
