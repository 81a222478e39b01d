package io.datatransform.core.report;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * One entry of a report, such as Verify shows.
 *
 * @param items each front end joins them in its own way
 */
public record Finding(String subject, Outcome outcome, List<String> items) {
    public enum Outcome {
        PASSED,
        SKIPPED,
        FAILED
    }

    public Finding(String subject, Outcome outcome, String explanation) {
        this(subject, outcome, List.of(explanation));
    }

    /** Items for the first few, and one that counts the rest. */
    static <T> List<String> firstOf(List<T> all, int most, Function<T, String> worded) {
        return Stream.concat(
                        all.stream().limit(most).map(worded),
                        all.size() > most ? Stream.of("and " + (all.size() - most) + " more") : Stream.empty())
                .toList();
    }
}
