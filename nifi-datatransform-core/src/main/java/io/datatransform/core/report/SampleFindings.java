package io.datatransform.core.report;

import io.datatransform.core.io.AttributeNames;
import io.datatransform.core.io.Content;
import io.datatransform.core.io.ErrorHandling;
import io.datatransform.core.io.Flow;
import io.datatransform.core.io.Rejects;
import io.datatransform.core.io.Route;
import io.datatransform.core.record.DataException;
import io.datatransform.core.record.Setting;
import io.datatransform.core.record.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** Words what a flow without a pipeline makes of a sample. */
public final class SampleFindings {
    private static final int MAX_ITEMS = 100;
    /** Other findings say what these do. */
    private static final Set<String> NOT_LISTED =
            Set.of(AttributeNames.REJECTED_COUNT, AttributeNames.PATHS_UNMATCHED, AttributeNames.SKIPPED_ROWS);

    private final SampleRun run;
    private final Wording wording;
    private final List<Finding> findings = new ArrayList<>();

    private SampleFindings(SampleRun run, Wording wording) {
        this.run = run;
        this.wording = wording;
    }

    /**
     * What concerns the whole sample comes first, since only the first few findings are seen without scrolling.
     *
     * @param main what the front end calls the main route
     */
    public static List<Finding> of(Flow flow, Content sample, String main, Wording wording) {
        SampleFindings all = new SampleFindings(new SampleRun(flow, sample), wording);
        all.addSummary(flow.errorHandling());
        all.addNotes();
        all.addErrors();
        all.addOutputs(main);
        return all.findings;
    }

    private void addSummary(ErrorHandling handling) {
        DataException failure = run.failure;
        String counts = run.passed + " passed, " + run.failed + " failed.";
        if (failure != null) {
            findings.add(new Finding(
                    "Sample", Finding.Outcome.FAILED, failure.worded(wording).getMessage()));
        } else if (run.failed == 0) {
            findings.add(new Finding("Sample", Finding.Outcome.PASSED, counts));
        } else {
            add(
                    "Sample",
                    Finding.Outcome.FAILED,
                    List.of(counts
                            + (handling == ErrorHandling.REJECT_RECORD
                                    ? " What failed goes to 'rejected'."
                                    : " So the whole input would go to 'failure'. To let good records go on, set "
                                            + Setting.ERROR_HANDLING.to(ErrorHandling.REJECT_RECORD.label()) + ".")));
        }
    }

    private void addNotes() {
        List<String> unmatched = run.failure == null ? run.unmatched.get() : List.of();
        add("Paths that matched nothing", Finding.Outcome.SKIPPED, unmatched);
        add(
                "Warnings",
                Finding.Outcome.SKIPPED,
                run.report.warnings().stream()
                        .filter(warning ->
                                !warning.startsWith(Rejects.WARNING) && !warning.equals(String.join(" ", unmatched)))
                        .toList());
        add("How it was read", Finding.Outcome.PASSED, run.layout.get());
        Map<String, String> attributes = new TreeMap<>(run.report.attributes());
        attributes.keySet().removeAll(NOT_LISTED);
        add(
                "Attributes",
                Finding.Outcome.PASSED,
                attributes.entrySet().stream()
                        .map(each -> each.getKey() + " = " + each.getValue())
                        .toList());
    }

    private void addErrors() {
        for (DataException error : run.errors) {
            findings.add(new Finding(
                    "Record " + error.record(),
                    Finding.Outcome.FAILED,
                    error.worded(wording).getMessage()));
        }
        addRest("Further errors", run.failed - run.errors.size());
    }

    private void addOutputs(String main) {
        for (int i = 0; i < run.outputs.size(); i++) {
            SampleOutput output = run.outputs.get(i);
            String number = run.outputCount > 1 ? " " + (i + 1) : "";
            String route = output.route() == Route.MAIN ? main : output.route().name();
            findings.add(new Finding("Output" + number + ", to " + route, Finding.Outcome.PASSED, output.items()));
        }
        if (run.outputCount == 0 && run.failure == null) {
            findings.add(new Finding("Output", Finding.Outcome.PASSED, "None."));
        }
        addRest("Further outputs", run.outputCount - run.outputs.size());
    }

    private void addRest(String subject, long more) {
        add(subject, Finding.Outcome.SKIPPED, more == 0 ? List.of() : List.of(more + " more, not shown."));
    }

    private void add(String subject, Finding.Outcome outcome, List<String> items) {
        if (!items.isEmpty()) {
            findings.add(new Finding(subject, outcome, Finding.firstOf(items, MAX_ITEMS, wording::apply)));
        }
    }
}
