package io.datatransform.core.time;

import java.text.ParsePosition;
import java.time.DayOfWeek;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.Month;
import java.time.MonthDay;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.ResolverStyle;
import java.time.temporal.ChronoField;
import java.time.temporal.IsoFields;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalField;
import java.time.temporal.TemporalQueries;
import java.time.temporal.WeekFields;
import java.util.Locale;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A pattern of java.time. What it leaves out is the first of its kind, but for the year, which is the present one. */
final class PatternFormat implements DateFormat {

    private static final Pattern SHORT_WORD = Pattern.compile("(?<![A-Za-z/_])[A-Za-z]{2,5}(?![A-Za-z/_])");

    /** Takes the place of a word, to see whether the pattern has its zone there. */
    private static final String SOME_REGION = "Etc/UTC";

    /** Each costs a pass over the text. */
    private static final int MAX_WORDS_TRIED = 12;

    private static final Set<TemporalField> ALL_BUT_WEEKDAY = Stream.of(ChronoField.values())
            .filter(field -> field != ChronoField.DAY_OF_WEEK)
            .collect(Collectors.toUnmodifiableSet());

    private final DateTimeFormatter reader;
    private final DateTimeFormatter writer;
    private final boolean followsLocale;
    private final boolean hasZoneName;
    private final boolean hasLongZoneName;
    private final boolean hasWeekday;
    private final boolean labelledUtc;

    /**
     * @param reader starts as {@link #newReader} does
     * @param letters of what the reader takes
     */
    PatternFormat(
            DateTimeFormatterBuilder reader, PatternLetters letters, DateTimeFormatter writer, boolean followsLocale) {
        // Strict resolving takes yyyy for a year only if it knows the era.
        this.reader = reader.parseDefaulting(ChronoField.ERA, 1)
                .toFormatter(Locales.DEFAULT)
                .withResolverStyle(ResolverStyle.STRICT);
        this.labelledUtc = letters.isLabelledUtc();
        this.writer = labelledUtc ? writer.withZone(ZoneOffset.UTC) : writer;
        this.followsLocale = followsLocale;
        this.hasZoneName = letters.hasZoneName();
        this.hasLongZoneName = letters.hasLongZoneName();
        this.hasWeekday = letters.has("Eec") && letters.has("dD");
    }

    static PatternFormat of(String pattern) {
        DateTimeFormatter writer = DateTimeFormatter.ofPattern(pattern, Locales.DEFAULT);
        PatternLetters letters = new PatternLetters(pattern);
        return new PatternFormat(newReader(letters.withZoneIds()), letters, writer, true);
    }

    static DateTimeFormatterBuilder newReader(String pattern) {
        return new DateTimeFormatterBuilder().parseCaseInsensitive().appendPattern(pattern);
    }

    @Override
    public @Nullable Instant parse(String text, ZoneId zone, Locale locale) {
        return read(localized(locale), text, zone, ZoneAbbreviations::isKnown);
    }

    @Override
    public void explain(String text, ZoneId zone, Locale locale) {
        if (hasZoneName) {
            read(localized(locale), text, zone, word -> true);
        }
        if (hasWeekday
                && read(localized(locale).withResolverFields(ALL_BUT_WEEKDAY), text, zone, ZoneAbbreviations::isKnown)
                        != null) {
            throw new UnclearDate(
                    "Its weekday does not match its date. Fix the value, or remove the weekday with a gsub step.");
        }
    }

    @Override
    public String format(ZonedDateTime date) {
        return writer.format(date);
    }

    private DateTimeFormatter localized(Locale locale) {
        return followsLocale ? reader.withLocale(locale) : reader;
    }

    private @Nullable Instant read(
            DateTimeFormatter formatter, String text, ZoneId zone, Predicate<String> mayBeAbbreviation) {
        if (hasZoneName) {
            Matcher word = SHORT_WORD.matcher(text);
            for (int i = 0; i < MAX_WORDS_TRIED && word.find(); i++) {
                TemporalAccessor parsed = mayBeAbbreviation.test(word.group())
                        ? fields(formatter, text.substring(0, word.start()) + SOME_REGION + text.substring(word.end()))
                        : null;
                if (parsed != null) {
                    return instant(parsed, formatter, local -> ZoneAbbreviations.meaning(word.group(), zone));
                }
            }
        }
        TemporalAccessor parsed = fields(formatter, text);
        if (parsed == null) {
            return null;
        }
        ZoneId named = parsed.query(TemporalQueries.zoneId());
        if (named != null && hasLongZoneName) {
            return instant(parsed, formatter, local -> Zones.ofLongName(named, text, local, formatter.getLocale()));
        }
        return instant(parsed, formatter, local -> named != null ? named : labelledUtc ? ZoneOffset.UTC : zone);
    }

