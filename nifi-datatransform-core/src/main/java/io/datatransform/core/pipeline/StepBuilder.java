package io.datatransform.core.pipeline;

import io.datatransform.core.pipeline.api.BuildContext;
import io.datatransform.core.pipeline.api.Field;
import io.datatransform.core.pipeline.api.Option;
import io.datatransform.core.pipeline.api.Options;
import io.datatransform.core.pipeline.api.Parameters;
import io.datatransform.core.pipeline.api.Readers;
import io.datatransform.core.pipeline.api.Step;
import io.datatransform.core.pipeline.api.StepType;
import io.datatransform.core.pipeline.api.UsualNames;
import io.datatransform.core.record.ConfigException;
import io.datatransform.core.record.DataException;
import io.datatransform.core.record.Excerpts;
import io.datatransform.core.record.JsonLiteral;
import io.datatransform.core.record.JsonObject;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.record.Limits;
import io.datatransform.core.record.Mistakes;
import io.datatransform.core.record.Value;
import io.datatransform.core.script.Condition;
import io.datatransform.core.steps.StepTypes;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Builds one step from its options, and wraps it in what all steps have: a name, a condition and handlers. */
final class StepBuilder implements BuildContext {
    private final PipelineBuilder pipeline;
    private final String position;
    private final Value written;
    private final List<Field> reads = new ArrayList<>();
    private final Set<String> namesRead = new HashSet<>();
    private final Options options = new Options(this);

    /** Whether an option waits for a FlowFile's attributes, so that the step can be checked only in part. */
    private boolean pending;

    /** A sensitive parameter that the step uses. Any message of the step could quote a part of it. */
    private @Nullable String secret;

    StepBuilder(PipelineBuilder pipeline, String position, Value written) {
        this.written = written;
        this.pipeline = pipeline;
        this.position = position;
    }

    Step build() {
        if (!(written instanceof JsonObject entry) || entry.size() != 1) {
            throw new ConfigException(
                    "A step is one name with its options inside, as in '- trim: {field: a}' or '- drop: {}'. In YAML, indent the options further than the name.");
        }
        StepType type =
                pipeline.placed(entry.key(0), () -> StepTypes.named(entry.key(0).text()));
        JsonObject given = entry.value(0).isNull() ? JsonObject.EMPTY : Readers.map(entry.value(0));
        secret = parameters().sensitiveIn(given);
        try {
            return build(type, given);
        } catch (ConfigException | DataException e) {
            throw secret == null ? e : new ConfigException("The step " + type.name() + " is not valid. " + withheld());
        }
    }

    private Step build(StepType type, JsonObject given) {
        Mistakes mistakes = new Mistakes();
        mistakes.attempt(() -> readOptions(type, given));
        Step step = null;
        if (mistakes.isEmpty() && !pending) {
            try {
                step = pipeline.placed(written, () -> type.builder().apply(options));
            } catch (ConfigException e) {
                mistakes.add(e);
            }
        }
        Value onFailure = options.find(CommonOptions.ON_FAILURE);
        Handler handler = null;
        try {
            handler = onFailure == null
                    ? null
                    : pipeline.placed(onFailure, () -> pipeline.handler(onFailure, position + ".on_failure."));
        } catch (ConfigException e) {
            mistakes.add(e);
        }
        mistakes.throwIfAny();
        if (step == null) {
            return document -> {
                throw new IllegalStateException("A pipeline that was built only to be checked was run");
            };
        }
        String tag = options.find(CommonOptions.TAG);
        if (secret != null) {
            reads.clear();
            tag = parameters()
                                    .sensitiveIn(Objects.requireNonNullElse(
                                            given.get(JsonString.of("tag")), JsonLiteral.NULL))
                            == null
                    ? tag
                    : null;
        }
        String label = tag != null ? tag : pipeline.label(type.name(), position);
        StepInfo info =
                new StepInfo(label, type.name(), tag, pipeline.name(), List.copyOf(reads), pipeline.placeOf(written));
        return wrapped(step, info, handler);
    }

