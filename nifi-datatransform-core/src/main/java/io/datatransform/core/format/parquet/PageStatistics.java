package io.datatransform.core.format.parquet;

import io.datatransform.core.record.EightBytes;
import java.util.Arrays;
import org.apache.parquet.column.statistics.Statistics;
import org.apache.parquet.io.api.Binary;
import org.apache.parquet.schema.PrimitiveType;

/** The least and the greatest value of a page, by which engines skip what a query cannot match. */
final class PageStatistics {
    private PageStatistics() {}

    /** @param page has a byte for each boolean */
    static Statistics<?> of(PrimitiveType type, PlainBytes page, int nulls) {
        Statistics<?> statistics = Statistics.createStats(type);
        statistics.incrementNumNulls(nulls);
        byte[] bytes = page.bytes();
        int size = page.size();
        switch (type.getPrimitiveTypeName()) {
            case BOOLEAN -> {
                for (int at = 0; at < size; at++) {
                    statistics.updateStats(bytes[at] != 0);
                }
            }
            case INT32 -> {
                for (int at = 0; at < size; at += Integer.BYTES) {
                    statistics.updateStats(PlainBytes.intAt(bytes, at));
                }
            }
            case INT64 -> {
                for (int at = 0; at < size; at += Long.BYTES) {
                    statistics.updateStats(EightBytes.at(bytes, at));
                }
            }
            case DOUBLE -> {
                for (int at = 0; at < size; at += Long.BYTES) {
                    statistics.updateStats(Double.longBitsToDouble(EightBytes.at(bytes, at)));
                }
            }
            case FLOAT -> {
                for (int at = 0; at < size; at += Float.BYTES) {
                    statistics.updateStats(Float.intBitsToFloat(PlainBytes.intAt(bytes, at)));
                }
            }
            default -> {
                int width = type.getTypeLength();
                if (NarrowCell.of(type) == null) {
                    ofByteArrays(bytes, size, width, statistics);
                } else {
                    for (int at = 0; at < size; at += width) {
                        statistics.updateStats(Binary.fromReusedByteArray(bytes, at, width));
                    }
                }
            }
        }
        return statistics;
    }

    /** @param width that of a decimal, whose first bit is its sign; 0 for values that have their length before them */
    private static void ofByteArrays(byte[] bytes, int size, int width, Statistics<?> statistics) {
        int header = width > 0 ? 0 : Integer.BYTES;
        int least = header;
        int greatest = header;
        long leastStart = Long.MAX_VALUE;
        long greatestStart = Long.MIN_VALUE;
        for (int at = header; at - header < size; at += length(bytes, at, width) + header) {
            // Nearly all values differ from both in their first eight bytes.
            int length = length(bytes, at, width);
            long start = Long.reverseBytes(EightBytes.at(bytes, at))
                    & (length < Long.BYTES ? ~(-1L >>> length * Byte.SIZE) : -1L);
            start ^= width > 0 ? 0 : Long.MIN_VALUE;
            if (start < leastStart || (start == leastStart && compare(bytes, at, least, width) < 0)) {
                least = at;
                leastStart = start;
            }
            if (start > greatestStart || (start == greatestStart && compare(bytes, at, greatest, width) > 0)) {
                greatest = at;
                greatestStart = start;
            }
        }
        if (size > 0) {
            statistics.updateStats(Binary.fromReusedByteArray(bytes, least, length(bytes, least, width)));
            statistics.updateStats(Binary.fromReusedByteArray(bytes, greatest, length(bytes, greatest, width)));
        }
    }

    private static int length(byte[] bytes, int at, int width) {
        return width > 0 ? width : PlainBytes.intAt(bytes, at - Integer.BYTES);
    }

    private static int compare(byte[] bytes, int one, int other, int width) {
        return Arrays.compareUnsigned(
                bytes, one, one + length(bytes, one, width), bytes, other, other + length(bytes, other, width));
    }
}
