package io.datatransform.core.steps.control;

import io.datatransform.core.pipeline.api.Option;
import io.datatransform.core.pipeline.api.Options;
import io.datatransform.core.pipeline.api.Step;
import io.datatransform.core.pipeline.api.StepType;
import io.datatransform.core.pipeline.api.Template;
import io.datatransform.core.record.DataException;
import io.datatransform.core.record.ErrorKind;
import io.datatransform.core.record.Excerpts;
import java.util.List;

public final class FailStep {
    private static final int MAX_MESSAGE = 1000;

    private static final Option<Template> MESSAGE = Option.required(
            "message", Template::of, "The error's text, with templates; it is cut at " + MAX_MESSAGE + " characters.");

    public static final StepType TYPE = new StepType(
                    "fail", "Fails the record with your own error message.", List.of(MESSAGE), FailStep::build)
            .failingExample(
                    "{if: ctx.qty < 0, message: \"Order {{id}} has a negative quantity.\"}",
                    "{'id':7,'qty':-1}",
                    "Order 7 has a negative quantity.");

    private FailStep() {}

    private static Step build(Options options) {
        Template message = options.get(MESSAGE);
        return document -> {
            throw new DataException(
                    ErrorKind.FAIL_STEP,
                    Excerpts.shortened(message.valueFor(document).text(), MAX_MESSAGE));
        };
    }
}
