package io.datatransform.core.pipeline;

import io.datatransform.core.pipeline.api.Step;
import io.datatransform.core.record.DataException;
import io.datatransform.core.record.FatalDataException;
import io.datatransform.core.record.Wording;

/** The error of one record in one step, which a handler may take. */
final class StepException extends DataException {
    private static final long serialVersionUID = 1;

    private final transient StepInfo failed;

    private StepException(DataException cause, StepInfo failed) {
        super(cause);
        this.failed = failed;
    }

    /** Makes the step's errors name it, unless they come from a step inside it. */
    static Step naming(StepInfo info, Wording wording, Step step) {
        return document -> {
            try {
                return step.run(document);
            } catch (DataException e) {
                if (e.step() == null) {
                    e.worded(wording).inStep(info.label());
                }
                throw e instanceof StepException || e instanceof FatalDataException ? e : new StepException(e, info);
            }
        };
    }

    StepInfo failed() {
        return failed;
    }
}
