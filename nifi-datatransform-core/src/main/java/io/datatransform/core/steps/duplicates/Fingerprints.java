package io.datatransform.core.steps.duplicates;

import java.util.Arrays;

/**
 * A set of 128-bit hashes, each with a number if that is asked for. They are listed in the order in which they came, and
 * found through an index of four bytes a slot. So a new one touches little memory, and growing copies none of them.
 */
final class Fingerprints {
    private static final int PAGE_BITS = 12;
    private static final int PAGE_ENTRIES = 1 << PAGE_BITS;
    private static final double MAX_LOAD = 0.75;
    /** Up to so many slots the index grows fourfold, which is far quicker, and then by half. */
    private static final int ROOMY_SLOTS = 1 << 20;

    private final int width;
    private long[][] pages = new long[1][];
    /** Open addressing. A slot holds an entry's position plus one, and above that some bits of its hash. */
    private int[] index = new int[16];

    private int positionMask = maskFor(index.length);
    private int size;

    Fingerprints(boolean withNumbers) {
        this.width = withNumbers ? 3 : 2;
    }

    /** With its share of an index that has just grown. */
    int mostBytesEach() {
        return width * Long.BYTES + 2 * Integer.BYTES;
    }

    int size() {
        return size;
    }

    /** @return whether it is new */
    boolean add(long first, long second) {
        int slot = slotOf(first, second);
        if (index[slot] != 0) {
            return false;
        }
        long[] page = pageWithRoom();
        page[offsetOf(size)] = first;
        page[offsetOf(size) + 1] = second;
        index[slot] = tagOf(first) | ++size;
        if (size > index.length * MAX_LOAD) {
            growIndex();
        }
        return true;
    }

    /** For a hash that has been added. */
    void setNumber(long first, long second, long number) {
        int position = positionIn(index[slotOf(first, second)]);
        pages[position >> PAGE_BITS][offsetOf(position) + 2] = number;
    }

    /** For a hash that has been added. */
    long number(long first, long second) {
        return part(positionIn(index[slotOf(first, second)]), 2);
    }

    /** Forgets all but the first so many. No search leads over the slot of the newest entry, so it can simply be freed. */
    void truncate(int count) {
        for (; size > count; size--) {
            index[slotOf(part(size - 1, 0), part(size - 1, 1))] = 0;
        }
    }

    /** Where the hash is, or else where it belongs. */
    private int slotOf(long first, long second) {
        int slot = homeOf(first);
        for (int taken = index[slot]; taken != 0; taken = index[slot]) {
            if ((taken & ~positionMask) == tagOf(first)
                    && part(positionIn(taken), 0) == first
                    && part(positionIn(taken), 1) == second) {
                break;
            }
            slot = after(slot);
        }
        return slot;
    }

    private void growIndex() {
        int slots = index.length < ROOMY_SLOTS ? 4 * index.length : Math.addExact(index.length, index.length / 2);
        // The heap need not hold both.
        index = new int[0];
        index = new int[slots];
        positionMask = maskFor(slots);
        for (int position = 0; position < size; position++) {
            long first = part(position, 0);
            int slot = homeOf(first);
            while (index[slot] != 0) {
                slot = after(slot);
            }
            index[slot] = tagOf(first) | position + 1;
        }
    }

    /** The first page starts small, since most inputs are. */
    private long[] pageWithRoom() {
        int number = size >> PAGE_BITS;
        if (number == pages.length) {
            pages = Arrays.copyOf(pages, 2 * number);
        }
        if (pages[number] == null) {
            pages[number] = new long[width * (number == 0 ? 16 : PAGE_ENTRIES)];
        } else if (offsetOf(size) == pages[number].length) {
            pages[number] = Arrays.copyOf(pages[number], 2 * offsetOf(size));
        }
        return pages[number];
    }

    private long part(int position, int which) {
        return pages[position >> PAGE_BITS][offsetOf(position) + which];
    }

    private int offsetOf(int position) {
        return (position & PAGE_ENTRIES - 1) * width;
    }

    private int homeOf(long first) {
        return (int) ((first >>> Integer.SIZE) * index.length >>> Integer.SIZE);
    }

    private int tagOf(long first) {
        return (int) first & ~positionMask;
    }

    private int positionIn(int taken) {
        return (taken & positionMask) - 1;
    }

    private int after(int slot) {
        return slot + 1 == index.length ? 0 : slot + 1;
    }

    private static int maskFor(int slots) {
        return -1 >>> Integer.numberOfLeadingZeros(slots);
    }
}
