package io.datatransform.benchmark;

/** Ours against itself, with more input and with more keys in a record. Equal MB/s means linear time. */
final class Scaling {
    static final String NAME = "scaling";

    private Scaling() {}

    static void addSides(Contest contest, Job job, InputSpec spec) throws Exception {
        int bytes = spec.bytes() / 4;
        contest.add("1x-input", () -> job.ours(Bundle.TODAY, spec.resized(bytes, 0)));
        contest.addVariant("10x-input", "1x-input", () -> job.ours(Bundle.TODAY, spec.resized(10 * bytes, 0)));
        contest.add("100-keys", () -> job.ours(Bundle.TODAY, spec.resized(bytes, 100)));
        contest.addVariant("1000-keys", "100-keys", () -> job.ours(Bundle.TODAY, spec.resized(10 * bytes, 1000)));
    }
}
