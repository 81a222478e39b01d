package io.datatransform.core.pipeline;

import io.datatransform.core.pipeline.api.Step;

/** Lets a dry run watch the very steps that run in production. */
public interface Tracer {
    Tracer NONE = new Tracer() {};

    /** Wraps a step inside its condition and its handlers. */
    default Step around(StepInfo info, Step step) {
        return step;
    }

    /** The step's condition was false. */
    default void skipped(StepInfo info) {}
}
