package io.datatransform.core.jolt;

import io.datatransform.core.record.ConfigException;
import io.datatransform.core.record.DataException;
import io.datatransform.core.record.ErrorKind;
import io.datatransform.core.record.Value;
import io.datatransform.core.time.DateReader;
import io.datatransform.core.time.DateWriters;
import io.datatransform.core.time.Locales;
import io.datatransform.core.time.Zones;
import io.joltcommunity.jolt.common.Optional;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.time.Period;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/** Jolt's functions on dates, which read and write them as the date steps do. */
final class DateFunctions {
    private static final String USUAL_PATTERN = "yyyy-MM-dd'T'HH:mm:ssX";
    private static final DateReader MILLIS = new DateReader(List.of("epoch_millis"));

    /** What each argument is: the value, a pattern to read, to write or for both, a zone, or a duration. */
    private static final Map<String, String> ROLES = Map.of(
            "now", "wz",
            "fromEpochMilli", "vwz",
            "toEpochMilli", "vrz",
            "formatDate", "vrwzz",
            "dateAdd", "vbdz",
            "dateSubstract", "vbdz");

    /** Of the patterns that stand in the spec; filled while it is built. */
    private final Map<String, DateReader> readers = new HashMap<>();

    private final Map<String, Function<ZonedDateTime, Value>> writers =
            new HashMap<>(Map.of(USUAL_PATTERN, DateWriters.text(USUAL_PATTERN)));

    void addTo(Map<String, JoltFunction> functions) {
        functions.put("nowEpochMillis", call -> Optional.of(Instant.now().toEpochMilli()));
        functions.put(
                "now",
                of("a pattern and a zone", Set.of(2), all -> write(ZonedDateTime.now(zone(all, 1)), all.get(0))));
        functions.put(
                "fromEpochMilli", of("a number, or a number, a pattern and a zone", Set.of(1, 3), this::fromEpoch));
        functions.put(
                "toEpochMilli",
                of(
                        "a date, its pattern and a zone",
                        Set.of(3),
                        all -> read(all, 2).toInstant().toEpochMilli()));
        functions.put("formatDate", of("a date, two patterns and up to two zones", Set.of(3, 4, 5), this::format));
        String shifting = "a date, its pattern, a duration and a zone";
        functions.put("dateAdd", of(shifting, Set.of(4), all -> add(all, 1)));
        functions.put("dateSubstract", of(shifting, Set.of(4), all -> add(all, -1)));
    }

    /** @throws ConfigException if text that the spec gives a date function is no good in that position */
    void prepare(String function, int position, String text) {
        String roles = ROLES.getOrDefault(function, "");
        char role = position < roles.length() ? roles.charAt(position) : 'v';
        if (role == 'r' || role == 'b') {
            readers.put(text, new DateReader(List.of(text)));
        }
        if (role == 'w' || role == 'b') {
            writers.put(text, DateWriters.text(text));
        }
        if (role == 'z') {
            Zones.parse(text, ConfigException::new);
        }
    }

    private static JoltFunction of(String usage, Set<Integer> counts, Function<List<String>, Object> function) {
        return call -> {
            List<?> values = call.values();
            if (!counts.contains(values.size())
                    || !values.stream().allMatch(value -> value instanceof String || value instanceof Number)) {
                return call.refuseArguments(usage);
            }
            try {
                return Optional.of(
                        function.apply(values.stream().map(Object::toString).toList()));
            } catch (DataException e) {
                call.refuse("fails. " + e.problem().replaceFirst(" Fix the value, or add its format.*", ""));
            } catch (DateTimeException | ArithmeticException e) {
                call.refuse("needs a duration such as P1D or PT2H, and the result must be a valid date.");
            }
            return Optional.empty();
        };
    }

    private String fromEpoch(List<String> arguments) {
        ZoneId zone = zone(arguments, 2);
        return write(
                MILLIS.read(arguments.get(0), zone, Locales.DEFAULT, zone),
                arguments.size() > 1 ? arguments.get(1) : USUAL_PATTERN);
    }

    private String format(List<String> arguments) {
        return write(
                read(arguments, 3).withZoneSameInstant(zone(arguments, arguments.size() == 5 ? 4 : 3)),
                arguments.get(2));
    }

    /** Days follow the calendar, and hours the time that passes, also when the clocks change. */
    private String add(List<String> arguments, int direction) {
        String written = arguments.get(2);
        int sign = written.startsWith("-") ? -direction : direction;
        String[] parts = written.replaceFirst("^-", "").split("T", 2);
        Period days = parts.length == 2 && parts[0].equals("P") ? Period.ZERO : Period.parse(parts[0]);
        Duration time = parts.length == 2 ? Duration.parse("PT" + parts[1]) : Duration.ZERO;
        return write(read(arguments, 3).plus(days.multipliedBy(sign)).plus(time.multipliedBy(sign)), arguments.get(1));
    }

    private ZonedDateTime read(List<String> arguments, int zonePosition) {
        DateReader known = readers.get(arguments.get(1));
        ZoneId zone = zone(arguments, zonePosition);
        return (known != null ? known : new DateReader(List.of(arguments.get(1))))
                .read(arguments.get(0), zone, Locales.DEFAULT, zone);
    }

    private String write(ZonedDateTime date, String pattern) {
        Function<ZonedDateTime, Value> known = writers.get(pattern);
        return (known != null ? known : DateWriters.text(pattern)).apply(date).text();
    }

    private static ZoneId zone(List<String> arguments, int position) {
        return Zones.parse(
                position < arguments.size() ? arguments.get(position) : "UTC",
                problem -> new DataException(ErrorKind.BAD_VALUE, problem));
    }
}
