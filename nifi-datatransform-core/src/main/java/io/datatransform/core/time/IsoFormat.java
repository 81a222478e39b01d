package io.datatransform.core.time;

import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * ISO 8601, where all but the year may be left out, and a space may stand for the T and before the zone.
 * It is read by hand because most logs use it, and the JDK's parser
 * copies its state for each optional part.
 *
 * @param padded whether each number must have its full width
 */
public record IsoFormat(boolean padded, DateTimeFormatter writer) implements DateFormat {
    /** Without an offset it is UTC; null if the text has another form. */
    public static @Nullable Instant instantOf(String text) {
        return new Scan(text, true).instant(ZoneOffset.UTC);
    }

    @Override
    public @Nullable Instant parse(String text, ZoneId zone, Locale locale) {
        return new Scan(text, padded).instant(zone);
    }

    @Override
    public String format(ZonedDateTime date) {
        return writer.format(date);
    }

    private static final class Scan {

        private final String text;
        private final boolean padded;
        private int at;
        private boolean failed;

        Scan(String text, boolean padded) {
            this.text = text;
            this.padded = padded;
        }

        @Nullable
        Instant instant(ZoneId usualZone) {
            int year = padded ? number(4, 4) : number(1, 4);
            int month = skip('-') ? part() : 1;
            boolean hasDay = skip('-');
            int day = hasDay ? part() : 1;
            int hour = 0;
            int minute = 0;
            int second = 0;
            int nano = 0;
            ZoneId zone = usualZone;
            if ((skip('T') || (hasDay && skip(' '))) && at < text.length()) {
                hour = part();
                if (skip(':')) {
                    minute = part();
                    boolean hasSeconds = skip(':');
                    second = hasSeconds ? part() : 0;
                    nano = hasSeconds && (skip('.') || skip(',')) ? fraction() : 0;
                }
                zone = at < text.length() ? zone(usualZone) : usualZone;
            }
            if (failed || at < text.length()) {
                return null;
            }
            return Zones.instantOf(LocalDate.of(year, month, day), LocalTime.of(hour, minute, second, nano), zone);
        }

        private ZoneId zone(ZoneId usualZone) {
            skip(' ');
            if (at == text.length() - 1 && skip('Z')) {
                return ZoneOffset.UTC;
            }
            int sign = skip('+') ? 1 : skip('-') ? -1 : 0;
            if (sign == 0) {
                String name = text.substring(at);
                at = text.length();
                return ZoneAbbreviations.isKnown(name) ? ZoneAbbreviations.meaning(name, usualZone) : ZoneId.of(name);
            }
            int hours = number(2, 2);
            int minutes = skip(':') || at < text.length() ? number(2, 2) : 0;
            int seconds = skip(':') ? number(2, 2) : 0;
            return ZoneOffset.ofHoursMinutesSeconds(sign * hours, sign * minutes, sign * seconds);
        }

        private int fraction() {
            int start = at;
            int nano = number(1, 9);
            for (int digits = at - start; digits < 9; digits++) {
                nano *= 10;
            }
            return nano;
        }

        private int part() {
            return number(padded ? 2 : 1, 2);
        }

        private int number(int fewestDigits, int mostDigits) {
            int start = at;
            int end = Math.min(text.length(), start + mostDigits);
            int number = 0;
            while (at < end && text.charAt(at) >= '0' && text.charAt(at) <= '9') {
                number = number * 10 + text.charAt(at++) - '0';
            }
            failed |= at - start < fewestDigits;
            return number;
        }

        private boolean skip(char expected) {
            boolean found = !failed && at < text.length() && text.charAt(at) == expected;
            at += found ? 1 : 0;
            return found;
        }
    }
}
