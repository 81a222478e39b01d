package io.datatransform.core.steps.web;

import io.datatransform.core.pipeline.api.FieldChange;
import io.datatransform.core.pipeline.api.StepType;
import io.datatransform.core.text.Urls;

public final class UrlDecodeStep {
    public static final StepType TYPE = new StepType(
                    "urldecode",
                    "Decodes `%xx` as UTF-8 and `+` as a space, in a string or in each string of an array.",
                    FieldChange.optionsWith(),
                    options -> FieldChange.ofText(options, Urls::decode))
            .example("{field: q}", "{'q':'caf%C3%A9+au+lait'}", "{'q':'café au lait'}")
            .failingExample("{field: q}", "{'q':'caf%E9'}", "The value 'caf%E9' has escapes that are not UTF-8.");

    private UrlDecodeStep() {}
}
