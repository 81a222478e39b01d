package io.datatransform.core.script.library;

import io.datatransform.core.script.value.ScriptMap;
import io.datatransform.core.script.value.ScriptSet;
import java.time.DayOfWeek;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.Month;
import java.time.Period;
import java.time.Year;
import java.time.YearMonth;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.format.TextStyle;
import java.time.temporal.ChronoField;
import java.time.temporal.ChronoUnit;
import java.time.temporal.IsoFields;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAdjuster;
import java.time.temporal.TemporalAdjusters;
import java.time.temporal.TemporalAmount;
import java.time.temporal.TemporalField;
import java.time.temporal.TemporalUnit;
import java.time.temporal.WeekFields;
import java.time.zone.ZoneRules;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Zones, the units and fields of time, and amounts of it. The server's own zone is never used: the default is UTC. */
final class TimeUnitMembers {
    private TimeUnitMembers() {}

    static void addTo(Table table) {
        table.costs(8, true);
        zones(table);
        units(table);
        calendar(table);
        durations(table.type("Duration", Duration.class));
        table.type("Period", Period.class)
                .constant("ZERO", Period.ZERO)
                .function(
                        "between(begin, end)", a -> Period.between(a.as(0, LocalDate.class), a.as(1, LocalDate.class)))
                .function("parse(text)", a -> Period.parse(a.parsedText(0)))
                .function("of(years, months, days)", a -> Period.of(a.integer(0), a.integer(1), a.integer(2)))
                .function("ofYears(count)", a -> Period.ofYears(a.integer(0)))
                .function("ofMonths(count)", a -> Period.ofMonths(a.integer(0)))
                .function("ofWeeks(count)", a -> Period.ofWeeks(a.integer(0)))
                .function("ofDays(count)", a -> Period.ofDays(a.integer(0)))
                .get("getYears", Period::getYears)
                .get("getMonths", Period::getMonths)
                .get("getDays", Period::getDays)
                .get("toTotalMonths", Period::toTotalMonths)
                .get("isZero", Period::isZero)
                .get("isNegative", Period::isNegative);
        table.type("TemporalAmount", TemporalAmount.class)
                .method("get(unit)", (amount, a) -> amount.get(TimeMembers.unit(a, 0)));
    }

    private static void zones(Table table) {
        table.type("ZoneId", ZoneId.class)
                .constant("SHORT_IDS", ZoneId.SHORT_IDS)
                .function(
                        "of(name, [aliases])",
                        a -> ZoneId.of(
                                a.has(1) && a.map(1).get(a.text(0)) instanceof String name ? name : a.parsedText(0)))
                .function("ofOffset(prefix, offset)", a -> ZoneId.ofOffset(a.text(0), a.as(1, ZoneOffset.class)))
                .function("from(time)", a -> ZoneId.from(TimeMembers.time(a)))
                .function("systemDefault()", a -> ZoneId.of("UTC"))
                .function(
                        "getAvailableZoneIds()",
                        a -> new ScriptSet(new ScriptMap(a.space()))
                                .filledWith(new ArrayList<>(ZoneId.getAvailableZoneIds())))
                .get("getId", ZoneId::getId)
                .get("getRules", ZoneId::getRules)
                .get("normalized", ZoneId::normalized);
        table.type("ZoneOffset", ZoneOffset.class)
                .constant("UTC", ZoneOffset.UTC)
                .function("of(text)", a -> ZoneOffset.of(a.text(0)))
                .function("from(time)", a -> ZoneOffset.from(TimeMembers.time(a)))
                .function("ofHours(hours)", a -> ZoneOffset.ofHours(a.integer(0)))
                .function("ofHoursMinutes(hours, minutes)", a -> ZoneOffset.ofHoursMinutes(a.integer(0), a.integer(1)))
                .function("ofTotalSeconds(seconds)", a -> ZoneOffset.ofTotalSeconds(a.integer(0)))
                .get("getTotalSeconds", ZoneOffset::getTotalSeconds);
        table.type("ZoneRules", ZoneRules.class)
                .method(
                        "getOffset(instantOrDateTime)",
                        (rules, a) -> a.value(0) instanceof LocalDateTime local
                                ? rules.getOffset(local)
                                : rules.getOffset(a.as(0, Instant.class)))
                .method("getStandardOffset(instant)", (rules, a) -> rules.getStandardOffset(a.as(0, Instant.class)))
                .method("isDaylightSavings(instant)", (rules, a) -> rules.isDaylightSavings(a.as(0, Instant.class)));
    }

