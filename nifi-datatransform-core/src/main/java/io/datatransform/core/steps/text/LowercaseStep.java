package io.datatransform.core.steps.text;

import io.datatransform.core.pipeline.api.FieldChange;
import io.datatransform.core.pipeline.api.StepType;
import java.util.Locale;

public final class LowercaseStep {
    public static final StepType TYPE = new StepType(
                    "lowercase",
                    "Converts a string, or each string of an array, to lower case.",
                    FieldChange.optionsWith(),
                    options -> FieldChange.ofText(options, text -> text.toLowerCase(Locale.ROOT)))
            .example("{field: level}", "{'level':'WARN'}", "{'level':'warn'}")
            .failingExample("{field: level}", "{'level':3}", "Found a number where a string should be.");

    private LowercaseStep() {}
}
