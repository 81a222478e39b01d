package io.datatransform.core.script.value;

import java.util.Arrays;

/** The order of Java's {@code HashMap}: by bucket, and within one as the keys came. Real pipelines' results depend on it. */
final class HashOrder {
    static final int DEFAULT_BUCKETS = 16;

    private static final float LOAD_FACTOR = 0.75f;

    private HashOrder() {}

    static int bucketsFor(int expectedSize, int least) {
        int wanted = Math.max((int) (expectedSize / LOAD_FACTOR + 1), least);
        return Integer.highestOneBit(wanted * 2 - 1);
    }

    /** @param firstBuckets 0 for the default */
    static void sort(int[] slots, ScriptMap map, int firstBuckets, int peakSize) {
        int buckets = firstBuckets == 0 ? DEFAULT_BUCKETS : firstBuckets;
        while (peakSize > buckets * LOAD_FACTOR) {
            buckets *= 2;
        }
        map.space.step(slots.length);
        long[] ranks = new long[slots.length];
        for (int i = 0; i < slots.length; i++) {
            int hash = Equality.javaHash(map.keyAt(slots[i]), map.space);
            ranks[i] = (long) ((hash ^ hash >>> 16) & buckets - 1) << Integer.SIZE | slots[i];
        }
        Arrays.sort(ranks);
        for (int i = 0; i < slots.length; i++) {
            slots[i] = (int) ranks[i];
        }
    }
}
