package io.datatransform.core.regex;

/** What a search gave. Positions count bytes. */
public sealed interface Search {
    /** The groups of a match, by their numbers. */
    final class Found implements Search {
        private final int[] bounds;

        Found(int[] bounds) {
            this.bounds = bounds;
        }

        /** Negative if the group took no part. */
        public int start(int group) {
            return bounds[2 * group];
        }

        public int end(int group) {
            return bounds[2 * group + 1];
        }
    }

    /**
     * @param group the last group that the longest attempt completed; 0 if there is none, or that is unknown
     * @param end where that group ended
     */
    record Missed(int group, int end) implements Search {}
}
