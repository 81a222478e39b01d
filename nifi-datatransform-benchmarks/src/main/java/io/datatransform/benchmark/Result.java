package io.datatransform.benchmark;

import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;

/**
 * One side's speeds, in MB/s.
 *
 * @param cpu by the thread's CPU clock; null where the work is on several threads
 */
record Result(
        String job,
        String side,
        int rounds,
        Quartiles wall,
        @Nullable Quartiles cpu,
        @Nullable Ratio ratio) {
    /** Taken round by round, so that both speeds of a ratio are from the same moment. */
    record Ratio(String label, Quartiles wall, @Nullable Quartiles cpu) {}

    /** Half of the rounds lie between low and high. */
    record Quartiles(double low, double median, double high) {
        static Quartiles of(DoubleStream rounds) {
            double[] sorted = rounds.sorted().toArray();
            int last = sorted.length - 1;
            return new Quartiles(
                    sorted[last / 4], (sorted[last / 2] + sorted[(last + 1) / 2]) / 2, sorted[last - last / 4]);
        }
    }
}
