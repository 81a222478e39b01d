package io.datatransform.core.format.csv;

import io.datatransform.core.io.Spool;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;

/** Rows that wait for their columns' types: each as it was written, and then the places of its cells. All are added first. */
final class SpooledRows {
    private static final int BLOCK_BYTES = 128 * 1024;
    private static final int MOST_NUMBER_BYTES = 10;

    private final Spool spool;
    private final CsvRow row;
    private final Deque<Spool.Piece> blocks = new ArrayDeque<>();
    private byte[] block = {};
    private int at;
    private boolean reading;

    SpooledRows(Spool spool, Dialect dialect) {
        this.spool = spool;
        this.row = new CsvRow(dialect);
    }

    void add(CsvRow added) {
        int most = added.size() + CsvRow.MOST_CELL_BYTES * added.width() + 4 * MOST_NUMBER_BYTES + CsvRow.PADDING;
        if (most > block.length - at) {
            if (at > 0) {
                blocks.add(spool.keep(at < block.length / 2 ? Arrays.copyOf(block, at + CsvRow.PADDING) : block));
            }
            block = new byte[Math.max(most, (int) Math.min(4L * block.length + 512, BLOCK_BYTES))];
            at = 0;
        }
        // No line is 0, so the zeros after a block's last row end it.
        put(added.line());
        put(added.size());
        System.arraycopy(added.bytes(), added.from(), block, at, added.size());
        at += added.size();
        put((long) added.width() << CsvRow.FLAG_BITS | added.allFlags());
        at = added.writeCells(block, at);
    }

    /** There must be one. It changes with the next call. */
    CsvRow next() {
        if (!reading) {
            blocks.add(spool.keep(block));
            reading = true;
        }
        if (block[at] == 0) {
            block = blocks.remove().take();
            at = 0;
        }
        long line = take();
        int size = (int) take();
        row.begin(block, at, line);
        at += size;
        long widthAndFlags = take();
        row.finish(row.from() + size, (int) widthAndFlags & CsvRow.ALL_FLAGS);
        at = row.readCells(block, at, (int) (widthAndFlags >>> CsvRow.FLAG_BITS));
        return row;
    }

    /** Seven bits a byte. */
    private void put(long number) {
        long rest = number;
        for (; rest > 0x7F; rest >>>= 7) {
            block[at++] = (byte) (rest | 0x80);
        }
        block[at++] = (byte) rest;
    }

    private long take() {
        byte next = block[at++];
        long number = next & 0x7F;
        for (int shift = 7; next < 0; shift += 7) {
            next = block[at++];
            number |= (next & 0x7FL) << shift;
        }
        return number;
    }
}
