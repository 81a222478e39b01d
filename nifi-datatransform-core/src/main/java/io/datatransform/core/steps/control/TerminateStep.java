package io.datatransform.core.steps.control;

import io.datatransform.core.pipeline.api.Document;
import io.datatransform.core.pipeline.api.Step;
import io.datatransform.core.pipeline.api.StepType;
import java.util.List;

public final class TerminateStep {
    public static final StepType TYPE = new StepType(
                    "terminate",
                    "Ends this pipeline for the record, which is kept. If another pipeline called this one, that pipeline continues.",
                    List.of(),
                    options -> Step.of(Document::terminated))
            .example("{if: ctx.error != null}", "{'error':'late'}", "{'error':'late'}");

    private TerminateStep() {}
}
