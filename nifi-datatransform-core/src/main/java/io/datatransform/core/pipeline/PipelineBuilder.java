package io.datatransform.core.pipeline;

import io.datatransform.core.path.UnmatchedPaths;
import io.datatransform.core.pipeline.api.Field;
import io.datatransform.core.pipeline.api.Parameters;
import io.datatransform.core.pipeline.api.Step;
import io.datatransform.core.pipeline.api.UsualNames;
import io.datatransform.core.pipeline.tests.syntax.TestReader;
import io.datatransform.core.pipeline.text.Definition;
import io.datatransform.core.pipeline.text.Definitions;
import io.datatransform.core.record.ConfigException;
import io.datatransform.core.record.DataException;
import io.datatransform.core.record.Excerpts;
import io.datatransform.core.record.JsonArray;
import io.datatransform.core.record.JsonObject;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.record.Mistakes;
import io.datatransform.core.record.Place;
import io.datatransform.core.record.Setting;
import io.datatransform.core.record.Value;
import io.datatransform.core.steps.StepTypes;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Builds one pipeline with its parameters. A shared one is built anew for each step that calls it. */
final class PipelineBuilder {
    private static final String MAIN = "Pipeline";
    static final String PROCESSORS = "processors";
    private static final String ON_FAILURE = "on_failure";
    private static final String FIELD_ACCESS = "field_access_pattern";
    static final List<String> KEYS = List.of(
            PROCESSORS,
            ON_FAILURE,
            "description",
            TestReader.TESTS,
            FIELD_ACCESS,
            "version",
            "_meta",
            "deprecated",
            "created_date",
            "created_date_millis",
            "modified_date",
            "modified_date_millis");
    /** Pipelines that each call the next twice would otherwise take exponential time. */
    private static final int MAX_STEPS = 10_000;

    private static final int MAX_NESTING = 100;

    private final Whole whole;
    private final Definition definition;
    private final Parameters parameters;
    /** The shared pipelines that lead here, this one last. Empty for the main one. */
    private final List<String> callers;

    private boolean flexibleFields;

    /** What the main pipeline and all that it calls have in common. */
    private static final class Whole {
        private final Definitions definitions;
        private final Pipeline.Setup setup;
        private final Tracer tracer;
        private final Map<String, Integer> slotsByPath = new HashMap<>();
        private final Set<Value> texts = Collections.newSetFromMap(new IdentityHashMap<>());
        private final Set<String> called = new TreeSet<>();
        private final Set<Value> withTestsRead = Collections.newSetFromMap(new IdentityHashMap<>());
        private int steps;
        private int nesting;
        private long bytes;
        private boolean pastLimit;

        Whole(Definitions definitions, Pipeline.Setup setup, Tracer tracer) {
            this.definitions = definitions;
            this.setup = setup;
            this.tracer = tracer;
        }

        /** Whether the key stands in a pipeline or a parameter, and so is no value of a record. */
        boolean spells(String key) {
            return Stream.concat(texts.stream(), setup.parameters().values().values().stream())
                    .anyMatch(text -> text.toString().contains(key));
        }
    }

    private PipelineBuilder(Whole whole, Definition definition, Parameters parameters, List<String> callers) {
        this.whole = whole;
        this.definition = definition;
        this.parameters = parameters;
        this.callers = callers;
    }

    static Step buildMain(Definitions definitions, Pipeline.Setup setup, Tracer tracer) {
        Whole whole = new Whole(definitions, setup, tracer);
        Step steps = new PipelineBuilder(whole, definitions.main(), setup.parameters(), List.of()).build();
        return document -> {
            try {
                return steps.run(document);
            } catch (DataException e) {
                throw e.logging(whole::spells).masked(setup.parameters()::masked);
            }
        };
    }

    static Set<String> check(Definitions definitions, Pipeline.Setup setup) {
        Whole whole = new Whole(definitions, setup, Tracer.NONE);
        new PipelineBuilder(whole, definitions.main(), setup.parameters(), List.of()).build();
        return whole.called;
    }

