package io.datatransform.core.time;

import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.temporal.ChronoField;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The formats that Elasticsearch knows by name. */
final class NamedFormats {

    private static final String OFFSET = "XXX";
    private static final String FRACTION = ".SSS";
    private static final String STRICT = "strict_";
    private static final Set<String> WRITE_NANOSECONDS =
            Set.of("strict_date_time", "ordinal_date_time", "strict_ordinal_date_time");

    private static final Map<String, Supplier<DateFormat>> FORMATS = new LinkedHashMap<>();

    static {
        FORMATS.put("ISO8601", () -> iso(true, 3));
        FORMATS.put("UNIX", () -> EpochFormat.SECONDS);
        FORMATS.put("UNIX_MS", () -> EpochFormat.WHOLE_MILLIS);
        FORMATS.put("TAI64N", Tai64nFormat::new);
        FORMATS.put("epoch_second", () -> EpochFormat.SECONDS);
        FORMATS.put("epoch_millis", () -> EpochFormat.MILLIS);
        FORMATS.put("epoch_micros", () -> EpochFormat.MICROS);
        FORMATS.put("epoch_nanos", () -> EpochFormat.NANOS);
        FORMATS.put("ISO_INSTANT", () -> iso(true, 3));
        FORMATS.put("iso8601", () -> iso(true, 3));
        FORMATS.put("date_optional_time", () -> iso(false, 3));
        FORMATS.put("strict_date_optional_time", () -> iso(true, 3));
        FORMATS.put("strict_date_optional_time_nanos", () -> iso(true, 9));

        addWithTimes("basic_date", "uuuuMMdd", "HHmmss");
        addWithTimes("basic_ordinal_date", "uuuuDDD", "HHmmss");
        addWithTimes("basic_week_date", "YYYY'W'wwe", "HHmmss");
        addWithTimes("date", "uuuu-MM-dd", "HH:mm:ss");
        addWithTimes("ordinal_date", "uuuu-DDD", "HH:mm:ss");
        addWithTimes("week_date", "YYYY-'W'ww-e", "HH:mm:ss");
        addTimes("basic_time", "HHmmss");
        addTimes("basic_t_time", "'T'HHmmss");
        addTimes("time", "HH:mm:ss");
        addTimes("t_time", "'T'HH:mm:ss");
        addClocks("", "");
        addClocks("date_", "uuuu-MM-dd'T'");
        add("year", "uuuu");
        add("year_month", "uuuu-MM");
        add("year_month_day", "uuuu-MM-dd");
        add("weekyear", "YYYY");
        add("week_year", "YYYY");
        add("weekyear_week", "YYYY-'W'ww");
        add("weekyear_week_day", "YYYY-'W'ww-e");
    }

    private NamedFormats() {}

    static Set<String> names() {
        return Collections.unmodifiableSet(FORMATS.keySet());
    }

    static @Nullable DateFormat find(String name) {
        Supplier<DateFormat> format = FORMATS.get(name);
        return format == null ? null : format.get();
    }

    private static DateFormat iso(boolean padded, int mostPlaces) {
        String pattern = "uuuu-MM-dd'T'HH:mm:ss" + FRACTION + OFFSET;
        return plainIfFixed(pattern, mostPlaces, new IsoFormat(padded, writer(pattern, mostPlaces)));
    }

    private static DateFormat plainIfFixed(String pattern, int mostPlaces, DateFormat general) {
        return mostPlaces == 3 ? PlainPattern.orElse(pattern, general) : general;
    }

    private static void addWithTimes(String name, String date, String time) {
        add(name, date);
        addTimes(name + "_time", date + "'T'" + time);
    }

    private static void addTimes(String name, String pattern) {
        add(name, pattern + FRACTION + OFFSET);
        add(name + "_no_millis", pattern + OFFSET);
    }

    private static void addClocks(String prefix, String date) {
        add(prefix + "hour", date + "HH");
        add(prefix + "hour_minute", date + "HH:mm");
        add(prefix + "hour_minute_second", date + "HH:mm:ss");
        add(prefix + "hour_minute_second_millis", date + "HH:mm:ss" + FRACTION);
        add(prefix + "hour_minute_second_fraction", date + "HH:mm:ss" + FRACTION);
    }

    /** Without "strict_", a number that stands between separators needs no leading zero. */
    private static void add(String name, String pattern) {
        put(name, pattern.replaceAll("(?<!\\w)([MdDHmsw])\\1++(?![a-zA-W])", "$1"), pattern);
        put(STRICT + name, pattern, pattern);
    }

    private static void put(String name, String read, String written) {
        int mostPlaces = WRITE_NANOSECONDS.contains(name) ? 9 : 3;
        FORMATS.put(
                name,
                () -> plainIfFixed(
                        written,
                        mostPlaces,
                        new PatternFormat(
                                reader(name, read),
                                new PatternLetters(read.replace(OFFSET, "VV")),
                                writer(written, mostPlaces),
                                false)));
    }

    /** It takes a fraction of any length and a zone in any spelling, and lets the last parts be left out. */
    private static DateTimeFormatterBuilder reader(String name, String pattern) {
        String start = withoutEnd(pattern);
        if (pattern.endsWith(OFFSET)) {
            start = start.replaceFirst(":s+$", "[$0]");
        } else if (name.equals("date") || name.endsWith("year_month_day")) {
            start = start.replaceFirst("(-M+)(-d+)", "[$1[$2]]");
        }
        DateTimeFormatterBuilder reader = PatternFormat.newReader(start);
        if (pattern.contains(FRACTION)) {
            reader.optionalStart()
                    .appendFraction(ChronoField.NANO_OF_SECOND, 1, 9, true)
                    .optionalEnd();
        }
        return pattern.endsWith(OFFSET) ? reader.appendPattern("[XXX][X][VV]") : reader;
    }

    private static DateTimeFormatter writer(String pattern, int mostPlaces) {
        DateTimeFormatterBuilder writer = new DateTimeFormatterBuilder().appendPattern(withoutEnd(pattern));
        if (pattern.contains(FRACTION)) {
            writer.appendFraction(ChronoField.NANO_OF_SECOND, 3, mostPlaces, true);
        }
        return writer.appendPattern(pattern.endsWith(OFFSET) ? OFFSET : "").toFormatter(Locales.DEFAULT);
    }

    private static String withoutEnd(String pattern) {
        return pattern.replace(FRACTION, "").replace(OFFSET, "");
    }
}
