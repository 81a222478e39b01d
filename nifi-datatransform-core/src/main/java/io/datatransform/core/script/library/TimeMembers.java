package io.datatransform.core.script.library;

import java.time.DayOfWeek;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.Month;
import java.time.OffsetDateTime;
import java.time.Year;
import java.time.YearMonth;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoField;
import java.time.temporal.ChronoUnit;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalAdjuster;
import java.time.temporal.TemporalAmount;
import java.time.temporal.TemporalField;
import java.time.temporal.TemporalUnit;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The dates and times of {@code java.time}. What several have in common is listed once, and fails on one that lacks the unit. */
final class TimeMembers {
    private static final Map<String, ChronoField> FIELDS = new TreeMap<>(Map.of(
            "Year",
            ChronoField.YEAR,
            "DayOfYear",
            ChronoField.DAY_OF_YEAR,
            "DayOfMonth",
            ChronoField.DAY_OF_MONTH,
            "Hour",
            ChronoField.HOUR_OF_DAY,
            "Minute",
            ChronoField.MINUTE_OF_HOUR,
            "Second",
            ChronoField.SECOND_OF_MINUTE,
            "Nano",
            ChronoField.NANO_OF_SECOND));
    private static final List<ChronoUnit> UNITS = List.of(
            ChronoUnit.YEARS,
            ChronoUnit.MONTHS,
            ChronoUnit.WEEKS,
            ChronoUnit.DAYS,
            ChronoUnit.HOURS,
            ChronoUnit.MINUTES,
            ChronoUnit.SECONDS,
            ChronoUnit.MILLIS,
            ChronoUnit.NANOS);

    private TimeMembers() {}

    static void addTo(Table table) {
        table.costs(8, true);
        instants(table.type("Instant", Instant.class));
        zoned(table);
        local(table);
        accessors(table.type("TemporalAccessor", TemporalAccessor.class));
        temporals(table.type("Temporal", Temporal.class));
    }

    private static void instants(Members<Instant> instants) {
        instants.constant("EPOCH", Instant.EPOCH)
                .constant("MIN", Instant.MIN)
                .constant("MAX", Instant.MAX)
                .function("now()", a -> Instant.now())
                .function("parse(text)", a -> Instant.parse(a.parsedText(0)))
                .function("from(time)", a -> Instant.from(time(a)))
                .function("ofEpochMilli(millis)", a -> Instant.ofEpochMilli(a.whole(0)))
                .function(
                        "ofEpochSecond(seconds, [nanos])",
                        a -> Instant.ofEpochSecond(a.whole(0), a.has(1) ? a.whole(1) : 0))
                .get("toEpochMilli", Instant::toEpochMilli)
                .get("getEpochSecond", Instant::getEpochSecond)
                .method("atZone(zone)", (time, a) -> time.atZone(zone(a, 0)))
                .method("atOffset(offset)", (time, a) -> time.atOffset(offset(a, 0)))
                .method("truncatedTo(unit)", (time, a) -> time.truncatedTo(unit(a, 0)));
    }

    private static void zoned(Table table) {
        table.type("ZonedDateTime ChronoZonedDateTime", ZonedDateTime.class)
                .function("now([zone])", a -> ZonedDateTime.now(zoneOrUtc(a)))
                .function(
                        "parse(text, [formatter])",
                        a -> ZonedDateTime.parse(a.parsedText(0), formatter(a, DateTimeFormatter.ISO_ZONED_DATE_TIME)))
                .function("from(time)", a -> ZonedDateTime.from(time(a)))
                .function("of(dateTime, zone)", a -> ZonedDateTime.of(a.as(0, LocalDateTime.class), zone(a, 1)))
                .function("of(date, time, zone)", a -> ZonedDateTime.of(dateAndTime(a), zone(a, 2)))
                .function(
                        "of(year, month, day, hour, minute, second, nano, zone)",
                        a -> ZonedDateTime.of(ofNumbers(a), zone(a, 7)))
                .function("ofInstant(instant, zone)", a -> ZonedDateTime.ofInstant(a.as(0, Instant.class), zone(a, 1)))
                .get("getZone", ZonedDateTime::getZone)
                .get("getOffset", ZonedDateTime::getOffset)
                .get("toInstant", ZonedDateTime::toInstant)
                .get("toEpochSecond", ZonedDateTime::toEpochSecond)
                .get("getMillis", time -> time.toInstant().toEpochMilli())
                .get("toOffsetDateTime", ZonedDateTime::toOffsetDateTime)
                .get("withFixedOffsetZone", ZonedDateTime::withFixedOffsetZone)
                .get("withEarlierOffsetAtOverlap", ZonedDateTime::withEarlierOffsetAtOverlap)
                .get("withLaterOffsetAtOverlap", ZonedDateTime::withLaterOffsetAtOverlap)
                .method("withZoneSameInstant(zone)", (time, a) -> time.withZoneSameInstant(zone(a, 0)))
                .method("withZoneSameLocal(zone)", (time, a) -> time.withZoneSameLocal(zone(a, 0)))
                .method("truncatedTo(unit)", (time, a) -> time.truncatedTo(unit(a, 0)));
        table.type("OffsetDateTime", OffsetDateTime.class)
                .function("now([zone])", a -> OffsetDateTime.now(zoneOrUtc(a)))
                .function(
                        "parse(text, [formatter])",
                        a -> OffsetDateTime.parse(
                                a.parsedText(0), formatter(a, DateTimeFormatter.ISO_OFFSET_DATE_TIME)))
                .function("from(time)", a -> OffsetDateTime.from(time(a)))
                .function("of(dateTime, offset)", a -> OffsetDateTime.of(a.as(0, LocalDateTime.class), offset(a, 1)))
                .function(
                        "of(year, month, day, hour, minute, second, nano, offset)",
                        a -> OffsetDateTime.of(ofNumbers(a), offset(a, 7)))
                .function("ofInstant(instant, zone)", a -> OffsetDateTime.ofInstant(a.as(0, Instant.class), zone(a, 1)))
                .get("getOffset", OffsetDateTime::getOffset)
                .get("toInstant", OffsetDateTime::toInstant)
                .get("toEpochSecond", OffsetDateTime::toEpochSecond)
                .get("toZonedDateTime", OffsetDateTime::toZonedDateTime)
                .method("atZoneSameInstant(zone)", (time, a) -> time.atZoneSameInstant(zone(a, 0)))
                .method("withOffsetSameInstant(offset)", (time, a) -> time.withOffsetSameInstant(offset(a, 0)))
                .method("withOffsetSameLocal(offset)", (time, a) -> time.withOffsetSameLocal(offset(a, 0)))
                .method("truncatedTo(unit)", (time, a) -> time.truncatedTo(unit(a, 0)));
    }

