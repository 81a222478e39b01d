package io.datatransform.core.schema;

import io.datatransform.core.record.DataException;
import io.datatransform.core.record.ErrorKind;
import io.datatransform.core.record.Excerpts;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.record.Value;
import io.datatransform.core.time.IsoFormat;
import java.time.DateTimeException;
import java.time.Instant;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the ISO 8601 text of date and timestamp columns. */
public final class IsoText {
    private static final int DATE_LENGTH = "2024-03-01".length();
    private static final int NANOS_PER_MICRO = 1000;

    /** Stricter than what a declared column takes, which includes texts such as 2024-03-01T09 and zones' names. */
    private static final Pattern PLAINLY_ISO = Pattern.compile(
            "\\d{4}-\\d\\d-\\d\\d(?:[T ]\\d\\d:\\d\\d(?::\\d\\d(?:\\.\\d{1,9})?)?(?:Z|[+-]\\d\\d(?::?\\d\\d)?)?)?");

    private IsoText() {}

    /** @return date or timestamp; null if neither holds the value exactly */
    static @Nullable ColumnType detect(Value value) {
        if (!(value instanceof JsonString) || !PLAINLY_ISO.matcher(value.text()).matches()) {
            return null;
        }
        ColumnType type =
                ColumnType.of(value.text().length() == DATE_LENGTH ? ColumnType.Kind.DATE : ColumnType.Kind.TIMESTAMP);
        return type.fits(value) ? type : null;
    }

    public static int epochDay(Value value) {
        Instant midnight = value.text().length() == DATE_LENGTH ? parse(value) : null;
        if (midnight == null) {
            throw misfit(value, "date", "2024-03-01");
        }
        return (int) Math.floorDiv(midnight.getEpochSecond(), TimeUnit.DAYS.toSeconds(1));
    }

    /** Without an offset it is UTC. */
    public static long epochMicros(Value value) {
        Instant instant = parse(value);
        if (instant == null) {
            throw misfit(value, "timestamp", "2024-03-01T09:30:00");
        }
        if (instant.getNano() % NANOS_PER_MICRO != 0) {
            throw new DataException(
                    ErrorKind.BAD_VALUE,
                    "A timestamp column holds microseconds, and " + Excerpts.quoted(value.text())
                            + " has more digits. Cut them with the date step of a pipeline, or make the column a string.");
        }
        return TimeUnit.SECONDS.toMicros(instant.getEpochSecond()) + instant.getNano() / NANOS_PER_MICRO;
    }

    private static @Nullable Instant parse(Value value) {
        String text = value.text();
        if (!(value instanceof JsonString) || text.length() < DATE_LENGTH) {
            return null;
        }
        try {
            return IsoFormat.instantOf(text);
        } catch (DateTimeException e) {
            return null;
        }
    }

    private static DataException misfit(Value value, String type, String example) {
        return new DataException(
                ErrorKind.BAD_VALUE,
                "A column of type " + type + " takes ISO 8601 text such as " + example
                        + ", and cannot hold " + Excerpts.described(value)
                        + ". The date step of a pipeline reads other formats and epoch numbers.");
    }
}
