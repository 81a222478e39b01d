package io.datatransform.core.steps.control;

import io.datatransform.core.pipeline.api.BuildContext;
import io.datatransform.core.pipeline.api.Option;
import io.datatransform.core.pipeline.api.Options;
import io.datatransform.core.pipeline.api.Readers;
import io.datatransform.core.pipeline.api.Step;
import io.datatransform.core.pipeline.api.StepType;
import io.datatransform.core.record.ConfigException;
import io.datatransform.core.record.JsonObject;
import java.util.List;
import java.util.Objects;

public final class PipelineStep {
    private static final Option<String> NAME = Option.required(
            "name",
            (written, context) -> fixedName(Readers.scalar(written)),
            "The name of a shared pipeline; no template.");
    private static final Option<JsonObject> PARAMS = Option.optional(
            "params",
            (written, context) -> Readers.map(written),
            "Parameters of any type. The pipeline also has those of its caller.");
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
        String name = options.get(NAME);
        if (options.get(IGNORE_MISSING_PIPELINE) && !context.hasPipeline(name)) {
            return List::of;
        }
        return context.pipeline(
                name, context.parameters().plus(Objects.requireNonNullElse(options.find(PARAMS), JsonObject.EMPTY)));
    }

    private static String fixedName(String name) {
        if (name.contains("{{")) {
            throw new ConfigException(
                    "A pipeline's name cannot be a template. Write a pipeline step with an if for each name.");
        }
        return name;
    }
}
