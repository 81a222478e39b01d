package io.datatransform.core.script.library;

import io.datatransform.core.script.value.ScriptError;
import java.math.RoundingMode;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.text.Normalizer;
import java.text.ParseException;
import java.text.SimpleDateFormat;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.ResolverStyle;
import java.time.format.TextStyle;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalField;
import java.util.Calendar;
import java.util.Date;
import java.util.GregorianCalendar;
import java.util.Locale;
import java.util.Map;
import java.util.TimeZone;
import java.util.TreeMap;

/** The formats of dates and numbers, and Java's older dates. They are the same on every server: in English, and in UTC. */
final class FormatMembers {
    /** A pattern is read again for each value that is formatted, so its length bounds that work. */
    private static final int MAX_PATTERN_LENGTH = 200;

    private FormatMembers() {}

    static void addTo(Table table) {
        table.costs(60, true);
        formatters(table.type("DateTimeFormatter", DateTimeFormatter.class));
        builders(table.type("DateTimeFormatterBuilder", DateTimeFormatterBuilder.class));
        table.type("TextStyle", TextStyle.class).constants(TextStyle.values());
        table.type("ResolverStyle", ResolverStyle.class).constants(ResolverStyle.values());
        locales(table.type("Locale", Locale.class));
        olderDates(table);
        table.type("DecimalFormat NumberFormat", DecimalFormat.class)
                .costing(200)
                .function(
                        "new(pattern)", a -> new DecimalFormat(pattern(a), DecimalFormatSymbols.getInstance(Locale.US)))
                .method("format(number)", (format, a) -> format.format(a.exact(0)))
                .action("setRoundingMode(mode)", (format, a) -> format.setRoundingMode(a.as(0, RoundingMode.class)));
        table.statics("Normalizer")
                .function(
                        "normalize(text, form)",
                        a -> Normalizer.normalize(a.parsedText(0), a.as(1, Normalizer.Form.class)));
        table.type("Normalizer.Form", Normalizer.Form.class).constants(Normalizer.Form.values());
    }

    private static void formatters(Members<DateTimeFormatter> formatters) {
        formatters
                .constant("BASIC_ISO_DATE", DateTimeFormatter.BASIC_ISO_DATE)
                .constant("ISO_DATE", DateTimeFormatter.ISO_DATE)
                .constant("ISO_DATE_TIME", DateTimeFormatter.ISO_DATE_TIME)
                .constant("ISO_INSTANT", DateTimeFormatter.ISO_INSTANT)
                .constant("ISO_LOCAL_DATE", DateTimeFormatter.ISO_LOCAL_DATE)
                .constant("ISO_LOCAL_DATE_TIME", DateTimeFormatter.ISO_LOCAL_DATE_TIME)
                .constant("ISO_LOCAL_TIME", DateTimeFormatter.ISO_LOCAL_TIME)
                .constant("ISO_OFFSET_DATE", DateTimeFormatter.ISO_OFFSET_DATE)
                .constant("ISO_OFFSET_DATE_TIME", DateTimeFormatter.ISO_OFFSET_DATE_TIME)
                .constant("ISO_OFFSET_TIME", DateTimeFormatter.ISO_OFFSET_TIME)
                .constant("ISO_ORDINAL_DATE", DateTimeFormatter.ISO_ORDINAL_DATE)
                .constant("ISO_TIME", DateTimeFormatter.ISO_TIME)
                .constant("ISO_WEEK_DATE", DateTimeFormatter.ISO_WEEK_DATE)
                .constant("ISO_ZONED_DATE_TIME", DateTimeFormatter.ISO_ZONED_DATE_TIME)
                .constant("RFC_1123_DATE_TIME", DateTimeFormatter.RFC_1123_DATE_TIME)
                .function(
                        "ofPattern(pattern, [locale])",
                        a -> DateTimeFormatter.ofPattern(pattern(a), a.locale(1, Locale.US)))
                .method("format(time)", (formatter, a) -> formatter.format(TimeMembers.time(a)))
                .method("parse(text, [function])", (formatter, a) -> {
                    TemporalAccessor parsed = formatter.parse(a.parsedText(0));
                    return a.has(1) ? a.lambda(1).apply(parsed) : parsed;
                })
                .method("withZone(zone)", (formatter, a) -> formatter.withZone(TimeMembers.zone(a, 0)))
                .method("withLocale(locale)", (formatter, a) -> formatter.withLocale(a.as(0, Locale.class)))
                .method(
                        "withResolverStyle(style)",
                        (formatter, a) -> formatter.withResolverStyle(a.as(0, ResolverStyle.class)))
                .get("getZone", DateTimeFormatter::getZone);
    }

