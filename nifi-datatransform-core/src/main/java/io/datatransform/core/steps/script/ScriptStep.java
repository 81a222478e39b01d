package io.datatransform.core.steps.script;

import io.datatransform.core.pipeline.api.Option;
import io.datatransform.core.pipeline.api.Options;
import io.datatransform.core.pipeline.api.Parameters;
import io.datatransform.core.pipeline.api.Readers;
import io.datatransform.core.pipeline.api.Step;
import io.datatransform.core.pipeline.api.StepType;
import io.datatransform.core.record.ConfigException;
import io.datatransform.core.record.Excerpts;
import io.datatransform.core.record.JsonObject;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.record.Value;
import io.datatransform.core.script.Script;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

public final class ScriptStep {
    private static final Option<String> SOURCE = Option.optional(
            "source",
            (written, context) -> Readers.scalar(written),
            "The script, in [a subset of Painless](conditions.md).");
    private static final Option<String> ID =
            Option.optional("id", Readers::text, "The name of a stored script, instead of `source`.");
    private static final Option<JsonObject> PARAMS = Option.optional(
            "params",
            (written, context) -> Readers.map(Readers.constant(written, context)),
            "Values that the script reads as `params.name`.");
    private static final Option<String> LANG =
            Option.preset("lang", "painless", Readers.parsed(ScriptStep::language), "Only `painless`.");

    public static final StepType TYPE = new StepType(
                    "script",
                    "Runs a script that changes the record, which is `ctx`. Values that the script does not change stay exactly as they were.",
                    List.of(SOURCE, ID, PARAMS, LANG),
                    ScriptStep::build)
            .example(
                    "{source: 'ctx.total = ctx.price * ctx.qty'}",
                    "{'price':1.10,'qty':3}",
                    "{'price':1.10,'qty':3,'total':3.30}")
            .example(
                    "{source: 'ctx.sizes.removeIf(n -> n < params.least)', params: {least: 10}}",
                    "{'sizes':[5,20]}",
                    "{'sizes':[20]}")
            .failingExample(
                    "{source: 'ctx.a.b = 1'}", "{}", "In the script, line 1, column 1: ctx.a is null or absent");

    private ScriptStep() {}

    private static String language(String name) {
        if (!name.equals("painless")) {
            throw new ConfigException(
                    "The language " + Excerpts.quoted(name) + " is not supported. Write the script in Painless.");
        }
        return name;
    }

    private static Step build(Options options) {
        options.requireOneOf(SOURCE, ID);
        String written = options.find(SOURCE);
        String source = written != null ? written : options.context().storedScript(options.get(ID));
        if (source.contains("{{params.")) {
            throw new ConfigException("A script is not a template. Write params.name, without braces or quotes.");
        }
        Parameters parameters = options.context().parameters();
        Map<String, Value> inherited = new HashMap<>(parameters.values());
        // Only its name matters while the pipeline is being checked.
        parameters.pending().forEach(name -> inherited.put(name, JsonString.of("0")));
        return Step.of(Script.parse(source, inherited, options.find(PARAMS))::run);
    }
}
