package io.datatransform.core.format.avro;

import io.datatransform.core.record.ErrorKind;
import io.datatransform.core.record.FatalDataException;
import io.datatransform.core.record.JsonNumber;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.record.Value;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Base64;
import java.util.UUID;
import org.apache.avro.LogicalType;
import org.apache.avro.LogicalTypes;
import org.jspecify.annotations.Nullable;

/** What integers and bytes mean under a logical type. One that is unknown is ignored, as Avro's specification asks. */
final class LogicalValues {
    private static final long MILLIS = 1_000;
    private static final long MICROS = 1_000_000;
    private static final long NANOS = 1_000_000_000;
    private static final long SECONDS_A_DAY = 86_400;

    /** Printing takes more than linear time. PostgreSQL's longest numbers fit. */
    private static final int MAX_DECIMAL_DIGITS = 150_000;

    private LogicalValues() {}

    static Value of(long number, @Nullable LogicalType type) {
        if (type == null) {
            return JsonNumber.of(number);
        }
        return switch (type.getName()) {
            case "date" -> JsonString.of(LocalDate.ofEpochDay(number).toString());
            case "time-millis" -> time(number, MILLIS);
            case "time-micros" -> time(number, MICROS);
            case "timestamp-millis" -> timestamp(number, MILLIS, "Z");
            case "timestamp-micros" -> timestamp(number, MICROS, "Z");
            case "timestamp-nanos" -> timestamp(number, NANOS, "Z");
            case "local-timestamp-millis" -> timestamp(number, MILLIS, "");
            case "local-timestamp-micros" -> timestamp(number, MICROS, "");
            case "local-timestamp-nanos" -> timestamp(number, NANOS, "");
            default -> JsonNumber.of(number);
        };
    }

    static Value of(byte[] bytes, @Nullable LogicalType type) {
        if (type instanceof LogicalTypes.Decimal decimal) {
            return decimal(bytes, decimal.getScale());
        }
        return switch (type == null ? "" : type.getName()) {
            case "big-decimal" -> {
                AvroBytes parts = new AvroBytes(bytes);
                yield decimal(parts.read(parts.readLong(), 0), parts.readInt());
            }
            case "uuid" -> {
                ByteBuffer halves = ByteBuffer.wrap(bytes);
                yield JsonString.of(new UUID(halves.getLong(), halves.getLong()).toString());
            }
            case "duration" -> duration(new AvroBytes(bytes));
            default -> JsonString.of(Base64.getEncoder().encodeToString(bytes));
        };
    }

    private static Value time(long units, long perSecond) {
        if (units == SECONDS_A_DAY * perSecond) {
            return JsonString.of("24:00:00");
        }
        if (units < 0 || units > SECONDS_A_DAY * perSecond) {
            throw new FatalDataException(
                    ErrorKind.MALFORMED,
                    "The Avro time " + units
                            + " is not within a day. Make its source write durations as numbers or text.");
        }
        return JsonString.of(
                DateTimeFormatter.ISO_LOCAL_TIME.format(LocalTime.ofNanoOfDay(units * (NANOS / perSecond))));
    }

    private static Value timestamp(long units, long perSecond, String zone) {
        int nanos = (int) (Math.floorMod(units, perSecond) * (NANOS / perSecond));
        LocalDateTime time = LocalDateTime.ofEpochSecond(Math.floorDiv(units, perSecond), nanos, ZoneOffset.UTC);
        return JsonString.of(DateTimeFormatter.ISO_LOCAL_DATE_TIME.format(time) + zone);
    }

    private static Value duration(AvroBytes parts) {
        long months = parts.readLittleEndian(Integer.BYTES);
        long days = parts.readLittleEndian(Integer.BYTES);
        BigDecimal seconds = BigDecimal.valueOf(parts.readLittleEndian(Integer.BYTES), 3);
        return JsonString.of(
                "P" + months + "M" + days + "DT" + seconds.stripTrailingZeros().toPlainString() + "S");
    }

    private static Value decimal(byte[] unscaled, int scale) {
        if (unscaled.length == 0) {
            throw AvroErrors.found("a decimal has no digits");
        }
        if (Math.max(unscaled.length * 8 * Math.log10(2), Math.abs((long) scale)) > MAX_DECIMAL_DIGITS) {
            throw new FatalDataException(
                    ErrorKind.LIMIT,
                    "The Avro decimal has more than " + MAX_DECIMAL_DIGITS
                            + " digits, which is the limit. Make its source write it as text.");
        }
        return JsonNumber.ofCheckedJson(new BigDecimal(new BigInteger(unscaled), scale).toPlainString());
    }
}
