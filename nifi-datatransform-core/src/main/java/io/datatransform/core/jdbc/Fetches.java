package io.datatransform.core.jdbc;

import io.datatransform.core.record.Value;

/** Sizes each fetch of a result by the rows of the one before, since a driver counts rows and memory counts bytes. */
final class Fetches {
    private static final long TARGET_BYTES = 16L * 1024 * 1024;
    /** A few small rows say little about those that follow. */
    private static final int MAX_GROWTH = 10;
    /** Any number of small rows may be followed by large ones, so a fetch must fit if all its rows are this large. */
    private static final long LARGE_ROW_BYTES = 1024 * 1024;

    private static final long WORST_CASE_BYTES = 200 * LARGE_ROW_BYTES;

    private final int maxRows;
    private int size = 1;
    private int rows;
    private long bytes;

    /** @param maxRowBytes what the columns' types allow */
    Fetches(int maxRows, long maxRowBytes) {
        this.maxRows = (int) Math.min(maxRows, WORST_CASE_BYTES / Math.max(Math.min(maxRowBytes, LARGE_ROW_BYTES), 1));
    }

    /** How many rows to fetch next. */
    int size() {
        return size;
    }

    /** @return whether the row was the last of its fetch */
    boolean count(Value[] row) {
        for (Value cell : row) {
            bytes += cell.byteSize();
        }
        if (++rows < size) {
            return false;
        }
        long fitting = Math.max(TARGET_BYTES * rows / bytes, 1);
        size = (int) Math.min(fitting, Math.min((long) rows * MAX_GROWTH, maxRows));
        rows = 0;
        bytes = 0;
        return true;
    }
}
