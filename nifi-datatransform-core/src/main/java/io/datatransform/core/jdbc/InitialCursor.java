package io.datatransform.core.jdbc;

import io.datatransform.core.jdbc.column.Column;
import io.datatransform.core.record.ConfigException;
import io.datatransform.core.record.Excerpts;
import io.datatransform.core.record.JsonNumber;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.record.Setting;
import io.datatransform.core.record.Value;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.DateTimeParseException;
import java.time.format.ResolverStyle;
import java.time.temporal.TemporalAccessor;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Reads Initial Cursor Value as a value of the cursor's type. */
final class InitialCursor {
    private static final DateTimeFormatter TYPED = new DateTimeFormatterBuilder()
            .parseCaseInsensitive()
            .append(DateTimeFormatter.ISO_LOCAL_DATE)
            .optionalStart()
            .appendLiteral('T')
            .append(DateTimeFormatter.ISO_LOCAL_TIME)
            .optionalStart()
            .parseLenient()
            .appendOffset("+HH", "Z")
            .toFormatter(Locale.ROOT)
            .withResolverStyle(ResolverStyle.STRICT);

    private InitialCursor() {}

    /** @return null if it is blank */
    static @Nullable Value parse(String typed, Column cursor) {
        String text = typed.strip();
        if (text.isEmpty()) {
            return null;
        }
        if (cursor.kind().isTime()) {
            return JsonString.of(time(text, cursor));
        }
        Value value = cursor.kind() == Column.Kind.NUMBER ? JsonNumber.parse(text) : JsonString.of(text);
        if (value == null) {
            throw misfit(cursor, "a number");
        }
        return value;
    }

    private static String time(String text, Column cursor) {
        TemporalAccessor parsed;
        try {
            parsed = TYPED.parseBest(
                    text.replaceFirst(" ", "T").replace(" ", ""),
                    OffsetDateTime::from,
                    LocalDateTime::from,
                    LocalDate::from);
        } catch (DateTimeParseException e) {
            throw misfit(cursor, "a date as 2024-03-01, or a time as 2024-03-01 09:30:00");
        }
        if (parsed instanceof OffsetDateTime time) {
            if (cursor.kind() != Column.Kind.INSTANT && !time.getOffset().equals(ZoneOffset.UTC)) {
                throw misfit(cursor, "it without an offset, since the column has no zone");
            }
            parsed = time.withOffsetSameInstant(ZoneOffset.UTC).toLocalDateTime();
        }
        if (cursor.kind() == Column.Kind.DATE) {
            return LocalDate.from(parsed).toString();
        }
        return DateTimeFormatter.ISO_LOCAL_DATE_TIME.format(
                        parsed instanceof LocalDate date ? date.atStartOfDay() : parsed)
                + (cursor.kind() == Column.Kind.INSTANT ? "Z" : "");
    }

    private static ConfigException misfit(Column cursor, String wanted) {
        return new ConfigException(Setting.INITIAL_CURSOR_VALUE + " does not fit the column "
                + Excerpts.quoted(cursor.name()) + ". Write " + wanted + ".");
    }
}
