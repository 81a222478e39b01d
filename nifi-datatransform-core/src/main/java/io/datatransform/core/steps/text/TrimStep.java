package io.datatransform.core.steps.text;

import io.datatransform.core.pipeline.api.FieldChange;
import io.datatransform.core.pipeline.api.StepType;

public final class TrimStep {
    public static final StepType TYPE = new StepType(
                    "trim",
                    "Removes spaces, tabs and line breaks from both ends of a string, or of each string of an array.",
                    FieldChange.optionsWith(),
                    options -> FieldChange.ofText(options, String::trim))
            .example("{field: \"users[*].name\"}", "{'users':[{'name':' a '},{}]}", "{'users':[{'name':'a'},{}]}");

    private TrimStep() {}
}
