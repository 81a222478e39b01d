package io.datatransform.core.time;

import io.datatransform.core.record.Excerpts;
import io.datatransform.core.record.Suggestions;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.TimeZone;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Stream;

/** Reads the names of time zones. */
public final class Zones {

    /** The JDK reads the names of their summer time as a region that has none. */
    private static final List<ZoneId> MISTAKEN_BY_NAME = Stream.of("Europe/London", "Europe/Dublin", "America/Santiago")
            .map(ZoneId::of)
            .toList();

    private Zones() {}

    /** @param error makes the exception for an unknown name, which is a fault of the set-up or of a record */
    public static ZoneId parse(String name, Function<String, RuntimeException> error) {
        try {
            return ZoneId.of(name.strip()).normalized();
        } catch (DateTimeException e) {
            throw error.apply("There is no time zone " + Excerpts.quoted(name) + ". " + advice(name.strip()));
        }
    }

    /** As {@link Instant#atZone}, which in Java 17 makes new rules for a fixed offset each time. */
    static ZonedDateTime at(Instant instant, ZoneId zone) {
        return zone instanceof ZoneOffset offset
                ? LocalDateTime.ofEpochSecond(instant.getEpochSecond(), instant.getNano(), offset)
                        .atZone(offset)
                : instant.atZone(zone);
    }

    /** The way back from {@link #at}. */
    static Instant instantOf(LocalDate date, LocalTime time, ZoneId zone) {
        return zone instanceof ZoneOffset offset
                ? Instant.ofEpochSecond(date.toEpochSecond(time, offset), time.getNano())
                : date.atTime(time).atZone(zone).toInstant();
    }

    /**
     * The JDK reads "Eastern Standard Time" as New York, in July too. The name says which of its offsets is meant.
     *
     * @param text holds the name
     */
    static ZoneId ofLongName(ZoneId region, String text, LocalDateTime local, Locale locale) {
        String lowerText = text.toLowerCase(locale);
        for (ZoneId candidate :
                Stream.concat(MISTAKEN_BY_NAME.stream(), Stream.of(region)).toList()) {
            TimeZone names = TimeZone.getTimeZone(candidate);
            ZoneOffset standard = candidate
                    .getRules()
                    .getStandardOffset(local.atZone(candidate).toInstant());
            if (lowerText.contains(
                    names.getDisplayName(false, TimeZone.LONG, locale).toLowerCase(locale))) {
                return standard;
            }
            if (lowerText.contains(
                    names.getDisplayName(true, TimeZone.LONG, locale).toLowerCase(locale))) {
                Duration shift =
                        names.useDaylightTime() ? Duration.ofMillis(names.getDSTSavings()) : Duration.ofHours(1);
                return ZoneOffset.ofTotalSeconds(standard.getTotalSeconds() + (int) shift.toSeconds());
            }
        }
        return region;
    }

    /** An abbreviation such as KST gets no suggestion: what is spelt nearly alike lies somewhere else. */
    private static String advice(String name) {
        Set<String> known = new TreeSet<>(ZoneId.getAvailableZoneIds());
        String city = name.substring(name.lastIndexOf('/') + 1).replace(' ', '_');
        return known.stream()
                .filter(zone -> !zone.startsWith("Etc/") && !zone.startsWith("SystemV/"))
                .filter(zone -> zone.substring(zone.lastIndexOf('/') + 1).equalsIgnoreCase(city))
                .findFirst()
                .map(zone -> "Did you mean '" + zone + "'?")
                .or(() -> name.contains("/") ? Suggestions.nearest(name, known) : Optional.empty())
                .orElse("Write a region such as Asia/Seoul, an offset such as +09:00, or UTC.");
    }
}
