package io.datatransform.core.steps.parse;

import io.datatransform.core.pipeline.api.FieldChange;
import io.datatransform.core.pipeline.api.Options;
import io.datatransform.core.pipeline.api.Step;
import io.datatransform.core.pipeline.api.StepType;
import io.datatransform.core.record.JsonNumber;
import io.datatransform.core.text.ByteSizes;

public final class BytesStep {
    public static final StepType TYPE = new StepType(
                    "bytes",
                    "Makes a number of bytes of a size, or of each size in an array. The units are `b`, `kb`, `mb`, `gb`,"
                            + " `tb` and `pb` in any letter case, each 1,024 of the one before. A part of a byte is cut off.",
                    FieldChange.optionsWith(),
                    BytesStep::build)
            .example("{field: size}", "{'size':'1.5 KB'}", "{'size':1536}")
            .failingExample("{field: size}", "{'size':'12'}", "The value '12' is no size.");

    private BytesStep() {}

    private static Step build(Options options) {
        return FieldChange.step(
                options,
                FieldChange.eachElement((value, at) -> JsonNumber.of(ByteSizes.parse(FieldChange.text(value, at)))));
    }
}
