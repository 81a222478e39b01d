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
                    "Converts a size such as `1.5kb` to a number of bytes. In an array, each size is converted. The units are `b`, `kb`, `mb`, `gb`,"
                            + " `tb` and `pb` in any letter case, and each is 1,024 times the one before. A fraction of a byte is dropped.",
                    FieldChange.optionsWith(),
                    BytesStep::build)
            .example("{field: size}", "{'size':'1.5 KB'}", "{'size':1536}")
            .failingExample("{field: size}", "{'size':'12'}", "The value '12' is not a size.");

    private BytesStep() {}

    private static Step build(Options options) {
        return FieldChange.step(
                options,
                FieldChange.eachElement((value, at) -> JsonNumber.of(ByteSizes.parse(FieldChange.text(value, at)))));
    }
}
