package io.datatransform.core.pipeline;

import io.datatransform.core.pipeline.api.Document;
import io.datatransform.core.pipeline.api.Step;
import io.datatransform.core.record.Budget;
import io.datatransform.core.record.DataException;
import java.util.List;

/** Sets the record's budget by what a step has taken and given, whatever the step has added to it on the way. */
record BudgetedStep(Step step) implements Step {
    @Override
    public List<Document> run(Document document) {
        Budget budget = document.budget();
        long bytes = budget.bytes();
        long values = budget.values();
        List<Document> results;
        try {
            results = step.run(document);
        } catch (DataException e) {
            budget.set(bytes, values);
            throw e;
        }
        if (results.size() != 1 || results.get(0) != document) {
            bytes -= document.byteSize();
            values -= document.valueCount();
            for (int i = 0; i < results.size(); i++) {
                bytes += results.get(i).byteSize();
                values += results.get(i).valueCount();
            }
        }
        budget.set(bytes, values);
        return results;
    }
}
