package io.datatransform.core.jdbc.position;

import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * An invertible Bloom lookup table (Goodrich and Mitzenmacher, 2011). Each id is added to four cells. Ids that two sets
 * share cancel out, however many they are, and those that remain can be peeled off if they are few enough. Saved states
 * hold the cells, so their number and the mixing never change.
 */
final class Sketch {
    private static final int PARTS = 4;
    private static final int CELLS_PER_PART = 7500;
    private static final int CELLS = PARTS * CELLS_PER_PART;

    static final int BYTES = CELLS * (Long.BYTES + Integer.BYTES);

    private final long[] sums = new long[CELLS];
    private final int[] checks = new int[CELLS];

    static Sketch read(ByteBuffer bytes) {
        Sketch sketch = new Sketch();
        for (int i = 0; i < CELLS; i++) {
            sketch.sums[i] = bytes.getLong();
            sketch.checks[i] = bytes.getInt();
        }
        return sketch;
    }

    byte[] toBytes() {
        ByteBuffer bytes = ByteBuffer.allocate(BYTES);
        for (int i = 0; i < CELLS; i++) {
            bytes.putLong(sums[i]).putInt(checks[i]);
        }
        return bytes.array();
    }

    void add(long id) {
        add(id, 1);
    }

    void remove(long id) {
        add(id, -1);
    }

    RowSet.Comparison compare() {
        Sketch difference = new Sketch();
        Arrays.setAll(difference.sums, i -> -sums[i]);
        Arrays.setAll(difference.checks, i -> -checks[i]);
        return new RowSet.Comparison() {
            @Override
            public void add(long id) {
                difference.add(id);
            }

            @Override
            public RowSet.@Nullable Surplus surplus() {
                return difference.peel();
            }
        };
    }

    private RowSet.@Nullable Surplus peel() {
        Set<Long> surplus = new HashSet<>();
        List<Long> gone = new ArrayList<>();
        long checksum = 0;
        Deque<Integer> candidates = IntStream.range(0, CELLS).boxed().collect(Collectors.toCollection(ArrayDeque::new));
        // Each id empties a cell, so more than that many would mean that a check was passed by chance.
        for (int peeled = 0; !candidates.isEmpty() && peeled <= CELLS; ) {
            int cell = candidates.remove();
            int sign = holdsOnly(cell, 1) ? 1 : holdsOnly(cell, -1) ? -1 : 0;
            if (sign != 0) {
                long id = sign * sums[cell];
                if (sign > 0) {
                    surplus.add(id);
                    checksum += id;
                } else {
                    gone.add(id);
                }
                add(id, -sign);
                IntStream.range(0, PARTS).forEach(part -> candidates.add(cellOf(id, part)));
                peeled++;
            }
        }
        return IntStream.range(0, CELLS).allMatch(i -> sums[i] == 0 && checks[i] == 0)
                ? new RowSet.Surplus(surplus::contains, checksum, gone)
                : null;
    }

    private boolean holdsOnly(int cell, int sign) {
        long id = sign * sums[cell];
        return id != 0 && sign * checks[cell] == checkOf(id) && cellOf(id, cell / CELLS_PER_PART) == cell;
    }

    private void add(long id, int sign) {
        int check = checkOf(id);
        for (int part = 0; part < PARTS; part++) {
            int cell = cellOf(id, part);
            sums[cell] += sign * id;
            checks[cell] += sign * check;
        }
    }

    private static int cellOf(long id, int part) {
        return part * CELLS_PER_PART + Math.floorMod(mix(id, part + 1), CELLS_PER_PART);
    }

    private static int checkOf(long id) {
        return (int) mix(id, PARTS + 1);
    }

    private static long mix(long id, int round) {
        long odd = 0x9E3779B97F4A7C15L;
        long value = id + round * odd;
        value = (value ^ value >>> 32) * odd;
        value = (value ^ value >>> 29) * odd;
        return value ^ value >>> 32;
    }
}
