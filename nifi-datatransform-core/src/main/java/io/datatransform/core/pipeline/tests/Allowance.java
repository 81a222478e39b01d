package io.datatransform.core.pipeline.tests;

import io.datatransform.core.pipeline.StepInfo;
import io.datatransform.core.pipeline.Tracer;
import io.datatransform.core.pipeline.api.Step;
import io.datatransform.core.pipeline.text.Definition;
import io.datatransform.core.record.Limits;
import java.time.Duration;

/** The time and the memory that all tests of a file may take. A step has limits of its own, so time is checked between steps. */
final class Allowance implements Tracer {
    private final Duration time;
    private final long start = System.nanoTime();
    private long bytes;

    /** It is no error of the data, so no handler takes it, and no test can expect it. */
    static final class Spent extends RuntimeException {
        private static final long serialVersionUID = 1;

        Spent(String problem) {
            super(problem, null, false, false);
        }
    }

    Allowance(Duration time) {
        this.time = time;
    }

    @Override
    public Step around(StepInfo info, Step step) {
        return document -> {
            checkTime();
            return step.run(document);
        };
    }

    @Override
    public void skipped(StepInfo info) {
        checkTime();
    }

    void checkTime() {
        if (System.nanoTime() - start >= time.toNanos()) {
            throw new Spent("The tests have run for " + time.toSeconds()
                    + " seconds, which is the limit, so this one did not finish. Shorten their inputs.");
        }
    }

    void keep(long more) {
        if (bytes + more > Definition.MAX_WRITTEN_OUT) {
            throw new Spent("The tests give more than " + Limits.size(Definition.MAX_WRITTEN_OUT)
                    + " of records, which is the limit. Shorten their inputs.");
        }
        bytes += more;
    }
}
