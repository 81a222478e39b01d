package io.datatransform.core.report;

import io.datatransform.core.io.Route;
import io.datatransform.core.pipeline.dryrun.Change;
import io.datatransform.core.pipeline.dryrun.Trace;
import io.datatransform.core.record.DataException;
import io.datatransform.core.record.Wording;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Words a dry run for Verify and the command line. */
public final class TraceFindings {
    private static final int MAX_CHANGES = 12;
    private static final int VALUE_LENGTH = 80;
    private static final int RESULT_LENGTH = 2000;

    private TraceFindings() {}

    /**
     * What concerns the whole sample comes first, since only the first few findings are seen without scrolling.
     *
     * @param input what the user knows the sample as
     */
    public static List<Finding> of(String input, Trace trace, Wording wording) {
        List<Finding> findings = new ArrayList<>();
        DataException failure = trace.failure();
        if (failure != null) {
            findings.add(new Finding(
                    input, Finding.Outcome.FAILED, failure.worded(wording).getMessage()));
        } else if (!trace.records().isEmpty()) {
            findings.add(summary(input, trace.records()));
        }
        if (!trace.unmatched().isEmpty()) {
            findings.add(new Finding(
                    "Paths that matched nothing",
                    Finding.Outcome.SKIPPED,
                    endingWith(
                            ". Check the spelling.",
                            trace.unmatched().stream()
                                    .map(each ->
                                            each.path() + " (" + each.step().label() + ")")
                                    .distinct()
                                    .toList())));
        }
        trace.records().forEach(record -> addRecord(record, wording, findings));
        return findings;
    }

    private static List<String> endingWith(String end, List<String> items) {
        List<String> ended = new ArrayList<>(items);
        ended.set(items.size() - 1, items.get(items.size() - 1) + end);
        return ended;
    }

    /** As many as fit into a panel. */
    private static List<String> results(List<Trace.Result> results) {
        List<String> items = new ArrayList<>();
        int room = RESULT_LENGTH;
        for (Trace.Result result : results) {
            if (room <= 0) {
                items.add("and " + (results.size() - items.size()) + " more");
                break;
            }
            String item =
                    (result.route() == Route.MAIN ? "" : "To " + result.route().name() + ": ")
                            + SpacedJson.of(result.record(), RESULT_LENGTH);
            items.add(item);
            room -= item.length();
        }
        return items.isEmpty() ? List.of("None.") : items;
    }

    private static Finding summary(String input, List<Trace.OfRecord> records) {
        List<String> failed = records.stream()
                .filter(record -> record.error() != null)
                .map(record -> Long.toString(record.number()))
                .toList();
        long passed =
                records.stream().filter(record -> !record.results().isEmpty()).count();
        long dropped = records.size() - passed - failed.size();
        String counts = passed + " passed, " + (dropped == 0 ? "" : dropped + " dropped, ") + failed.size() + " failed";
        return failed.isEmpty()
                ? new Finding(input, Finding.Outcome.PASSED, counts + ".")
                : new Finding(
                        input,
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
            findings.add(new Finding(name + ": result", Finding.Outcome.PASSED, results(record.results())));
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
            List<String> items = new ArrayList<>(effect(step));
            if (!step.unmatched().isEmpty()) {
                items.add("Matched nothing: " + String.join(", ", step.unmatched()));
            }
            return new Finding(subject, Finding.Outcome.PASSED, items);
        }
        String failed = "Failed" + (error.path() == null ? "" : " at " + error.path());
        String problem = wording.apply(error.problem());
        return error == unhandled
                ? new Finding(subject, Finding.Outcome.FAILED, failed + ": " + problem)
                : new Finding(subject, Finding.Outcome.SKIPPED, failed + ", which is handled: " + problem);
    }

    private static List<String> effect(Trace.OfStep step) {
        if (step.after().size() != 1) {
            return List.of(
                    step.after().isEmpty()
                            ? "Dropped the record"
                            : "Made " + step.after().size() + " records");
        }
        Trace.Result result = step.after().get(0);
        List<Change> changes = step.changes();
        if (changes.isEmpty()) {
            return List.of(
                    result.route() != Route.MAIN
                            ? "Sent it to " + result.route().name()
                            : step.before().toString().equals(result.record().toString())
                                    ? "No change"
                                    : "Changed the order of keys");
        }
        return Finding.firstOf(changes, MAX_CHANGES, TraceFindings::worded);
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