    private static void units(Table table) {
        table.type("ChronoUnit TemporalUnit", TemporalUnit.class)
                .constants(ChronoUnit.values())
                .function("valueOf(name)", a -> ChronoUnit.valueOf(a.text(0)))
                .get("getDuration", TemporalUnit::getDuration)
                .method(
                        "between(begin, end)",
                        (unit, a) -> unit.between(a.as(0, Temporal.class), a.as(1, Temporal.class)));
        table.type("ChronoField TemporalField", TemporalField.class).constants(ChronoField.values());
        table.statics("IsoFields")
                .constant("DAY_OF_QUARTER", IsoFields.DAY_OF_QUARTER)
                .constant("QUARTER_OF_YEAR", IsoFields.QUARTER_OF_YEAR)
                .constant("QUARTER_YEARS", IsoFields.QUARTER_YEARS)
                .constant("WEEK_BASED_YEAR", IsoFields.WEEK_BASED_YEAR)
                .constant("WEEK_OF_WEEK_BASED_YEAR", IsoFields.WEEK_OF_WEEK_BASED_YEAR);
        table.type("WeekFields", WeekFields.class)
                .constant("ISO", WeekFields.ISO)
                .constant("SUNDAY_START", WeekFields.SUNDAY_START)
                .function("of(locale)", a -> WeekFields.of(a.as(0, Locale.class)))
                .function("of(firstDay, leastDays)", a -> WeekFields.of(day(a), a.integer(1)))
                .get("dayOfWeek", WeekFields::dayOfWeek)
                .get("weekOfMonth", WeekFields::weekOfMonth)
                .get("weekOfYear", WeekFields::weekOfYear)
                .get("weekOfWeekBasedYear", WeekFields::weekOfWeekBasedYear)
                .get("weekBasedYear", WeekFields::weekBasedYear);
        table.type("TemporalAdjuster TemporalAdjusters", TemporalAdjuster.class)
                .function("firstDayOfMonth()", a -> TemporalAdjusters.firstDayOfMonth())
                .function("lastDayOfMonth()", a -> TemporalAdjusters.lastDayOfMonth())
                .function("firstDayOfNextMonth()", a -> TemporalAdjusters.firstDayOfNextMonth())
                .function("firstDayOfYear()", a -> TemporalAdjusters.firstDayOfYear())
                .function("lastDayOfYear()", a -> TemporalAdjusters.lastDayOfYear())
                .function("firstInMonth(day)", a -> TemporalAdjusters.firstInMonth(day(a)))
                .function("lastInMonth(day)", a -> TemporalAdjusters.lastInMonth(day(a)))
                .function("next(day)", a -> TemporalAdjusters.next(day(a)))
                .function("nextOrSame(day)", a -> TemporalAdjusters.nextOrSame(day(a)))
                .function("previous(day)", a -> TemporalAdjusters.previous(day(a)))
                .function("previousOrSame(day)", a -> TemporalAdjusters.previousOrSame(day(a)));
    }

