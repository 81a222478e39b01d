package io.datatransform.core.editor;

import io.datatransform.core.io.Route;
import io.datatransform.core.pipeline.dryrun.Change;
import io.datatransform.core.pipeline.dryrun.Trace;
import io.datatransform.core.record.DataException;
import io.datatransform.core.record.Excerpts;
import io.datatransform.core.record.Limits;
import io.datatransform.core.record.Value;
import io.datatransform.core.record.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Puts one dry run into the page's terms, and keeps that small enough to be sent after each key. */
final class TraceView {
    private static final int MAX_ITEMS = 200;
    private static final int RECORD_LENGTH = 50_000;
    private static final int VALUE_LENGTH = 500;

    private final Wording wording;

    /** Once it is used up, what a step has made is cut short. Inputs and results are not. */
    private long roomForSteps = 2L * Limits.MEGABYTE;

    TraceView(Wording wording) {
        this.wording = wording;
    }

    List<Answer.OfRecord> of(List<Trace.OfRecord> records) {
        return records.stream().map(this::record).toList();
    }

    private Answer.OfRecord record(Trace.OfRecord record) {
        DataException error = record.error();
        return new Answer.OfRecord(
                record.number(),
                text(record.input(), RECORD_LENGTH),
                record.steps().stream().map(step -> step(step, error)).toList(),
                record.stepsLeftOut(),
                outputs(record.results(), RECORD_LENGTH),
                error == null ? null : error.worded(wording).getMessage());
    }

    private Answer.OfStep step(Trace.OfStep step, @Nullable DataException ofRecord) {
        List<Change> changes = step.changes();
        List<Answer.Difference> shown = changes.stream()
                .limit(roomForSteps > 0 ? MAX_ITEMS : 1)
                .map(change -> new Answer.Difference(
                        change.at().toString(),
                        text(change.before(), VALUE_LENGTH),
                        text(change.after(), VALUE_LENGTH),
                        Objects.toString(change.movedFrom(), null)))
                .toList();
        List<Answer.Output> outputs = outputs(step.after(), roomForSteps > 0 ? RECORD_LENGTH : Excerpts.LENGTH);
        roomForSteps -= shown.toString().length() + outputs.toString().length();
        DataException error = step.error();
        return new Answer.OfStep(
                step.step().label(),
                step.step().type(),
                step.step().place(),
                outcome(step, ofRecord),
                shown,
                changes.size(),
                outputs,
                step.unmatched(),
                error == null
                        ? null
                        : (error.path() == null ? "" : error.path() + ": ") + wording.apply(error.problem()));
    }

    private static Answer.Outcome outcome(Trace.OfStep step, @Nullable DataException ofRecord) {
        if (step.error() == null) {
            return step.skipped() ? Answer.Outcome.SKIPPED : Answer.Outcome.RAN;
        }
        return step.error() == ofRecord ? Answer.Outcome.FAILED : Answer.Outcome.HANDLED;
    }

    /** @param length for all together; each one past it is there to be counted, as "…" */
    private static List<Answer.Output> outputs(List<Trace.Result> results, int length) {
        List<Answer.Output> outputs = new ArrayList<>();
        int left = length;
        for (Trace.Result result : results) {
            String json = left > 0 ? Excerpts.shortened(result.record().toString(), left) : "…";
            left -= json.length();
            outputs.add(new Answer.Output(
                    result.route().equals(Route.MAIN) ? null : result.route().name(), json));
        }
        return outputs;
    }

    private static @Nullable String text(@Nullable Value value, int length) {
        return value == null ? null : Excerpts.shortened(value.toString(), length);
    }
}