    private static void local(Table table) {
        table.type("LocalDateTime", LocalDateTime.class)
                .function("now([zone])", a -> LocalDateTime.now(zoneOrUtc(a)))
                .function(
                        "parse(text, [formatter])",
                        a -> LocalDateTime.parse(a.parsedText(0), formatter(a, DateTimeFormatter.ISO_LOCAL_DATE_TIME)))
                .function("from(time)", a -> LocalDateTime.from(time(a)))
                .function("of(date, time)", TimeMembers::dateAndTime)
                .function("of(year, month, day, hour, minute, [second], [nano])", TimeMembers::ofNumbers)
                .function("ofInstant(instant, zone)", a -> LocalDateTime.ofInstant(a.as(0, Instant.class), zone(a, 1)))
                .function(
                        "ofEpochSecond(seconds, nano, offset)",
                        a -> LocalDateTime.ofEpochSecond(a.whole(0), a.integer(1), offset(a, 2)))
                .method("atZone(zone)", (time, a) -> time.atZone(zone(a, 0)))
                .method("atOffset(offset)", (time, a) -> time.atOffset(offset(a, 0)))
                .method("toInstant(offset)", (time, a) -> time.toInstant(offset(a, 0)))
                .method("toEpochSecond(offset)", (time, a) -> time.toEpochSecond(offset(a, 0)))
                .method("truncatedTo(unit)", (time, a) -> time.truncatedTo(unit(a, 0)));
        table.type("LocalDate", LocalDate.class)
                .function("now([zone])", a -> LocalDate.now(zoneOrUtc(a)))
                .function(
                        "parse(text, [formatter])",
                        a -> LocalDate.parse(a.parsedText(0), formatter(a, DateTimeFormatter.ISO_LOCAL_DATE)))
                .function("from(time)", a -> LocalDate.from(time(a)))
                .function("of(year, month, day)", TimeMembers::date)
                .function("ofEpochDay(day)", a -> LocalDate.ofEpochDay(a.whole(0)))
                .function("ofYearDay(year, day)", a -> LocalDate.ofYearDay(a.integer(0), a.integer(1)))
                .get("toEpochDay", LocalDate::toEpochDay)
                .method("until(end)", (date, a) -> date.until(a.as(0, LocalDate.class)))
                .method(
                        "atStartOfDay([zone])",
                        (date, a) -> a.has(0) ? date.atStartOfDay(zone(a, 0)) : date.atStartOfDay())
                .method("atTime(time)", (date, a) -> date.atTime(a.as(0, LocalTime.class)))
                .method("atTime(hour, minute, [second], [nano])", (date, a) -> date.atTime(clock(a, 0)));
        table.type("LocalTime", LocalTime.class)
                .constant("MIDNIGHT", LocalTime.MIDNIGHT)
                .constant("NOON", LocalTime.NOON)
                .constant("MIN", LocalTime.MIN)
                .constant("MAX", LocalTime.MAX)
                .function(
                        "parse(text, [formatter])",
                        a -> LocalTime.parse(a.parsedText(0), formatter(a, DateTimeFormatter.ISO_LOCAL_TIME)))
                .function("from(time)", a -> LocalTime.from(time(a)))
                .function("of(hour, minute, [second], [nano])", a -> clock(a, 0))
                .function("ofSecondOfDay(second)", a -> LocalTime.ofSecondOfDay(a.whole(0)))
                .function("ofNanoOfDay(nano)", a -> LocalTime.ofNanoOfDay(a.whole(0)))
                .get("toSecondOfDay", LocalTime::toSecondOfDay)
                .get("toNanoOfDay", LocalTime::toNanoOfDay)
                .method("atDate(date)", (time, a) -> time.atDate(a.as(0, LocalDate.class)))
                .method("truncatedTo(unit)", (time, a) -> time.truncatedTo(unit(a, 0)));
    }

