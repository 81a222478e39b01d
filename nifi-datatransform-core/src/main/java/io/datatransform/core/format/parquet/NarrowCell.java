package io.datatransform.core.format.parquet;

import java.math.BigDecimal;
import java.time.LocalTime;
import java.util.Base64;
import java.util.HexFormat;
import java.util.concurrent.TimeUnit;
import org.apache.parquet.schema.LogicalTypeAnnotation;
import org.apache.parquet.schema.PrimitiveType;
import org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName;
import org.jspecify.annotations.Nullable;

/** The types that only tables made by others have. Their values have been checked, and wait as numbers or as text. */
enum NarrowCell {
    FLOAT,
    TIME,
    UUID,
    FIXED;

    /** @return null for a type that a column of the project's own can have */
    static @Nullable NarrowCell of(PrimitiveType stored) {
        LogicalTypeAnnotation meaning = stored.getLogicalTypeAnnotation();
        if (meaning instanceof LogicalTypeAnnotation.TimeLogicalTypeAnnotation) {
            return TIME;
        }
        if (meaning instanceof LogicalTypeAnnotation.UUIDLogicalTypeAnnotation) {
            return UUID;
        }
        if (meaning == null && stored.getPrimitiveTypeName() == PrimitiveTypeName.FIXED_LEN_BYTE_ARRAY) {
            return FIXED;
        }
        return stored.getPrimitiveTypeName() == PrimitiveTypeName.FLOAT ? FLOAT : null;
    }

    void write(byte tag, RowCursor row, PlainBytes page) {
        String text = tag == RowEncoder.SHORT_NUMBER ? text(row.nextByte(), row.nextLong()) : row.nextText();
        switch (this) {
            case FLOAT -> page.addInt(Float.floatToIntBits(Float.parseFloat(text)));
            case TIME ->
                page.addLong(TimeUnit.NANOSECONDS.toMicros(LocalTime.parse(text).toNanoOfDay()));
            case UUID -> add(HexFormat.of().parseHex(text.replace("-", "")), page);
            case FIXED -> add(Base64.getDecoder().decode(text), page);
        }
    }

    private static String text(int scale, long digits) {
        return BigDecimal.valueOf(digits, scale).toString();
    }

    private static void add(byte[] bytes, PlainBytes page) {
        page.add(bytes, 0, bytes.length);
    }
}