    /** Its members cost much, since each makes all later work with the formatter longer. */
    private static void builders(Members<DateTimeFormatterBuilder> builders) {
        builders.function("new()", a -> new DateTimeFormatterBuilder())
                .costing(2000)
                .method("appendPattern(pattern)", (builder, a) -> builder.appendPattern(pattern(a)))
                .method(
                        "appendLiteral(text)",
                        (builder, a) ->
                                builder.appendLiteral(a.value(0) instanceof Character ? a.printed(0) : pattern(a)))
                .method(
                        "appendValue(field, [width])",
                        (builder, a) ->
                                a.has(1) ? builder.appendValue(field(a), a.integer(1)) : builder.appendValue(field(a)))
                .method(
                        "appendFraction(field, leastDigits, mostDigits, point)",
                        (builder, a) -> builder.appendFraction(field(a), a.integer(1), a.integer(2), a.truth(3)))
                .method("appendOffset(pattern, zero)", (builder, a) -> builder.appendOffset(pattern(a), a.text(1)))
                .method(
                        "appendInstant([digits])",
                        (builder, a) -> a.has(0) ? builder.appendInstant(a.integer(0)) : builder.appendInstant())
                .method("append(formatter)", (builder, a) -> builder.append(small(a)))
                .method("appendOptional(formatter)", (builder, a) -> builder.appendOptional(small(a)))
                .method("parseDefaulting(field, value)", (builder, a) -> builder.parseDefaulting(field(a), a.whole(1)))
                .get("appendOffsetId", DateTimeFormatterBuilder::appendOffsetId)
                .get("appendZoneId", DateTimeFormatterBuilder::appendZoneId)
                .get("appendZoneOrOffsetId", DateTimeFormatterBuilder::appendZoneOrOffsetId)
                .get("optionalStart", DateTimeFormatterBuilder::optionalStart)
                .get("optionalEnd", DateTimeFormatterBuilder::optionalEnd)
                .get("parseCaseInsensitive", DateTimeFormatterBuilder::parseCaseInsensitive)
                .get("parseLenient", DateTimeFormatterBuilder::parseLenient)
                .get("parseStrict", DateTimeFormatterBuilder::parseStrict)
                .method("toFormatter([locale])", (builder, a) -> builder.toFormatter(a.locale(0, Locale.US)));
    }

    private static void locales(Members<Locale> locales) {
        locales.constant("ROOT", Locale.ROOT)
                .constant("ENGLISH", Locale.ENGLISH)
                .constant("US", Locale.US)
                .constant("UK", Locale.UK)
                .constant("FRENCH", Locale.FRENCH)
                .constant("FRANCE", Locale.FRANCE)
                .constant("GERMAN", Locale.GERMAN)
                .constant("GERMANY", Locale.GERMANY)
                .constant("ITALIAN", Locale.ITALIAN)
                .constant("JAPANESE", Locale.JAPANESE)
                .constant("KOREAN", Locale.KOREAN)
                .constant("CHINESE", Locale.CHINESE)
                .function(
                        "new(language, [country])",
                        a -> Locale.forLanguageTag(pattern(a) + (a.has(1) ? "-" + a.parsedText(1) : "")))
                .function("forLanguageTag(tag)", a -> Locale.forLanguageTag(pattern(a)))
                .function("getDefault()", a -> Locale.US)
                .get("getLanguage", Locale::getLanguage)
                .get("getCountry", Locale::getCountry);
    }

