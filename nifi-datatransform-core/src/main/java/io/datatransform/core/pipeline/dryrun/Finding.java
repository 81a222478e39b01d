package io.datatransform.core.pipeline.dryrun;

/** One line of a dry run's report. */
public record Finding(String subject, Outcome outcome, String explanation) {
    /** NiFi's dialog keeps no line breaks. */
    static final String BETWEEN_ITEMS = " • ";

    public enum Outcome {
        PASSED,
        SKIPPED,
        FAILED
    }
}
