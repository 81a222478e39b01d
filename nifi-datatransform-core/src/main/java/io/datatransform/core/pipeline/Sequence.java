package io.datatransform.core.pipeline;

import io.datatransform.core.pipeline.api.Document;
import io.datatransform.core.pipeline.api.Step;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Steps that run one after another.
 *
 * @param handler takes the document as the failed step found it, and ends the sequence for it
 * @param isPipeline false for the steps of a handler, where terminate ends the pipeline around them too
 */
record Sequence(List<Step> steps, @Nullable Handler handler, boolean isPipeline) implements Step {
    @Override
    public List<Document> run(Document document) {
        List<Document> results = new ArrayList<>(1);
        runFrom(0, document, results);
        if (isPipeline) {
            results.replaceAll(Document::resumed);
        }
        return results;
    }

    private void runFrom(int first, Document start, List<Document> results) {
        Document document = start;
        for (int i = first; i < steps.size() && !document.hasEnded(); i++) {
            List<Document> next;
            try {
                next = steps.get(i).run(document);
            } catch (StepException e) {
                if (handler == null) {
                    throw e;
                }
                results.addAll(handler.handle(document, e));
                return;
            }
            if (next.size() != 1) {
                for (Document row : next) {
                    runFrom(i + 1, row, results);
                }
                return;
            }
            document = next.get(0);
        }
        results.add(document);
    }
}
