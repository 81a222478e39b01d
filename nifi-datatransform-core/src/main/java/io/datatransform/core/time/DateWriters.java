package io.datatransform.core.time;

import io.datatransform.core.record.DataException;
import io.datatransform.core.record.ErrorKind;
import io.datatransform.core.record.Excerpts;
import io.datatransform.core.record.JsonNumber;
import io.datatransform.core.record.Value;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.DateTimeException;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.temporal.IsoFields;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.ToLongFunction;

/** Turns a date into a value. Names are English and weeks are ISO 8601's. */
public final class DateWriters {

    private static final Map<String, ToLongFunction<ZonedDateTime>> NUMBERS = new TreeMap<>(Map.of(
            "epoch_millis", date -> date.toInstant().toEpochMilli(),
            "epoch_seconds", ZonedDateTime::toEpochSecond,
            // Elasticsearch's name, which would otherwise give text.
            "epoch_second", ZonedDateTime::toEpochSecond,
            "local_epoch_millis",
                    date -> date.toLocalDateTime().toInstant(ZoneOffset.UTC).toEpochMilli(),
            "iso_week", date -> date.get(IsoFields.WEEK_OF_WEEK_BASED_YEAR),
            "iso_week_year", date -> date.get(IsoFields.WEEK_BASED_YEAR)));

    private DateWriters() {}

    /** Of several formats with {@code ||} between them, the first counts. */
    public static Function<ZonedDateTime, Value> text(String format) {
        return text(DateFormats.alternatives(format).get(0), List.of());
    }

    public static Function<ZonedDateTime, Value> numberOrText(String nameOrFormat) {
        if (NamedFormats.find(nameOrFormat) instanceof EpochFormat count
                && (count == EpochFormat.MICROS || count == EpochFormat.NANOS)) {
            // Nanoseconds do not fit a long after the year 2262.
            return date -> JsonNumber.ofCheckedJson(new BigDecimal(count.format(date))
                    .setScale(0, RoundingMode.FLOOR)
                    .toPlainString());
        }
        ToLongFunction<ZonedDateTime> number = NUMBERS.get(nameOrFormat);
        return number == null ? text(nameOrFormat, NUMBERS.keySet()) : date -> JsonNumber.of(number.applyAsLong(date));
    }

    private static Function<ZonedDateTime, Value> text(String written, Collection<String> otherNames) {
        DateFormat format = DateFormats.of(written, PatternMistakes::checkForWriting, otherNames);
        return date -> {
            try {
                return format.formatAsJson(date);
            } catch (DateTimeException e) {
                throw new DataException(
                        ErrorKind.BAD_VALUE,
                        "The date " + date + " does not fit the pattern " + Excerpts.quoted(written)
                                + ". Give each of its parts enough letters.");
            }
        };
    }
}