    private static @Nullable TemporalAccessor fields(DateTimeFormatter formatter, String text) {
        ParsePosition position = new ParsePosition(0);
        // Only as a Format does it resolve the fields and yet answer a mismatch without an exception.
        return formatter.toFormat().parseObject(text, position) instanceof TemporalAccessor parsed
                        && position.getIndex() == text.length()
                ? parsed
                : null;
    }

    /** @param zone is asked only if the text has no offset */
    private @Nullable Instant instant(
            TemporalAccessor parsed, DateTimeFormatter formatter, Function<LocalDateTime, ZoneId> zone) {
        LocalTime time = parsed.query(TemporalQueries.localTime());
        if (time == null
                && (parsed.isSupported(ChronoField.HOUR_OF_AMPM) || parsed.isSupported(ChronoField.MINUTE_OF_HOUR))) {
            return null;
        }
        LocalDate date = parsed.query(TemporalQueries.localDate());
        if (date == null) {
            date = completed(parsed, WeekFields.of(formatter.getLocale()));
            if (hasWeekday
                    && parsed.isSupported(ChronoField.DAY_OF_WEEK)
                    && DayOfWeek.from(parsed) != date.getDayOfWeek()) {
                throw new UnclearDate("Its weekday does not match its date in " + date.getYear()
                        + ". Add the year to the value and to the pattern.");
            }
        }
        LocalDateTime local = date.atTime(time == null ? LocalTime.MIDNIGHT : time);
        ZoneOffset offset = parsed.query(TemporalQueries.offset());
        return Zones.instantOf(date, local.toLocalTime(), offset != null ? offset : zone.apply(local));
    }

    private static LocalDate completed(TemporalAccessor parsed, WeekFields weeks) {
        if (parsed.isSupported(weeks.weekBasedYear())) {
            // Every way of counting weeks has 1 July inside the week-year of the same number.
            LocalDate midYear = LocalDate.of(parsed.get(weeks.weekBasedYear()), 7, 1);
            TemporalField week = weeks.weekOfWeekBasedYear();
            return midYear.with(week, midYear.range(week).checkValidValue(part(parsed, week, 1), week))
                    .with(weeks.dayOfWeek(), 1);
        }
        int year = parsed.isSupported(ChronoField.YEAR)
                ? parsed.get(ChronoField.YEAR)
                : missingYear(parsed, LocalDate.now(ZoneOffset.UTC));
        if (parsed.isSupported(ChronoField.DAY_OF_YEAR)) {
            return LocalDate.ofYearDay(year, parsed.get(ChronoField.DAY_OF_YEAR));
        }
        int firstMonth = part(parsed, IsoFields.QUARTER_OF_YEAR, 1) * 3 - 2;
        return LocalDate.of(
                year, part(parsed, ChronoField.MONTH_OF_YEAR, firstMonth), part(parsed, ChronoField.DAY_OF_MONTH, 1));
    }

    /** The present one, but for a log that is read across New Year: late, or from a zone that is ahead. */
    static int missingYear(TemporalAccessor parsed, LocalDate today) {
        if (parsed.isSupported(ChronoField.MONTH_OF_YEAR) && parsed.isSupported(ChronoField.DAY_OF_MONTH)) {
            MonthDay day = MonthDay.from(parsed);
            if (today.getMonth() == Month.JANUARY && day.getMonth() == Month.DECEMBER) {
                return today.getYear() - 1;
            }
            if (day.equals(MonthDay.from(today.plusDays(1)))) {
                return today.plusDays(1).getYear();
            }
        }
        return today.getYear();
    }

    private static int part(TemporalAccessor parsed, TemporalField field, int otherwise) {
        return parsed.isSupported(field) ? field.range().checkValidIntValue(parsed.getLong(field), field) : otherwise;
    }
}