    private static void calendar(Table table) {
        table.type("DayOfWeek", DayOfWeek.class)
                .constants(DayOfWeek.values())
                .function("of(number)", a -> DayOfWeek.of(a.integer(0)))
                .function("valueOf(name)", a -> DayOfWeek.valueOf(a.text(0)))
                .get("getValue", DayOfWeek::getValue)
                .method("plus(days)", (day, a) -> day.plus(a.whole(0)))
                .method("minus(days)", (day, a) -> day.minus(a.whole(0)))
                .method(
                        "getDisplayName(style, locale)",
                        (day, a) -> day.getDisplayName(a.as(0, TextStyle.class), a.as(1, Locale.class)));
        table.type("Month", Month.class)
                .constants(Month.values())
                .function("of(number)", a -> Month.of(a.integer(0)))
                .function("valueOf(name)", a -> Month.valueOf(a.text(0)))
                .get("getValue", Month::getValue)
                .method("plus(months)", (month, a) -> month.plus(a.whole(0)))
                .method("minus(months)", (month, a) -> month.minus(a.whole(0)))
                .method("length(leapYear)", (month, a) -> month.length(a.truth(0)))
                .method(
                        "getDisplayName(style, locale)",
                        (month, a) -> month.getDisplayName(a.as(0, TextStyle.class), a.as(1, Locale.class)));
        table.type("Year", Year.class)
                .function("now([zone])", a -> Year.now(TimeMembers.zoneOrUtc(a)))
                .function("of(year)", a -> Year.of(a.integer(0)))
                .function("isLeap(year)", a -> Year.isLeap(a.whole(0)))
                .get("getValue", Year::getValue);
        table.type("YearMonth", YearMonth.class)
                .function("of(year, month)", a -> YearMonth.of(a.integer(0), a.integer(1)))
                .function("from(time)", a -> YearMonth.from(TimeMembers.time(a)))
                .function(
                        "parse(text, [formatter])",
                        a -> a.has(1)
                                ? YearMonth.parse(a.parsedText(0), a.as(1, DateTimeFormatter.class))
                                : YearMonth.parse(a.parsedText(0)))
                .method("atDay(day)", (month, a) -> month.atDay(a.integer(0)))
                .get("atEndOfMonth", YearMonth::atEndOfMonth);
    }

    private static void durations(Members<Duration> durations) {
        for (ChronoUnit unit : List.of(
                ChronoUnit.DAYS,
                ChronoUnit.HOURS,
                ChronoUnit.MINUTES,
                ChronoUnit.SECONDS,
                ChronoUnit.MILLIS,
                ChronoUnit.NANOS)) {
            durations
                    .function("of" + unit + "(count)", a -> Duration.of(a.whole(0), unit))
                    .method("plus" + unit + "(count)", (duration, a) -> duration.plus(a.whole(0), unit))
                    .method("minus" + unit + "(count)", (duration, a) -> duration.minus(a.whole(0), unit));
        }
        durations
                .constant("ZERO", Duration.ZERO)
                .function("ofSeconds(seconds, nanos)", a -> Duration.ofSeconds(a.whole(0), a.whole(1)))
                .function("of(count, unit)", a -> Duration.of(a.whole(0), TimeMembers.unit(a, 1)))
                .function(
                        "between(begin, end)", a -> Duration.between(a.as(0, Temporal.class), a.as(1, Temporal.class)))
                .function("parse(text)", a -> Duration.parse(a.parsedText(0)))
                .get("toDays", Duration::toDays)
                .get("toHours", Duration::toHours)
                .get("toMinutes", Duration::toMinutes)
                .get("getSeconds/toSeconds", Duration::getSeconds)
                .get("toMillis", Duration::toMillis)
                .get("toNanos", Duration::toNanos)
                .get("getNano", Duration::getNano)
                .get("isZero", Duration::isZero)
                .get("isNegative", Duration::isNegative)
                .get("abs", Duration::abs)
                .get("negated", Duration::negated)
                .method("plus(duration)", (duration, a) -> duration.plus(a.as(0, Duration.class)))
                .method("minus(duration)", (duration, a) -> duration.minus(a.as(0, Duration.class)))
                .method("multipliedBy(factor)", (duration, a) -> duration.multipliedBy(a.whole(0)))
                .method("dividedBy(divisor)", (duration, a) -> duration.dividedBy(a.whole(0)));
    }

    private static DayOfWeek day(Arguments a) {
        return a.as(0, DayOfWeek.class);
    }
}
