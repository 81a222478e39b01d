package io.datatransform.core.io;

import io.datatransform.core.path.UnmatchedPaths;
import io.datatransform.core.record.DataException;
import io.datatransform.core.record.Limits;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * A source, a stage and sinks, put together once and run on any number of contents. Concurrent tasks share it.
 *
 * @param previewLength 0 for no preview
 */
public record Flow(
        Source.Factory source,
        Stage.Factory stage,
        Sink.Factory sinks,
        ErrorHandling errorHandling,
        Limits limits,
        int previewLength) {
    /** @param attributes for all outputs */
    public record Report(Map<String, String> attributes, List<String> warnings) {}

    /** A sink has found that what it based its work on has changed meanwhile. */
    public static final class StartOver extends RuntimeException {
        private static final long serialVersionUID = 1;

        public StartOver() {
            super(null, null, false, false);
        }
    }

    /**
     * @param contents read one after another, into the same sinks
     * @param knownPaths as for {@link UnmatchedPaths}
     * @throws DataException if the content is bad; all outputs have been discarded then
     */
    public Report run(List<Content> contents, Outputs outputs, Set<String> knownPaths) {
        while (true) {
            try (RunContext context = new RunContext(limits, outputs, knownPaths)) {
                new Run(this, context).read(contents);
                return context.report();
            } catch (StartOver e) {
                // Each repeat follows progress of another task, so they all get on.
                continue;
            }
        }
    }
}
