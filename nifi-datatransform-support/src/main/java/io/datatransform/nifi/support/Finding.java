package io.datatransform.nifi.support;

/** One line of what the Verify button shows. */
public record Finding(String subject, Outcome outcome, String explanation) {
    /** NiFi's dialog keeps no line breaks. */
    static final String BETWEEN_ITEMS = " • ";

    public enum Outcome {
        PASSED,
        SKIPPED,
        FAILED
    }
}
