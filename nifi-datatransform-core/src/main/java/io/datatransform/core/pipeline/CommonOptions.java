package io.datatransform.core.pipeline;

import io.datatransform.core.pipeline.api.BuildContext;
import io.datatransform.core.pipeline.api.Option;
import io.datatransform.core.pipeline.api.Readers;
import io.datatransform.core.record.ConfigException;
import io.datatransform.core.record.JsonObject;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.record.Value;
import io.datatransform.core.script.Condition;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;

/** The options that every step takes. */
public final class CommonOptions {
    static final Option<Condition> IF = Option.optional(
            "if", CommonOptions::condition, "A condition in Painless's syntax. The step runs only where it is true.");
    static final Option<String> TAG = Option.optional("tag", Readers::text, "Names the step in errors and in Verify.");
    static final Option<Boolean> IGNORE_FAILURE =
            Option.flag("ignore_failure", false, "Whether to go on, with the record unchanged, if the step fails.");
    static final Option<Value> ON_FAILURE = Option.optional(
            "on_failure",
            (written, context) -> written,
            "Steps that run if this one fails. The pipeline then goes on.");
    private static final Option<Value> DESCRIPTION =
            Option.optional("description", (written, context) -> written, "For the reader.");

    public static final List<Option<?>> ALL = List.of(DESCRIPTION, TAG, IF, IGNORE_FAILURE, ON_FAILURE);

    private CommonOptions() {}

    private static Condition condition(Value written, BuildContext context) {
        Map<String, Value> parameters = new HashMap<>(context.parameters().values());
        // Only its name matters while the pipeline is being checked.
        context.parameters().pending().forEach(name -> parameters.put(name, JsonString.of("0")));
        Value source = written instanceof JsonObject script ? script.get(JsonString.of("source")) : written;
        Value id = written instanceof JsonObject script ? script.get(JsonString.of("id")) : null;
        if (source == null && id == null) {
            throw new ConfigException("Write the condition as text, or as a map with its source or its id.");
        }
        if (written instanceof JsonObject script && script.get(JsonString.of("params")) instanceof JsonObject own) {
            IntStream.range(0, own.size())
                    .forEach(i -> parameters.put(own.key(i).text(), own.value(i)));
        }
        String text = source != null
                ? Readers.scalar(source)
                : context.storedScript(Readers.scalar(Objects.requireNonNull(id)));
        if (text.contains("{{params.")) {
            throw new ConfigException("A condition is no template. Write params.name, without braces or quotes.");
        }
        return Condition.parse(text, parameters);
    }
}
