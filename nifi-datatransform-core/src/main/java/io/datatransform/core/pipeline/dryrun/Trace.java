package io.datatransform.core.pipeline.dryrun;

import io.datatransform.core.io.Route;
import io.datatransform.core.pipeline.StepInfo;
import io.datatransform.core.record.DataException;
import io.datatransform.core.record.Value;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a dry run has seen. Each front end shows it in its own way.
 *
 * @param unmatched the paths that steps looked for and found in no record
 * @param failure null unless the sample as a whole failed
 */
public record Trace(
        List<OfRecord> records,
        List<Unmatched> unmatched,
        @Nullable DataException failure) {
    /**
     * @param input null if it could not be read
     * @param stepsLeftOut how many more steps ran, in a long loop
     * @param error null unless the record failed
     */
    public record OfRecord(
            long number,
            @Nullable Value input,
            List<OfStep> steps,
            int stepsLeftOut,
            List<Result> results,
            @Nullable DataException error) {}

    /**
     * @param after empty if the step was skipped, failed or dropped the record
     * @param unmatched those of its paths that matched nothing
     * @param error null unless it failed; it was handled unless it is the record's error too
     */
    public record OfStep(
            StepInfo step,
            boolean skipped,
            Value before,
            List<Result> after,
            List<String> unmatched,
            @Nullable DataException error) {
        /** Empty unless it gave exactly one record. */
        public List<Change> changes() {
            return after.size() == 1 ? Change.between(before, after.get(0).record()) : List.of();
        }
    }

    public record Result(Route route, Value record) {}

    public record Unmatched(String path, StepInfo step) {}
}
