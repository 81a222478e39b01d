package io.datatransform.core.time;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A count since 1970, which may have a fraction. No digit passes through a double. */
enum EpochFormat implements DateFormat {
    SECONDS(0),
    MILLIS(3),
    MICROS(6),
    NANOS(9),
    /** It leaves a fraction to the next format, so that UNIX may follow it. */
    WHOLE_MILLIS(3);

    private static final int NANO_PLACES = 9;
    private static final int MAX_LENGTH = 100;

    /** Far past the year 9999, and safe to calculate with. */
    private static final int MAX_WHOLE_DIGITS = 16;

    private static final Pattern NUMBER =
            Pattern.compile("[-+]?(?=\\.?[0-9])[0-9]*+(\\.[0-9]*+)?([eE][-+]?[0-9]{1,2})?");

    private final int places;

    EpochFormat(int places) {
        this.places = places;
    }

    @Override
    public @Nullable Instant parse(String text, ZoneId zone, Locale locale) {
        if (places <= MILLIS.places && text.length() <= MAX_WHOLE_DIGITS && isDigits(text)) {
            long count = Long.parseLong(text);
            return this == SECONDS ? Instant.ofEpochSecond(count) : Instant.ofEpochMilli(count);
        }
        String number = text.strip();
        if (number.length() > MAX_LENGTH
                || (this == WHOLE_MILLIS && number.contains("."))
                || !NUMBER.matcher(number).matches()) {
            return null;
        }
        BigDecimal seconds = new BigDecimal(number).movePointLeft(places).setScale(NANO_PLACES, RoundingMode.FLOOR);
        if (seconds.precision() > MAX_WHOLE_DIGITS + NANO_PLACES) {
            return null;
        }
        long whole = seconds.longValue();
        return Instant.ofEpochSecond(
                whole,
                seconds.subtract(BigDecimal.valueOf(whole)).unscaledValue().longValue());
    }

    @Override
    public String format(ZonedDateTime date) {
        return BigDecimal.valueOf(date.toEpochSecond())
                .add(BigDecimal.valueOf(
                        this == WHOLE_MILLIS ? date.getNano() / 1_000_000 * 1_000_000 : date.getNano(), NANO_PLACES))
                .movePointRight(places)
                .stripTrailingZeros()
                .toPlainString();
    }

    private static boolean isDigits(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) < '0' || text.charAt(i) > '9') {
                return false;
            }
        }
        return !text.isEmpty();
    }
}
