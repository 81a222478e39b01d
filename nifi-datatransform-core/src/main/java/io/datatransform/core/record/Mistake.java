package io.datatransform.core.record;

import org.jspecify.annotations.Nullable;

/**
 * One thing that is wrong with the set-up.
 *
 * @param problem may hold references, as {@link Wording} explains
 * @param calledAt the step that calls the shared pipeline with the mistake, whose parameters may be the cause
 */
public record Mistake(
        String problem, @Nullable Place place, @Nullable Place calledAt) {
    /** The problem with its places. */
    public String text() {
        return (place == null ? "" : place + ": ")
                + problem
                + (calledAt == null ? "" : " (Called at " + calledAt + ".)");
    }
}
