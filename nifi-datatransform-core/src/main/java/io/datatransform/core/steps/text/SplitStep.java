package io.datatransform.core.steps.text;

import io.datatransform.core.pipeline.api.FieldChange;
import io.datatransform.core.pipeline.api.Option;
import io.datatransform.core.pipeline.api.Options;
import io.datatransform.core.pipeline.api.Readers;
import io.datatransform.core.pipeline.api.Step;
import io.datatransform.core.pipeline.api.StepType;
import io.datatransform.core.record.JsonArray;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.record.Limits;
import io.datatransform.core.record.Value;
import io.datatransform.core.text.BoundedRegex;
import java.util.Arrays;

public final class SplitStep {
    private static final Option<BoundedRegex> SEPARATOR = Option.required(
            "separator", Readers.parsed(BoundedRegex::separator), "A regular expression, such as `,` or `\\s+`.");
    private static final Option<Boolean> PRESERVE_TRAILING =
            Option.flag("preserve_trailing", false, "Whether empty parts at the end are kept.");

    public static final StepType TYPE = new StepType(
                    "split",
                    "Splits a string into an array.",
                    FieldChange.optionsWith(SEPARATOR, PRESERVE_TRAILING),
                    SplitStep::build)
            .example("{field: tags, separator: ',\\s*'}", "{'tags':'a, b,,'}", "{'tags':['a','b']}");

    private SplitStep() {}

    private static Step build(Options options) {
        BoundedRegex separator = options.get(SEPARATOR);
        boolean preserveTrailing = options.get(PRESERVE_TRAILING);
        Limits limits = options.context().limits();
        return FieldChange.step(options, (value, at) -> {
            String[] parts = separator.split(FieldChange.text(value, at), limits.maxValues() + 1);
            if (parts.length > limits.maxValues()) {
                throw limits.tooManyValues();
            }
            int count = parts.length;
            // As String.split: empty text that was not divided stays one part.
            while (!preserveTrailing && parts.length > 1 && count > 0 && parts[count - 1].isEmpty()) {
                count--;
            }
            Value[] strings = new Value[count];
            Arrays.setAll(strings, i -> JsonString.of(parts[i]));
            return JsonArray.of(strings);
        });
    }
}
