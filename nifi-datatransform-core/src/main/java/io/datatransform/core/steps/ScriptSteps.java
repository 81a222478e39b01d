package io.datatransform.core.steps;

import io.datatransform.core.pipeline.api.StepType;
import io.datatransform.core.steps.script.ScriptStep;
import java.util.List;

/** A part of {@link StepTypes#ALL}. */
final class ScriptSteps {
    static final List<StepType> ALL = List.of(ScriptStep.TYPE);

    private ScriptSteps() {}
}
