package io.datatransform.core.steps.control;

import io.datatransform.core.pipeline.api.BuildContext;
import io.datatransform.core.pipeline.api.Option;
import io.datatransform.core.pipeline.api.Options;
import io.datatransform.core.pipeline.api.Parameters;
import io.datatransform.core.pipeline.api.Readers;
import io.datatransform.core.pipeline.api.Step;
import io.datatransform.core.pipeline.api.StepType;
import io.datatransform.core.pipeline.api.Template;
import io.datatransform.core.record.ConfigException;
import io.datatransform.core.record.DataException;
import io.datatransform.core.record.ErrorKind;
import io.datatransform.core.record.Excerpts;
import io.datatransform.core.record.JsonObject;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.record.Mistakes;
import io.datatransform.core.record.Setting;
import io.datatransform.core.record.Value;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;

public final class PipelineStep {
    /** @param possible matches each name that the template can give */
    private record Name(Template template, Pattern possible) {}

    private static final Option<Name> NAME = Option.required(
            "name",
            PipelineStep::name,
            "The name of a shared pipeline. With a template, each one that it could name is checked at validation.");
    private static final Option<JsonObject> PARAMS = Option.optional(
            "params",
            (written, context) -> Readers.map(written),
            "Parameters of any type. The called pipeline also gets the parameters of its caller.");
    private static final Option<Boolean> IGNORE_MISSING_PIPELINE =
            Option.flag("ignore_missing_pipeline", false, "Whether to do nothing if there is no such pipeline.");

    public static final StepType TYPE = new StepType(
                    "pipeline",
                    "Runs one of the Shared Pipelines.",
                    List.of(NAME, PARAMS, IGNORE_MISSING_PIPELINE),
                    PipelineStep::build)
            .example("{name: extras, params: {feed: web}, ignore_missing_pipeline: true}", "{'id':1}", "{'id':1}");

    private PipelineStep() {}

    private static Step build(Options options) {
        BuildContext context = options.context();
        Name name = options.get(NAME);
        boolean ignoreMissing = options.get(IGNORE_MISSING_PIPELINE);
        Parameters parameters =
                context.parameters().plus(Objects.requireNonNullElse(options.find(PARAMS), JsonObject.EMPTY));
        Value fixed = name.template().constant();
        if (fixed != null) {
            return ignoreMissing && !context.hasPipeline(fixed.text())
                    ? List::of
                    : context.pipeline(fixed.text(), parameters);
        }
        Map<String, Step> byName = possiblePipelines(name, parameters, context);
        if (byName.isEmpty() && !ignoreMissing) {
            throw new ConfigException("No pipeline in " + Setting.SHARED_PIPELINES
                    + " has a name that this template can give. Add one, or set ignore_missing_pipeline: true.");
        }
        return document -> {
            String wanted = name.template().valueFor(document).text();
            Step called = byName.get(wanted);
            if (called != null) {
                return called.run(document);
            }
            if (context.hasPipeline(wanted)) {
                throw new DataException(
                        ErrorKind.BAD_VALUE,
                        "The pipeline " + Excerpts.quoted(wanted)
                                + " is running already, or its file is broken. Add an if to the step, or fix the file.");
            }
            if (ignoreMissing) {
                return List.of(document);
            }
            throw new DataException(
                    ErrorKind.MISSING,
                    "There is no pipeline " + Excerpts.quoted(wanted) + " in " + Setting.SHARED_PIPELINES
                            + ". Add it, or set ignore_missing_pipeline: true.");
        };
    }

    private static Map<String, Step> possiblePipelines(Name name, Parameters parameters, BuildContext context) {
        Map<String, Step> byName = new HashMap<>();
        Mistakes mistakes = new Mistakes();
        context.callablePipelines().stream()
                .filter(name.possible().asMatchPredicate())
                .forEach(each -> mistakes.attempt(() -> byName.put(each, context.pipeline(each, parameters))));
        mistakes.throwIfAny();
        return byName;
    }

    private static Name name(Value written, BuildContext context) {
        String text = Readers.scalar(written);
        int open = text.indexOf("{{");
        int close = text.lastIndexOf("}}");
        String possible = open < 0 || close < open
                ? Pattern.quote(text)
                : Pattern.quote(text.substring(0, open)) + ".*" + Pattern.quote(text.substring(close + 2));
        return new Name(Template.of(JsonString.of(text), context), Pattern.compile(possible, Pattern.DOTALL));
    }
}
