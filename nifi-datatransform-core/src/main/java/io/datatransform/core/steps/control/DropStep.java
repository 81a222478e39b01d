package io.datatransform.core.steps.control;

import io.datatransform.core.pipeline.api.StepType;
import java.util.List;

public final class DropStep {
    public static final StepType TYPE = new StepType(
                    "drop",
                    "Drops the record from the output. No later step runs for it.",
                    List.of(),
                    options -> document -> List.of())
            .example("{if: \"ctx.user?.kind == 'bot'\"}", "{'user':{'kind':'bot'}}\n{'n':2}", "{'n':2}");

    private DropStep() {}
}
