package io.datatransform.core.steps.useragent;

import java.util.stream.IntStream;

/** The runs of two and three characters in a text, hashed. It may hold a run that the text lacks, but never the reverse. */
final class Trigrams {
    private static final int HASH_BITS = 14;

    private final long[] bits = new long[(1 << HASH_BITS) / Long.SIZE];

    Trigrams(String text) {
        for (int i = 0; i + 2 <= text.length(); i++) {
            add(hash(text, i, i + 2));
            add(hash(text, i, Math.min(i + 3, text.length())));
        }
    }

    /** @param word at least two characters */
    static int[] of(String word) {
        return IntStream.range(0, Math.max(word.length() - 2, 1))
                .map(i -> hash(word, i, Math.min(i + 3, word.length())))
                .toArray();
    }

    boolean mayHoldOneOf(int[][] words) {
        for (int[] word : words) {
            if (mayHold(word)) {
                return true;
            }
        }
        return false;
    }

    private boolean mayHold(int[] word) {
        for (int hash : word) {
            if ((bits[hash / Long.SIZE] & 1L << hash) == 0) {
                return false;
            }
        }
        return true;
    }

    private void add(int hash) {
        bits[hash / Long.SIZE] |= 1L << hash;
    }

    /** The same in both letter cases of ASCII, since some patterns take both. */
    private static int hash(String text, int start, int end) {
        int run = 0;
        for (int i = start; i < end; i++) {
            run = run << 8 ^ (text.charAt(i) | 0x20);
        }
        return run * 0x9E3779B1 >>> Integer.SIZE - HASH_BITS;
    }
}
