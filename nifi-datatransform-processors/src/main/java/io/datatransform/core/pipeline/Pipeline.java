package io.datatransform.core.pipeline;

import io.datatransform.core.ConfigException;
import io.datatransform.core.ErrorKind;
import io.datatransform.core.FatalDataException;
import io.datatransform.core.Limits;
import io.datatransform.core.path.UnmatchedPaths;
import io.datatransform.core.pipeline.api.Document;
import io.datatransform.core.pipeline.api.Expectations;
import io.datatransform.core.pipeline.api.Parameters;
import io.datatransform.core.pipeline.api.Step;
import io.datatransform.core.pipeline.text.Definitions;
import io.datatransform.core.run.InputRecord;
import io.datatransform.core.run.Transform;
import io.datatransform.core.value.JsonArray;
import io.datatransform.core.value.JsonObject;
import io.datatransform.core.value.Value;
import java.util.List;
import java.util.function.Consumer;

/** A pipeline that has been checked, and is ready to run. Concurrent tasks share it. */
public final class Pipeline {
    private final Step steps;
    private final Limits limits;

    /**
     * All that a pipeline is built with, beside its text.
     *
     * @param arrayIsOneRecord whether a top-level array is one record
     */
    public record Setup(Parameters parameters, Limits limits, boolean arrayIsOneRecord) {}

    /** @throws ConfigException at the first mistake, with its position */
    public Pipeline(Definitions definitions, Setup setup, Tracer tracer) {
        this.steps = PipelineBuilder.buildMain(definitions, setup, tracer);
        this.limits = setup.limits();
    }

    /** @throws ConfigException at the first mistake, with its position */
    public static void check(Definitions definitions, Setup setup) {
        PipelineBuilder.buildMain(definitions, setup, Tracer.NONE);
    }

    /** For the records of one content. */
    public Transform start(UnmatchedPaths unmatchedPaths) {
        Expectations expectations = new Expectations();
        return new Transform() {
            @Override
            public void apply(InputRecord record, boolean rejectable, Consumer<Value> results) {
                for (Document result : run(new Document(record.value(), limits, expectations, unmatchedPaths))) {
                    if (result.record() != record.value()) {
                        checkDepth(result.record(), 0);
                    }
                    results.accept(result.record());
                }
            }

            @Override
            public void finish() {
                expectations.check();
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
