package io.datatransform.core.pipeline;

import io.datatransform.core.pipeline.api.Document;
import io.datatransform.core.pipeline.api.Step;
import io.datatransform.core.record.JsonLiteral;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.record.Value;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The steps of an {@code on_failure}. While they run, {@code _ingest} tells them of the error. */
record Handler(Step steps) {
    private static final JsonString MESSAGE = JsonString.of("on_failure_message");
    private static final JsonString TYPE = JsonString.of("on_failure_processor_type");
    private static final JsonString TAG = JsonString.of("on_failure_processor_tag");
    private static final JsonString PIPELINE = JsonString.of("on_failure_pipeline");
    private static final JsonString PATH = JsonString.of("on_failure_path");
    private static final List<JsonString> ALL = List.of(MESSAGE, TYPE, TAG, PIPELINE, PATH);

    Step around(Step step) {
        return document -> {
            try {
                return step.run(document);
            } catch (StepException e) {
                return handle(document, e);
            }
        };
    }

    static Step ignoringFailure(Step step) {
        return document -> {
            try {
                return step.run(document);
            } catch (StepException e) {
                return List.of(document);
            }
        };
    }

    List<Document> handle(Document document, StepException error) {
        error.worded(document.run().outputs().wording());
        Document told = document.withIngest(
                        MESSAGE,
                        text(error.path() == null ? error.problem() : "At " + error.path() + ": " + error.problem()))
                .withIngest(TYPE, text(error.failed().type()))
                .withIngest(TAG, text(error.failed().tag()))
                .withIngest(PIPELINE, text(error.failed().pipeline()))
                .withIngest(PATH, text(error.path()));
        return steps.run(told).stream()
                .map(result -> restored(result, document))
                .toList();
    }

    /** An enclosing handler goes on with its own error. */
    private static Document restored(Document result, Document before) {
        Document restored = result;
        for (JsonString name : ALL) {
            restored = restored.withIngest(name, before.ingest(name));
        }
        return restored;
    }

    private static Value text(@Nullable String text) {
        return text == null ? JsonLiteral.NULL : JsonString.of(text);
    }
}