    private static void olderDates(Table table) {
        table.type("Date", Date.class)
                .costing(2)
                .function("new([millis])", a -> a.has(0) ? new Date(a.whole(0)) : new Date())
                .function("from(instant)", a -> Date.from(a.as(0, Instant.class)))
                .get("getTime", Date::getTime)
                .get("toInstant", Date::toInstant)
                .action("setTime(millis)", (date, a) -> date.setTime(a.whole(0)))
                .method("before(other)", (date, a) -> date.before(a.as(0, Date.class)))
                .method("after(other)", (date, a) -> date.after(a.as(0, Date.class)));
        table.type("TimeZone", TimeZone.class)
                .function("getTimeZone(name)", a -> TimeZone.getTimeZone(a.printed(0)))
                .get("getID", TimeZone::getID)
                .get("getRawOffset", TimeZone::getRawOffset)
                .get("toZoneId", TimeZone::toZoneId)
                .method("getOffset(millis)", (zone, a) -> zone.getOffset(a.whole(0)));
        table.type("SimpleDateFormat DateFormat", SimpleDateFormat.class)
                .costing(200)
                .function("new(pattern, [locale])", a -> {
                    SimpleDateFormat format = new SimpleDateFormat(pattern(a), a.locale(1, Locale.US));
                    format.setTimeZone(TimeZone.getTimeZone(ZoneOffset.UTC));
                    return format;
                })
                .method(
                        "format(dateOrMillis)",
                        (format, a) -> format.format(a.value(0) instanceof Date date ? date : new Date(a.whole(0))))
                .method("parse(text)", FormatMembers::parse)
                .action("setTimeZone(zone)", (format, a) -> format.setTimeZone(a.as(0, TimeZone.class)))
                .action("setLenient(lenient)", (format, a) -> format.setLenient(a.truth(0)));
        calendars(table.type("Calendar GregorianCalendar", Calendar.class));
    }

    private static void calendars(Members<Calendar> calendars) {
        new TreeMap<>(Map.of(
                        "YEAR",
                        Calendar.YEAR,
                        "MONTH",
                        Calendar.MONTH,
                        "DATE",
                        Calendar.DATE,
                        "DAY_OF_MONTH",
                        Calendar.DAY_OF_MONTH,
                        "DAY_OF_WEEK",
                        Calendar.DAY_OF_WEEK,
                        "DAY_OF_YEAR",
                        Calendar.DAY_OF_YEAR,
                        "HOUR_OF_DAY",
                        Calendar.HOUR_OF_DAY,
                        "MINUTE",
                        Calendar.MINUTE,
                        "SECOND",
                        Calendar.SECOND,
                        "MILLISECOND",
                        Calendar.MILLISECOND))
                .forEach(calendars::constant);
        calendars
                .function(
                        "new/getInstance([zone])",
                        a -> new GregorianCalendar(
                                a.has(0) ? a.as(0, TimeZone.class) : TimeZone.getTimeZone(ZoneOffset.UTC), Locale.US))
                .method("get(field)", (calendar, a) -> calendar.get(a.integer(0)))
                .action("set(field, value)", (calendar, a) -> calendar.set(a.integer(0), a.integer(1)))
                .action("add(field, count)", (calendar, a) -> calendar.add(a.integer(0), a.integer(1)))
                .get("getTime", Calendar::getTime)
                .get("getTimeInMillis", Calendar::getTimeInMillis)
                .get("toInstant", Calendar::toInstant)
                .action("setTime(date)", (calendar, a) -> calendar.setTime(a.as(0, Date.class)))
                .action("setTimeInMillis(millis)", (calendar, a) -> calendar.setTimeInMillis(a.whole(0)));
    }

    private static Object parse(SimpleDateFormat format, Arguments a) {
        try {
            return format.parse(a.parsedText(0));
        } catch (ParseException e) {
            throw ScriptError.thrown(ParseException.class, e.getMessage());
        }
    }

    private static String pattern(Arguments a) {
        return checked(a.parsedText(0), MAX_PATTERN_LENGTH);
    }

    /** A formatter that is appended to itself again and again doubles each time. */
    private static DateTimeFormatter small(Arguments a) {
        DateTimeFormatter formatter = a.as(0, DateTimeFormatter.class);
        checked(formatter.toString(), 10 * MAX_PATTERN_LENGTH);
        return formatter;
    }

    private static String checked(String pattern, int most) {
        if (pattern.length() > most) {
            throw ScriptError.limit("A pattern has more than " + most
                    + " characters, which is the limit. Format the parts one by one.");
        }
        return pattern;
    }

    private static TemporalField field(Arguments a) {
        return a.as(0, TemporalField.class);
    }
}
