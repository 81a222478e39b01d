package io.datatransform.core.pipeline;

import io.datatransform.core.io.Route;
import io.datatransform.core.io.RunContext;
import io.datatransform.core.io.Stage;
import io.datatransform.core.pipeline.api.Document;
import io.datatransform.core.pipeline.api.Parameters;
import io.datatransform.core.pipeline.api.Step;
import io.datatransform.core.pipeline.text.Definitions;
import io.datatransform.core.record.ConfigException;
import io.datatransform.core.record.ErrorKind;
import io.datatransform.core.record.FatalDataException;
import io.datatransform.core.record.JsonArray;
import io.datatransform.core.record.JsonObject;
import io.datatransform.core.record.Limits;
import io.datatransform.core.record.Value;
import io.datatransform.core.record.Values;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** A pipeline that has been checked, and is ready to run. Concurrent tasks share it. */
public final class Pipeline implements Stage.Factory {
    private final Step steps;

    /**
     * All that a pipeline is built with, beside its text.
     *
     * @param arrayIsOneRecord whether a top-level array is one record
     */
    public record Setup(Parameters parameters, Limits limits, boolean arrayIsOneRecord, Set<String> routes) {
        public Setup with(Parameters others) {
            return new Setup(others, limits, arrayIsOneRecord, routes);
        }
    }

    /** @throws ConfigException with every mistake and its place */
    public Pipeline(Definitions definitions, Setup setup, Tracer tracer) {
        this.steps = PipelineBuilder.buildMain(definitions, setup, tracer);
    }

    /**
     * @return the names of the shared pipelines that it calls
     * @throws ConfigException with every mistake and its place
     */
    public static Set<String> check(Definitions definitions, Setup setup) {
        return PipelineBuilder.check(definitions, setup);
    }

    @Override
    public Stage start(RunContext run) {
        return (record, out) -> {
            for (Document result : run(new Document(record.value(), run))) {
                if (result.record() != record.value()) {
                    checkDepth(result.record(), 0);
                }
                out.emit(Objects.requireNonNullElse(result.route(), Route.MAIN), result.record());
            }
        };
    }

    /** Measuring the depth after every step would cost a walk of the record each time, so only results are measured. */
    private List<Document> run(Document document) {
        try {
            return steps.run(document);
        } catch (StackOverflowError e) {
            throw tooDeep();
        }
    }

    private static void checkDepth(Value value, int enclosing) {
        if (enclosing + Values.count(value) <= Limits.MAX_DEPTH) {
            return;
        }
        if (enclosing == Limits.MAX_DEPTH && (value instanceof JsonObject || value instanceof JsonArray)) {
            throw tooDeep();
        }
        if (value instanceof JsonObject object) {
            for (int i = 0; i < object.size(); i++) {
                checkDepth(object.value(i), enclosing + 1);
            }
        } else if (value instanceof JsonArray array) {
            for (int i = 0; i < array.size(); i++) {
                checkDepth(array.get(i), enclosing + 1);
            }
        }
    }

    private static FatalDataException tooDeep() {
        return new FatalDataException(
                ErrorKind.LIMIT,
                "The steps nest it more than " + Limits.MAX_DEPTH
                        + " levels deep, which is the limit. Look for a step that puts a value inside itself, or flatten the record first.");
    }
}