    private void readOptions(StepType type, JsonObject given) {
        Map<String, Option<?>> known = new LinkedHashMap<>();
        Stream.concat(type.options().stream(), CommonOptions.ALL.stream())
                .forEach(option -> known.put(option.name(), option));
        Map<String, Option<?>> absent = new LinkedHashMap<>(known);
        Mistakes mistakes = new Mistakes();
        for (int i = 0; i < given.size(); i++) {
            JsonString key = given.key(i);
            Value value = given.value(i);
            Option<?> option = known.get(key.text());
            if (option == null) {
                // A misspelled option is one mistake, and not a missing option as well.
                UsualNames.meant(key.text(), known.keySet()).ifPresent(absent::remove);
                mistakes.add(new ConfigException("The step " + type.name() + " has no option "
                                + Excerpts.quoted(key.text()) + ". " + UsualNames.advice(key.text(), known.keySet()))
                        .at(pipeline.placeOf(key)));
            } else if (!value.isNull() || option.reader() instanceof Option.NullTaking) {
                absent.remove(option.name());
                mistakes.attempt(() -> pipeline.placed(key, () -> read(option, value)));
            }
        }
        for (Option<?> option : absent.values()) {
            Value preset = option.preset();
            if (option.required()) {
                mistakes.add(
                        new ConfigException("The step " + type.name() + " needs the option " + option.name() + "."));
            } else if (preset != null) {
                mistakes.attempt(() -> read(option, preset));
            }
        }
        mistakes.throwIfAny();
    }

    private Options read(Option<?> option, Value value) {
        try {
            options.read(option, value);
        } catch (Parameters.PendingException e) {
            pending = true;
        }
        return options;
    }

    /** As in Elasticsearch the condition is outermost, so the step's own handlers do not take an error in it. */
    private Step wrapped(Step bare, StepInfo info, @Nullable Handler handler) {
        Tracer tracer = pipeline.tracer();
        Step traced = tracer.around(
                info,
                StepException.naming(
                        info,
                        new StepWording(StepTypes.named(info.type())),
                        discreet(watching(reads, new BudgetedStep(bare)))));
        Step handled =
                ignoresFailure() ? Handler.ignoringFailure(traced) : handler == null ? traced : handler.around(traced);
        Condition condition = options.find(CommonOptions.IF);
        if (condition == null) {
            return handled;
        }
        return StepException.naming(
                info,
                new StepWording(StepTypes.named(info.type())),
                discreet(watching(secret == null ? condition.reads() : List.of(), document -> {
                    if (condition.test(document)) {
                        return handled.run(document);
                    }
                    tracer.skipped(info);
                    return List.of(document);
                })));
    }

    private Step discreet(Step step) {
        return secret == null
                ? step
                : document -> {
                    try {
                        return step.run(document);
                    } catch (DataException e) {
                        throw e.step() == null ? e.withheld(withheld()) : e;
                    }
                };
    }

    private String withheld() {
        return "It uses the sensitive parameter " + Excerpts.quoted(String.valueOf(secret))
                + ", so the details are not shown. To see them, try a harmless value that is not sensitive.";
    }

    private Step watching(List<Field> fields, Step step) {
        // A name that comes from the record is no path that someone could have mistyped.
        Field[] watched = fields.stream().filter(field -> !field.hasTemplates()).toArray(Field[]::new);
        int[] slots = Stream.of(watched).mapToInt(pipeline::slotOf).toArray();
        return watched.length == 0
                ? step
                : document -> {
                    for (int i = 0; i < watched.length; i++) {
                        watched[i].lookIn(document, slots[i]);
                    }
                    return step.run(document);
                };
    }

    @Override
    public Parameters parameters() {
        return pipeline.parameters();
    }

    @Override
    public Limits limits() {
        return pipeline.setup().limits();
    }

    @Override
    public Set<String> routes() {
        return pipeline.setup().routes();
    }

    @Override
    public String pipelineName() {
        return pipeline.name();
    }

    @Override
    public boolean arrayIsOneRecord() {
        return pipeline.setup().arrayIsOneRecord();
    }

    @Override
    public boolean ignoresFailure() {
        return options.get(CommonOptions.IGNORE_FAILURE);
    }

    @Override
    public void reads(Field field) {
        if (namesRead.add(field.toString())) {
            reads.add(field);
        }
    }

    @Override
    public Step innerStep(Value definition) {
        return pipeline.step(definition, position + ".1");
    }

    @Override
    public boolean hasPipeline(String name) {
        return pipeline.definitions().has(name);
    }

    @Override
    public String storedScript(String id) {
        String source = pipeline.definitions().storedScript(id);
        if (secret == null) {
            secret = parameters().sensitiveIn(JsonString.of(source));
        }
        return source;
    }

    @Override
    public @Nullable Path geoIpDatabases() {
        return pipeline.definitions().geoIpDatabases();
    }

    @Override
    public Step pipeline(String name, Parameters parameters) {
        return pipeline.buildShared(name, parameters, written);
    }

    @Override
    public List<String> callablePipelines() {
        return pipeline.callable();
    }

    @Override
    public boolean hasFlexibleFields() {
        return pipeline.hasFlexibleFields();
    }
}
