package io.datatransform.nifi.support;

import io.datatransform.core.io.Route;
import io.datatransform.core.pipeline.dryrun.Change;
import io.datatransform.core.pipeline.dryrun.Trace;
import io.datatransform.core.record.DataException;
import io.datatransform.core.record.Excerpts;
import io.datatransform.core.record.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Words a dry run for the Verify button. */
final class TraceFindings {
    private static final int MAX_CHANGES = 12;
    private static final int VALUE_LENGTH = 80;
    private static final int RESULT_LENGTH = 2000;

    private TraceFindings() {}

    /** What concerns the whole sample comes first, since only the first few findings are seen without scrolling. */
    static List<Finding> of(Trace trace, Wording wording) {
        List<Finding> findings = new ArrayList<>();
        DataException failure = trace.failure();
        if (failure != null) {
            findings.add(new Finding(
                    "Sample", Finding.Outcome.FAILED, failure.worded(wording).getMessage()));
        } else if (!trace.records().isEmpty()) {
            findings.add(summary(trace.records()));
        }
        if (!trace.unmatched().isEmpty()) {
            findings.add(new Finding(
                    "Paths that matched nothing",
                    Finding.Outcome.SKIPPED,
                    trace.unmatched().stream()
                            .map(each -> each.path() + " (" + each.step().label() + ")")
                            .distinct()
                            .collect(Collectors.joining(Finding.BETWEEN_ITEMS, "", ". Check the spelling."))));
        }
        trace.records().forEach(record -> addRecord(record, wording, findings));
        return findings;
    }

    private static Finding summary(List<Trace.OfRecord> records) {
        List<String> failed = records.stream()
                .filter(record -> record.error() != null)
                .map(record -> Long.toString(record.number()))
                .toList();
        long passed =
                records.stream().filter(record -> !record.results().isEmpty()).count();
        long dropped = records.size() - passed - failed.size();
        String counts = passed + " passed, " + (dropped == 0 ? "" : dropped + " dropped, ") + failed.size() + " failed";
        return failed.isEmpty()
                ? new Finding("Sample", Finding.Outcome.PASSED, counts + ".")
                : new Finding(
                        "Sample",
                        Finding.Outcome.FAILED,
                        counts + (failed.size() == 1 ? ": record " : ": records ") + String.join(", ", failed) + ".");
    }

    private static void addRecord(Trace.OfRecord record, Wording wording, List<Finding> findings) {
        String name = "Record " + record.number();
        DataException error = record.error();
        record.steps().forEach(step -> findings.add(of(name + ": " + step.step().label(), step, error, wording)));
        if (record.stepsLeftOut() > 0) {
            findings.add(new Finding(
                    name + ": further steps",
                    Finding.Outcome.SKIPPED,
                    record.stepsLeftOut() + " more ran, and are not shown."));
        }
        if (error == null) {
            String results = record.results().stream()
                    .limit(RESULT_LENGTH)
                    .map(result -> (result.route() == Route.MAIN
                                    ? ""
                                    : "To " + result.route().name() + ": ")
                            + SpacedJson.of(result.record(), RESULT_LENGTH))
                    .collect(Collectors.joining(Finding.BETWEEN_ITEMS));
            findings.add(new Finding(
                    name + ": result",
                    Finding.Outcome.PASSED,
                    results.isEmpty() ? "None." : Excerpts.shortened(results, RESULT_LENGTH)));
        } else if (record.steps().stream().noneMatch(step -> step.error() == error)) {
            findings.add(new Finding(
                    name, Finding.Outcome.FAILED, error.worded(wording).getMessage()));
        }
    }

    private static Finding of(String subject, Trace.OfStep step, @Nullable DataException unhandled, Wording wording) {
        DataException error = step.error();
        if (step.skipped()) {
            return new Finding(subject, Finding.Outcome.SKIPPED, "Skipped: its condition is false.");
        }
        if (error == null) {
            String unmatched = step.unmatched().isEmpty()
                    ? ""
                    : Finding.BETWEEN_ITEMS + "Matched nothing: " + String.join(", ", step.unmatched());
            return new Finding(subject, Finding.Outcome.PASSED, effect(step) + unmatched);
        }
        String failed = "Failed" + (error.path() == null ? "" : " at " + error.path());
        String problem = wording.apply(error.problem());
        return error == unhandled
                ? new Finding(subject, Finding.Outcome.FAILED, failed + ": " + problem)
                : new Finding(subject, Finding.Outcome.SKIPPED, failed + ", which is handled: " + problem);
    }

    private static String effect(Trace.OfStep step) {
        if (step.after().size() != 1) {
            return step.after().isEmpty()
                    ? "Dropped the record"
                    : "Made " + step.after().size() + " records";
        }
        Trace.Result result = step.after().get(0);
        List<Change> changes = step.changes();
        if (changes.isEmpty()) {
            return result.route() != Route.MAIN
                    ? "Sent it to " + result.route().name()
                    : step.before().toString().equals(result.record().toString())
                            ? "No change"
                            : "Changed the order of keys";
        }
        String more = changes.size() > MAX_CHANGES
                ? Finding.BETWEEN_ITEMS + "and " + (changes.size() - MAX_CHANGES) + " more"
                : "";
        return changes.stream()
                .limit(MAX_CHANGES)
                .map(TraceFindings::worded)
                .collect(Collectors.joining(Finding.BETWEEN_ITEMS, "", more));
    }

    private static String worded(Change change) {
        if (change.movedFrom() != null) {
            return "Moved " + change.movedFrom() + " to " + change.at();
        }
        if (change.after() == null) {
            return "Removed " + change.at();
        }
        String after = SpacedJson.of(change.after(), VALUE_LENGTH);
        return change.before() == null
                ? "Added " + change.at() + " = " + after
                : change.at() + ": " + SpacedJson.of(change.before(), VALUE_LENGTH) + " → " + after;
    }
}
