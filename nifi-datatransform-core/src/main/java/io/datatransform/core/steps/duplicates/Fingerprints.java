package io.datatransform.core.steps.duplicates;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A set of 128-bit hashes, each with a number if that is asked for. It is many small tables that grow a little at a time,
 * since one large table would need twice its size at the moment it grows.
 */
final class Fingerprints {
    private static final int TABLES = 1024;
    private static final double MAX_LOAD = 0.85;
    private static final double GROWTH = 1.25;

    /** Up to so many slots a table is at most half full and doubles, which is far quicker, and takes 16 MB in all. */
    private static final int ROOMY_SLOTS = 1024;

    /** Open addressing over entries of two or three longs. The second is odd, so zero marks a free slot. */
    private final long[][] tables = new long[TABLES][];

    private final int[] sizes = new int[TABLES];
    private final int width;

    Fingerprints(boolean withNumbers) {
        this.width = withNumbers ? 3 : 2;
    }

    /** With the free slots of a table that has just grown. */
    int mostBytesEach() {
        return width * Long.BYTES * 3 / 2;
    }

    /** @return whether it is new */
    boolean add(long first, long second) {
        int which = (int) (first & (TABLES - 1));
        long[] table = tables[which];
        if (table == null || sizes[which] + 1 > mostEntries(table.length / width)) {
            table = grown(table);
            tables[which] = table;
        }
        int slot = slotOf(table, first, second | 1);
        if (table[slot + 1] != 0) {
            return false;
        }
        table[slot] = first;
        table[slot + 1] = second | 1;
        sizes[which]++;
        return true;
    }

    /** For a hash that has been added. */
    void setNumber(long first, long second, long number) {
        long[] table = tables[(int) (first & (TABLES - 1))];
        table[slotOf(table, first, second | 1) + 2] = number;
    }

    /** For a hash that has been added. */
    long number(long first, long second) {
        long[] table = tables[(int) (first & (TABLES - 1))];
        return table[slotOf(table, first, second | 1) + 2];
    }

    /** For a hash that has been added. The entries after it are placed anew, since a search would end at the gap. */
    void remove(long first, long second) {
        int which = (int) (first & (TABLES - 1));
        long[] table = tables[which];
        int slot = slotOf(table, first, second | 1);
        table[slot + 1] = 0;
        sizes[which]--;
        for (slot = after(slot, table); table[slot + 1] != 0; slot = after(slot, table)) {
            long[] entry = Arrays.copyOfRange(table, slot, slot + width);
            table[slot + 1] = 0;
            System.arraycopy(entry, 0, table, slotOf(table, entry[0], entry[1]), width);
        }
    }

    private static double mostEntries(int slots) {
        return slots < ROOMY_SLOTS ? slots / 2.0 : slots * MAX_LOAD;
    }

    private long[] grown(long @Nullable [] old) {
        int slots = old == null ? 2 : old.length / width;
        long[] table = new long[width * (slots < ROOMY_SLOTS ? 2 * slots : (int) (slots * GROWTH))];
        for (int i = 0; old != null && i < old.length; i += width) {
            if (old[i + 1] != 0) {
                int slot = slotOf(table, old[i], old[i + 1]);
                for (int part = 0; part < width; part++) {
                    table[slot + part] = old[i + part];
                }
            }
        }
        return table;
    }

    /** Where the hash is, or else where it belongs. */
    private int slotOf(long[] table, long first, long second) {
        int slot = width * (int) ((first >>> Integer.SIZE) * (table.length / width) >>> Integer.SIZE);
        while (table[slot + 1] != 0 && (table[slot] != first || table[slot + 1] != second)) {
            slot = after(slot, table);
        }
        return slot;
    }

    private int after(int slot, long[] table) {
        return slot + width == table.length ? 0 : slot + width;
    }
}
