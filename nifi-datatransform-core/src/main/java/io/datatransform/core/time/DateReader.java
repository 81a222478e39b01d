package io.datatransform.core.time;

import io.datatransform.core.record.ConfigException;
import io.datatransform.core.record.DataException;
import io.datatransform.core.record.ErrorKind;
import io.datatransform.core.record.Excerpts;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Reads a date in the first of several formats that fits it. */
public final class DateReader {

    private static final int LAST_YEAR = 9999;

    private final List<DateFormat> formats;
    private final String names;

    /** @throws ConfigException if a format is no good */
    public DateReader(List<String> written) {
        if (written.isEmpty()) {
            throw new ConfigException("There is no date format. Give at least one, such as ISO8601.");
        }
        formats = written.stream()
                .flatMap(each -> DateFormats.alternatives(each).stream())
                .map(each -> DateFormats.of(
                        PatternMistakes.correctedForReading(each), PatternMistakes::checkForReading, List.of()))
                .toList();
        names = written.stream().map(Excerpts::quoted).collect(Collectors.joining(" or "));
    }

    /**
     * @param zone for a text that has none of its own
     * @throws DataException if no format gives a date
     */
    public ZonedDateTime read(String text, ZoneId zone, Locale locale, ZoneId resultZone) {
        boolean outOfRange = false;
        boolean inSeconds = false;
        for (DateFormat format : formats) {
            ZonedDateTime date = read(format, text, zone, locale, resultZone);
            if (date != null && date.getYear() >= 1 && date.getYear() <= LAST_YEAR) {
                return date;
            }
            outOfRange |= date != null;
            inSeconds |= date != null && format == EpochFormat.SECONDS;
        }
        String remedy = text.contains("  ")
                ? "It has two spaces in a row, as syslog writes before a short day. Add a format with both, such as 'MMM  d HH:mm:ss'."
                : "Fix the value, or add its format to formats.";
        if (outOfRange) {
            remedy = "It would be outside the years 1 to " + LAST_YEAR + ". "
                    + (inSeconds
                            ? "For milliseconds, use UNIX_MS; there are also epoch_micros and epoch_nanos."
                            : remedy);
        }
        throw new DataException(
                ErrorKind.BAD_VALUE,
                "The value " + Excerpts.quoted(text) + " is not a date in the format " + names + ". "
                        + Objects.requireNonNullElse(cause(text, zone, locale), remedy));
    }

    private @Nullable String cause(String text, ZoneId zone, Locale locale) {
        return formats.stream()
                .map(format -> cause(format, text, zone, locale))
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
    }

    private static @Nullable String cause(DateFormat format, String text, ZoneId zone, Locale locale) {
        try {
            if (format.parse(text, zone, locale) == null) {
                format.explain(text, zone, locale);
            }
            return null;
        } catch (DateTimeException | ArithmeticException e) {
            return e instanceof UnclearDate ? e.getMessage() : null;
        }
    }

    private static @Nullable ZonedDateTime read(
            DateFormat format, String text, ZoneId zone, Locale locale, ZoneId resultZone) {
        try {
            Instant instant = text.isEmpty() ? null : format.parse(text, zone, locale);
            return instant == null ? null : Zones.at(instant, resultZone);
        } catch (DateTimeException | ArithmeticException e) {
            // It has the format's shape, but no such day, hour or offset exists.
            return null;
        }
    }
}
