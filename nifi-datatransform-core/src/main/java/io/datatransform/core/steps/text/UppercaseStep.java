package io.datatransform.core.steps.text;

import io.datatransform.core.pipeline.api.FieldChange;
import io.datatransform.core.pipeline.api.StepType;
import java.util.Locale;

public final class UppercaseStep {
    public static final StepType TYPE = new StepType(
                    "uppercase",
                    "Converts a string, or each string of an array, to upper case.",
                    FieldChange.optionsWith(),
                    options -> FieldChange.ofText(options, text -> text.toUpperCase(Locale.ROOT)))
            .example("{field: countries}", "{'countries':['kr','de']}", "{'countries':['KR','DE']}");

    private UppercaseStep() {}
}
