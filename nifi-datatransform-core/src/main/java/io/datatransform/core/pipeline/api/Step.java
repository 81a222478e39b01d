package io.datatransform.core.pipeline.api;

import io.datatransform.core.record.DataException;
import java.util.List;
import java.util.function.UnaryOperator;

/** One step of a pipeline, ready to run. Concurrent tasks share it, so it keeps no state. */
public interface Step {
    /**
     * @return what takes the document's place: nothing if it is dropped, several if it is exploded
     * @throws DataException if the step fails; documents are immutable, so it has then changed nothing
     */
    List<Document> run(Document document);

    /** For a step that always gives one document. */
    static Step of(UnaryOperator<Document> change) {
        return document -> List.of(change.apply(document));
    }
}
