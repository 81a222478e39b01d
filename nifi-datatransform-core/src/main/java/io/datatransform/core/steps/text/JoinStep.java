package io.datatransform.core.steps.text;

import io.datatransform.core.pipeline.api.FieldChange;
import io.datatransform.core.pipeline.api.Option;
import io.datatransform.core.pipeline.api.Options;
import io.datatransform.core.pipeline.api.Readers;
import io.datatransform.core.pipeline.api.Step;
import io.datatransform.core.pipeline.api.StepType;
import io.datatransform.core.record.DataException;
import io.datatransform.core.record.ErrorKind;
import io.datatransform.core.record.JsonArray;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.record.Limits;
import java.util.StringJoiner;

public final class JoinStep {
    private static final Option<String> SEPARATOR =
            Option.required("separator", Readers::text, "What goes between the elements.");

    public static final StepType TYPE = new StepType(
                    "join",
                    "Joins the elements of an array into one string.",
                    FieldChange.optionsWith(SEPARATOR),
                    JoinStep::build)
            .example("{field: route, separator: /}", "{'route':['api',2,'items']}", "{'route':'api/2/items'}")
            .failingExample("{field: route, separator: /}", "{'route':['api',null]}", "Null cannot be joined.");

    private JoinStep() {}

    private static Step build(Options options) {
        String separator = options.get(SEPARATOR);
        Limits limits = options.context().limits();
        return FieldChange.step(options, (value, at) -> {
            if (!(value instanceof JsonArray array)) {
                throw FieldChange.wrongKind(value, "an array");
            }

            StringJoiner joined = new StringJoiner(separator);
            for (int i = 0; i < array.size(); i++) {
                if (array.get(i).isNull()) {
                    throw new DataException(
                                    ErrorKind.BAD_VALUE,
                                    "Null cannot be joined. Replace it first, with a set step and override: false.")
                            .at(at.element(i));
                }
                joined.add(array.get(i).text());
                limits.checkNewText(joined.length());
            }
            return JsonString.of(joined.toString());
        });
    }
}