    Step buildShared(String name, Parameters given, Value call) {
        List<String> chain = Stream.concat(callers.stream(), Stream.of(name)).toList();
        if (callers.contains(name)) {
            throw new ConfigException("The pipelines call each other in a cycle: "
                    + String.join(" → ", chain.subList(chain.indexOf(name), chain.size()))
                    + ". Take out one of the calls.");
        }
        Definition shared = whole.definitions.shared(name, PipelineFile::isPipeline);
        whole.called.add(name);
        try {
            return new PipelineBuilder(whole, shared, given, chain).build();
        } catch (ConfigException e) {
            // The mistake may lie in the parameters of this one call, so the message gets its position too.
            throw e.calledAt(definition.placeOf(call));
        }
    }

    /** The shared pipelines, but for those that lead here. */
    List<String> callable() {
        return whole.definitions.names(PipelineFile::isPipeline).stream()
                .filter(name -> !callers.contains(name))
                .toList();
    }

    boolean hasFlexibleFields() {
        return flexibleFields;
    }

    /** @param position where the step stands, as "#2" or "#2.1" */
    Step step(Value written, String position) {
        return placed(written, () -> {
            if (++whole.steps > MAX_STEPS || ++whole.nesting > MAX_NESTING) {
                whole.pastLimit = true;
                throw new ConfigException("With its shared pipelines written out it has more than " + MAX_STEPS
                        + " steps, or more than " + MAX_NESTING
                        + " inside one another, which are the limits. Divide it into several.");
            }
            try {
                return new StepBuilder(this, position, written).build();
            } finally {
                whole.nesting--;
            }
        });
    }

    /** @param prefix goes before each step's number */
    List<Step> steps(Value written, String prefix) {
        if (!(written instanceof JsonArray list)) {
            throw new ConfigException("Found " + written.kind()
                    + " where a list of steps should be. In YAML each step starts with '- '.");
        }
        List<Step> steps = new ArrayList<>();
        Mistakes mistakes = new Mistakes();
        for (int i = 0; i < list.size() && !whole.pastLimit; i++) {
            Value entry = list.get(i);
            String position = prefix + (i + 1);
            for (Value one : stepsIn(entry)) {
                mistakes.attempt(() -> steps.add(step(one, position)));
            }
        }
        mistakes.throwIfAny();
        return List.copyOf(steps);
    }

    /** Elasticsearch runs several steps of one entry in their order. Anything else is left whole, as one mistake. */
    private static List<Value> stepsIn(Value entry) {
        if (!(entry instanceof JsonObject map) || map.size() < 2) {
            return List.of(entry);
        }
        List<Value> steps = new ArrayList<>();
        for (int i = 0; i < map.size(); i++) {
            if (!StepTypes.isKnown(map.key(i).text()) || !(map.value(i) instanceof JsonObject)) {
                return List.of(entry);
            }
            steps.add(JsonObject.EMPTY.plus(map.key(i), map.value(i)));
        }
        return steps;
    }

    Handler handler(Value written, String prefix) {
        List<Step> steps = steps(written, prefix);
        if (steps.isEmpty() && !whole.pastLimit) {
            throw new ConfigException("on_failure is empty. Give it a step, or use ignore_failure: true.");
        }
        return new Handler(new Sequence(steps, null, false));
    }

    /** Gives a mistake the position of a value, unless it has a more exact one. */
    <T> T placed(Value written, Supplier<T> work) {
        try {
            return work.get();
        } catch (ConfigException e) {
            throw e.at(definition.placeOf(written));
        } catch (DataException e) {
            throw new ConfigException(e.problem()).at(definition.placeOf(written));
        }
    }

    Place placeOf(Value written) {
        return definition.placeOf(written);
    }

