package io.datatransform.core.format.parquet;

import static java.util.Objects.requireNonNull;

import io.datatransform.core.record.JsonNumber;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.schema.ColumnType;
import io.datatransform.core.schema.IsoText;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.stream.LongStream;
import org.apache.parquet.schema.PrimitiveType;
import org.jspecify.annotations.Nullable;

/** Puts a value that is not null into a page, in the type of its column, which is known to hold it exactly. */
final class CellWriter {
    private static final long[] POWERS_OF_TEN =
            LongStream.iterate(1, power -> power * 10).limit(19).toArray();

    /** Up to here a long is a double exactly, so one division rounds as parsing would. */
    private static final long EXACT_DOUBLES = 1L << 53;

    private final ColumnType type;
    private final int decimalBytes;

    private final @Nullable NarrowCell narrow;

    CellWriter(ColumnType type, PrimitiveType stored) {
        this.narrow = NarrowCell.of(stored);
        this.type = type;
        this.decimalBytes = ParquetSchema.decimalBytes(type.precision());
    }

    void write(byte tag, RowCursor row, PlainBytes page) {
        if (narrow != null) {
            narrow.write(tag, row, page);
            return;
        }
        switch (tag) {
            case RowEncoder.BYTES -> {
                if (type.kind() == ColumnType.Kind.STRING) {
                    row.copyTextTo(page);
                } else {
                    writeText(JsonString.of(row.nextText()), page);
                }
            }
            case RowEncoder.SHORT_NUMBER -> writeShort(row.nextByte(), row.nextLong(), page);
            case RowEncoder.LONG_NUMBER -> writeNumber(JsonNumber.ofCheckedJson(row.nextText()), page);
            default -> page.addByte(tag == RowEncoder.TRUE ? 1 : 0);
        }
    }

    /** For a type that came with the values, and so could have given way to the last; and for NaN and the infinities. */
    private void writeText(JsonString text, PlainBytes page) {
        switch (type.kind()) {
            case DATE -> page.addInt(IsoText.epochDay(text));
            case TIMESTAMP -> page.addLong(IsoText.epochMicros(text));
            case DOUBLE -> page.addLong(Double.doubleToLongBits(Double.parseDouble(text.text())));
            default -> page.addWithLength(type.bytes(text));
        }
    }

    private void writeShort(int scale, long digits, PlainBytes page) {
        ColumnType.Kind kind = type.kind();
        if (scale == 0 && (kind == ColumnType.Kind.BIGINT || kind == ColumnType.Kind.TIMESTAMP)) {
            page.addLong(digits);
        } else if (scale == 0 && (kind == ColumnType.Kind.INT || kind == ColumnType.Kind.DATE)) {
            page.addInt((int) digits);
        } else if (kind == ColumnType.Kind.DOUBLE && Math.abs(digits) < EXACT_DOUBLES) {
            page.addLong(Double.doubleToRawLongBits(digits / (double) POWERS_OF_TEN[scale]));
        } else if (kind == ColumnType.Kind.DECIMAL
                && scale <= type.scale()
                && type.precision() < POWERS_OF_TEN.length) {
            long unscaled = digits * POWERS_OF_TEN[type.scale() - scale];
            for (int i = decimalBytes - 1; i >= 0; i--) {
                page.addByte((int) (unscaled >> i * Byte.SIZE));
            }
        } else {
            writeNumber(
                    JsonNumber.ofCheckedJson(BigDecimal.valueOf(digits, scale).toPlainString()), page);
        }
    }

    private void writeNumber(JsonNumber number, PlainBytes page) {
        switch (type.kind()) {
            case INT -> page.addInt(requireNonNull(number.exactLong()).intValue());
            case BIGINT -> page.addLong(requireNonNull(number.exactLong()));
            case DOUBLE -> page.addLong(Double.doubleToRawLongBits(number.nearestDouble()));
            default -> {
                BigInteger unscaled = number.decimal().setScale(type.scale()).unscaledValue();
                byte[] digits = unscaled.toByteArray();
                for (int i = digits.length; i < decimalBytes; i++) {
                    page.addByte(unscaled.signum() < 0 ? -1 : 0);
                }
                page.add(digits, 0, digits.length);
            }
        }
    }
}
