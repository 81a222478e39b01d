package io.datatransform.core.time;

import java.time.Instant;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.HexFormat;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The stamps of daemontools and qmail. Like them it counts no leap second after 1972. */
final class Tai64nFormat implements DateFormat {

    private static final Pattern STAMP = Pattern.compile("@?([34]\\p{XDigit}{15})(\\p{XDigit}{8})");
    private static final long LABEL_OF_1970 = (1L << 62) + 10;

    @Override
    public @Nullable Instant parse(String text, ZoneId zone, Locale locale) {
        Matcher stamp = STAMP.matcher(text);
        if (!stamp.matches()) {
            return null;
        }
        long nanos = HexFormat.fromHexDigitsToLong(stamp.group(2));
        return nanos > 999_999_999
                ? null
                : Instant.ofEpochSecond(HexFormat.fromHexDigitsToLong(stamp.group(1)) - LABEL_OF_1970, nanos);
    }

    @Override
    public String format(ZonedDateTime date) {
        return "@" + HexFormat.of().toHexDigits(date.toEpochSecond() + LABEL_OF_1970)
                + HexFormat.of().toHexDigits(date.getNano());
    }
}
