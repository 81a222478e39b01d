package io.datatransform.core.record;

import java.util.BitSet;

/**
 * Finds the first position of a value among many, by its hash. Values may be added at the end of the Java array, but none
 * is ever replaced. Concurrent tasks share the index of a pipeline's constant.
 */
final class PositionIndex {
    static final int ABSENT = -1;

    /** The index has no answer, so the caller compares one value after another. */
    static final int UNKNOWN = -2;

    /** Hashing all values costs about as much as this many searches without it. */
    private static final int SEARCHES_BEFORE_HASHING = 8;

    private final Value[] values;
    private final BitSet repeated = new BitSet(0);

    /** Open addressing. A slot holds a hash in its upper half, and a position plus one in its lower half. */
    private long[] slots = {};

    private int indexed;
    private int searches;

    PositionIndex(Value[] values) {
        this.values = values;
    }

    /** Among the first {@code size} values. */
    synchronized int first(Value wanted, int size) {
        if (searches < SEARCHES_BEFORE_HASHING) {
            searches++;
            return UNKNOWN;
        }
        try {
            indexUpTo(size);
            int position = (int) slots[slotOf(wanted, hash(wanted))] - 1;
            return position < size ? position : ABSENT;
        } catch (DataException e) {
            // A number is too long to compare. Whether that is an error depends on where the search ends.
            return UNKNOWN;
        }
    }

    /** Whether the value at a position that {@link #first} gave occurs again. */
    synchronized boolean isRepeated(int position) {
        return repeated.get(position);
    }

    private void indexUpTo(int size) {
        if (slots.length == 0) {
            slots = new long[Integer.highestOneBit(values.length + values.length / 2) * 2];
        }
        for (; indexed < size; indexed++) {
            int hash = hash(values[indexed]);
            int slot = slotOf(values[indexed], hash);
            if (slots[slot] == 0) {
                slots[slot] = (long) hash << Integer.SIZE | (indexed + 1);
            } else {
                repeated.set((int) slots[slot] - 1);
            }
        }
    }

    private int slotOf(Value value, int hash) {
        int mask = slots.length - 1;
        int slot = hash & mask;
        while (slots[slot] != 0
                && (slots[slot] >> Integer.SIZE != hash || !Values.equal(values[(int) slots[slot] - 1], value))) {
            slot = (slot + 1) & mask;
        }
        return slot;
    }

    private static int hash(Value value) {
        return value instanceof JsonString
                ? value.hashCode()
                : JsonString.of(Values.canonical(value, Location.ROOT).toString())
                        .hashCode();
    }
}
