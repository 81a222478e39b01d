package io.datatransform.core.jdbc;

import io.datatransform.core.jdbc.column.Column;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.record.Value;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.format.DateTimeParseException;
import org.jspecify.annotations.Nullable;

/** Tells when the writers' clocks reach a cursor value. Until then they still write lower ones. */
final class CursorClock {
    private static final ZoneOffset FIRST_ZONE = ZoneOffset.ofHours(14);
    private static final ZoneOffset LAST_ZONE = ZoneOffset.ofHours(-12);

    private final Column.Kind kind;
    private final ZoneId zone;
    private final String surelyPassed;

    /** @param declared the zone of a cursor that has none; if null, it may be any */
    CursorClock(Column.Kind kind, @Nullable ZoneId declared, Instant start) {
        this.kind = kind;
        this.zone = kind == Column.Kind.INSTANT ? ZoneOffset.UTC : declared == null ? LAST_ZONE : declared;
        // Less the hours that a clock may go back in autumn.
        this.surelyPassed = LocalDateTime.ofInstant(start, zone)
                .minusHours(zone.getRules().isFixedOffset() ? 0 : 2)
                .toString();
    }

    /** A quick test, for every row. */
    boolean hadPassedAtStart(Value cursor) {
        return kind.isTime()
                ? !cursor.text().startsWith("+") && cursor.text().compareTo(surelyPassed) < 0
                : kind != Column.Kind.NUMBER || !isEndless(cursor);
    }

    /** @return null if it is in the future in every zone, as a mistyped date is */
    @Nullable
    Instant whenPassed(Value cursor, Instant now) {
        if (hadPassedAtStart(cursor)) {
            return now;
        }
        try {
            LocalDateTime time = kind == Column.Kind.DATE
                    ? LocalDate.parse(cursor.text()).atStartOfDay()
                    : LocalDateTime.parse(cursor.text().replace("Z", ""));
            if (time.toInstant(FIRST_ZONE).isAfter(now)) {
                return null;
            }
            Instant passed = time.atZone(zone).withLaterOffsetAtOverlap().toInstant();
            return passed.isAfter(now) ? passed : now;
        } catch (DateTimeParseException e) {
            // Such as "infinity" and "NaN".
            return null;
        }
    }

    private static boolean isEndless(Value number) {
        return number instanceof JsonString
                && (number.text().equals("NaN") || number.text().equals("Infinity"));
    }
}
