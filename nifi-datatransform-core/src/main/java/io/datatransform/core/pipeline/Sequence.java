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
 */
record Sequence(List<Step> steps, @Nullable Handler handler) implements Step {
    @Override
    public List<Document> run(Document document) {
        List<Document> results = new ArrayList<>(1);
        runFrom(0, document, results);
        return results;
    }

    private void runFrom(int first, Document start, List<Document> results) {
        Document document = start;
        for (int i = first; i < steps.size() && document.route() == null; i++) {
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