    private static void accessors(Members<TemporalAccessor> times) {
        FIELDS.forEach((name, field) -> times.get("get" + name, time -> time.get(field)));
        times.get("getMonthValue", time -> time.get(ChronoField.MONTH_OF_YEAR))
                .get("getMonth", Month::from)
                .get("getDayOfWeek/getDayOfWeekEnum", DayOfWeek::from)
                .get("toLocalDate", LocalDate::from)
                .get("toLocalTime", LocalTime::from)
                .get("toLocalDateTime", LocalDateTime::from)
                .get("isLeapYear", time -> Year.from(time).isLeap())
                .get("lengthOfYear", time -> Year.from(time).length())
                .get("lengthOfMonth", time -> YearMonth.from(time).lengthOfMonth())
                .method("get(field)", (time, a) -> time.get(a.as(0, TemporalField.class)))
                .method("getLong(field)", (time, a) -> time.getLong(a.as(0, TemporalField.class)))
                .method("isSupported(field)", (time, a) -> time.isSupported(a.as(0, TemporalField.class)))
                .costing(40)
                .method(
                        "format(formatter)",
                        (time, a) -> a.as(0, DateTimeFormatter.class).format(time));
    }

    private static void temporals(Members<Temporal> times) {
        for (ChronoUnit unit : UNITS) {
            times.method("plus" + unit + "(count)", (time, a) -> time.plus(a.whole(0), unit));
            times.method("minus" + unit + "(count)", (time, a) -> time.minus(a.whole(0), unit));
        }
        FIELDS.forEach(
                (name, field) -> times.method("with" + name + "(value)", (time, a) -> time.with(field, a.integer(0))));
        times.method("withMonth(value)", (time, a) -> time.with(ChronoField.MONTH_OF_YEAR, a.integer(0)))
                .method("with(adjuster)", (time, a) -> time.with(a.as(0, TemporalAdjuster.class)))
                .method("with(field, value)", (time, a) -> time.with(a.as(0, TemporalField.class), a.whole(1)))
                .method("plus(amount)", (time, a) -> time.plus(a.as(0, TemporalAmount.class)))
                .method("plus(count, unit)", (time, a) -> time.plus(a.whole(0), unit(a, 1)))
                .method("minus(amount)", (time, a) -> time.minus(a.as(0, TemporalAmount.class)))
                .method("minus(count, unit)", (time, a) -> time.minus(a.whole(0), unit(a, 1)))
                .method("until(end, unit)", (time, a) -> time.until(a.as(0, Temporal.class), unit(a, 1)))
                .method("isBefore(other)", (time, a) -> order(time, a) < 0)
                .method("isAfter(other)", (time, a) -> order(time, a) > 0)
                .method("isEqual(other)", (time, a) -> order(time, a) == 0);
    }

    /** Times with zones are ordered by their instant alone. */
    private static int order(Temporal time, Arguments a) {
        Temporal other = a.as(0, time.getClass());
        return time.isSupported(ChronoField.INSTANT_SECONDS)
                ? Instant.from(time).compareTo(Instant.from(other))
                : a.compare(time, other);
    }

    private static LocalDate date(Arguments a) {
        return LocalDate.of(
                a.integer(0), a.value(1) instanceof Month month ? month.getValue() : a.integer(1), a.integer(2));
    }

    private static LocalTime clock(Arguments a, int first) {
        return LocalTime.of(a.integer(first), a.integer(first + 1), a.integer(first + 2, 0), a.integer(first + 3, 0));
    }

    private static LocalDateTime ofNumbers(Arguments a) {
        return date(a).atTime(clock(a, 3));
    }

    private static LocalDateTime dateAndTime(Arguments a) {
        return a.as(0, LocalDate.class).atTime(a.as(1, LocalTime.class));
    }

    static DateTimeFormatter formatter(Arguments a, DateTimeFormatter otherwise) {
        return a.has(1) ? a.as(1, DateTimeFormatter.class) : otherwise;
    }

    static TemporalAccessor time(Arguments a) {
        return a.as(0, TemporalAccessor.class);
    }

    static TemporalUnit unit(Arguments a, int index) {
        return a.as(index, TemporalUnit.class);
    }

    static ZoneId zone(Arguments a, int index) {
        return a.as(index, ZoneId.class);
    }

    static ZoneId zoneOrUtc(Arguments a) {
        return a.has(0) ? zone(a, 0) : ZoneOffset.UTC;
    }

    private static ZoneOffset offset(Arguments a, int index) {
        return a.as(index, ZoneOffset.class);
    }
}
