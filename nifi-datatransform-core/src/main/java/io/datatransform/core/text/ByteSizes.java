package io.datatransform.core.text;

import io.datatransform.core.record.DataException;
import io.datatransform.core.record.ErrorKind;
import io.datatransform.core.record.Excerpts;
import java.math.BigDecimal;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads sizes such as {@code 1.5kb}. */
public final class ByteSizes {
    private static final String UNITS = "kmgtp";
    private static final Pattern SIZE =
            Pattern.compile("\\+?(\\d{1,40}(?:\\.\\d{0,40})?|\\.\\d{1,40})(e[+-]?\\d{1,2})?\\s*+(b|[kmgtp]b?)");
    private static final Pattern UNKNOWN = Pattern.compile("-1(\\s*+b)?");

    private ByteSizes() {}

    /**
     * As in Elasticsearch, each unit is 1,024 of the one before, a part of a byte is cut off, and 0 and -1 need no unit.
     *
     * @throws DataException if it is no size
     */
    public static long parse(String text) {
        String size = text.strip().toLowerCase(Locale.ROOT);
        Matcher parts = SIZE.matcher(size);
        if (!parts.matches()) {
            if (size.equals("0") || UNKNOWN.matcher(size).matches()) {
                return size.equals("0") ? 0 : -1;
            }
            throw bad(text, "is not a size. It needs a number and one of the units b, kb, mb, gb, tb and pb.");
        }
        int power = UNITS.indexOf(parts.group(3).charAt(0)) + 1;
        BigDecimal bytes = new BigDecimal(parts.group(1) + Objects.requireNonNullElse(parts.group(2), ""))
                .multiply(BigDecimal.valueOf(1L << (10 * power)));
        if (power == 0 && bytes.stripTrailingZeros().scale() > 0) {
            throw bad(text, "is not a whole number of bytes. Fix it first with gsub.");
        }
        if (bytes.compareTo(BigDecimal.valueOf(Long.MAX_VALUE)) > 0) {
            throw bad(text, "is more than " + Long.MAX_VALUE + " bytes. Check its unit.");
        }
        return bytes.longValue();
    }

    private static DataException bad(String text, String problem) {
        return new DataException(ErrorKind.BAD_VALUE, "The value " + Excerpts.quoted(text) + " " + problem);
    }
}