    /** The path's slot among the {@link UnmatchedPaths}. */
    int slotOf(Field field) {
        return whole.slotsByPath.computeIfAbsent(field.toString(), path -> whole.slotsByPath.size());
    }

    Definitions definitions() {
        return whole.definitions;
    }

    String name() {
        return callers.isEmpty() ? MAIN : callers.get(callers.size() - 1);
    }

    String label(String type, String position) {
        return type + " " + position + (callers.isEmpty() ? "" : " in " + name());
    }

    Parameters parameters() {
        return parameters;
    }

    Pipeline.Setup setup() {
        return whole.setup;
    }

    Tracer tracer() {
        return whole.tracer;
    }

    private Step build() {
        PipelineFile.require(definition);
        Value root = definition.root();
        whole.texts.add(root);
        return placed(root, () -> {
            whole.bytes += root.byteSize() + parameters.bytesPutInto(root);
            if (whole.bytes > Definition.MAX_WRITTEN_OUT) {
                whole.pastLimit = true;
                throw Definition.tooLongWrittenOut();
            }
            if (root instanceof JsonArray list) {
                return isJoltChain(list)
                        ? placed(root, () -> new StepBuilder(this, "#1", StepTypes.joltStep(list)).build())
                        : new Sequence(steps(list, "#"), null, true);
            }
            if (!(root instanceof JsonObject pipeline)) {
                throw new ConfigException("Found " + root.kind()
                        + " where a pipeline should be. Write 'processors:' and a list of steps, or a Jolt chain.");
            }
            return build(pipeline);
        });
    }

    private Step build(JsonObject pipeline) {
        Mistakes mistakes = new Mistakes();
        mistakes.attempt(() -> readFieldAccess(pipeline.get(JsonString.of(FIELD_ACCESS))));
        List<Step> steps = null;
        Handler handler = null;
        for (int i = 0; i < pipeline.size(); i++) {
            JsonString key = pipeline.key(i);
            Value value = pipeline.value(i);
            try {
                if (key.text().equals(PROCESSORS)) {
                    steps = placed(key, () -> steps(value, "#"));
                } else if (key.text().equals(ON_FAILURE) && !value.isNull()) {
                    handler = placed(key, () -> handler(value, "#on_failure."));
                } else if (key.text().equals(TestReader.TESTS) && whole.withTestsRead.add(pipeline)) {
                    TestReader.read(definition);
                } else if (!KEYS.contains(key.text())) {
                    throw new ConfigException("A pipeline has no key " + Excerpts.quoted(key.text()) + ". "
                            + adviceOn(key.text(), value));
                }
            } catch (ConfigException e) {
                mistakes.add(e.at(definition.placeOf(key)));
            }
        }
        mistakes.throwIfAny();
        if (steps == null) {
            throw new ConfigException("The key 'processors', with the list of steps, is missing.");
        }
        return new Sequence(steps, handler, true);
    }

    private void readFieldAccess(@Nullable Value written) {
        if (written == null || written.isNull()) {
            return;
        }
        flexibleFields = written.text().equals("flexible");
        if (!flexibleFields && !written.text().equals("classic")) {
            throw new ConfigException("The " + FIELD_ACCESS + " is classic or flexible.")
                    .at(definition.placeOf(written));
        }
    }

    private static String adviceOn(String key, Value value) {
        if (value instanceof JsonObject inner && inner.get(JsonString.of(PROCESSORS)) != null) {
            return "If that is its name, paste only what is inside it, or put it in " + Setting.SHARED_PIPELINES + ".";
        }
        return UsualNames.advice(key, KEYS.subList(0, 5))
                + " A Jolt spec goes in a chain: [{\"operation\":\"shift\",\"spec\":…}].";
    }

    private static boolean isJoltChain(JsonArray list) {
        return list.elements().stream()
                .anyMatch(each -> each instanceof JsonObject entry && entry.get(JsonString.of("operation")) != null);
    }
}
