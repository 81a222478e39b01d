package io.datatransform.core.pipeline.dryrun;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.datatransform.core.io.Content;
import io.datatransform.core.io.ErrorHandling;
import io.datatransform.core.io.Flow;
import io.datatransform.core.io.Outputs;
import io.datatransform.core.io.RunState;
import io.datatransform.core.io.Sink;
import io.datatransform.core.io.Source;
import io.datatransform.core.io.Stage;
import io.datatransform.core.pipeline.Pipeline;
import io.datatransform.core.pipeline.text.Definitions;
import io.datatransform.core.record.ConfigException;
import io.datatransform.core.record.DataException;
import io.datatransform.core.record.ErrorKind;
import io.datatransform.core.record.Excerpts;
import io.datatransform.core.record.FatalDataException;
import io.datatransform.core.record.Value;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;

/** Takes sample records through a pipeline, and reports what each step does. */
public final class DryRun implements RunState, Sink {
    private static final int MAX_RECORDS = 100;
    private static final int RESULT_LENGTH = 2000;

    private final Trace trace = new Trace();
    private final List<Finding> details = new ArrayList<>();
    private final List<String> failed = new ArrayList<>();
    private StringJoiner results = new StringJoiner(Finding.BETWEEN_ITEMS);
    private long records;
    private int passed;
    private int dropped;

    private DryRun() {}

    /**
     * What concerns the whole sample comes first, since only the first few findings are seen without scrolling.
     *
     * @throws ConfigException if the pipeline has a mistake
     */
    public static List<Finding> of(
            Definitions definitions, Pipeline.Setup setup, Source.Factory format, String sample) {
        Set<String> sensitive = setup.parameters().sensitive();
        if (sensitive.isEmpty()) {
            return findings(definitions, setup, format, sample);
        }
        Pipeline.check(definitions, setup);
        try {
            return findings(definitions, setup.with(setup.parameters().withStandInsForSensitive()), format, sample);
        } catch (ConfigException e) {
            return List.of(new Finding(
                    "Sample",
                    Finding.Outcome.SKIPPED,
                    "A dry run puts other text in place of sensitive parameters, and the pipeline does not work with that. "
                            + e.getMessage()));
        }
    }

    private static List<Finding> findings(
            Definitions definitions, Pipeline.Setup setup, Source.Factory format, String sample) {
        DryRun run = new DryRun();
        Pipeline pipeline = new Pipeline(definitions, setup, run.trace);
        List<Finding> findings = new ArrayList<>();
        Stage.Factory watched = context -> {
            context.state(run, same -> run);
            return pipeline.start(context);
        };
        try {
            new Flow(format, watched, (route, inArray, context) -> run, ErrorHandling.REJECT_RECORD, setup.limits(), 0)
                    .run(List.of(Content.of(sample.getBytes(UTF_8))), Outputs.NOWHERE, new HashSet<>());
            if (!run.details.isEmpty()) {
                findings.add(run.summary());
            }
        } catch (DataException e) {
            run.details.addAll(run.trace.take("Record " + e.record(), e));
            findings.add(new Finding("Sample", Finding.Outcome.FAILED, e.getMessage()));
        }
        List<String> unmatched = run.trace.neverMatched();
        if (!unmatched.isEmpty()) {
            findings.add(new Finding(
                    "Paths that matched nothing",
                    Finding.Outcome.SKIPPED,
                    String.join(Finding.BETWEEN_ITEMS, unmatched) + ". Check the spelling."));
        }
        findings.addAll(run.details);
        return findings;
    }

    @Override
    public void write(Value result) {
        results.add(SpacedJson.of(result, RESULT_LENGTH));
    }

    @Override
    public void finish(Map<String, String> attributes) {}

    @Override
    public void abort() {}

    @Override
    public void recordDone() {
        String name = nextRecord();
        details.addAll(trace.take(name, null));
        boolean none = results.length() == 0;
        dropped += none ? 1 : 0;
        passed += none ? 0 : 1;
        details.add(new Finding(
                name + ": result",
                Finding.Outcome.PASSED,
                none ? "None." : Excerpts.shortened(results.toString(), RESULT_LENGTH)));
        results = new StringJoiner(Finding.BETWEEN_ITEMS);
    }

    @Override
    public void recordRejected(DataException error) {
        String name = nextRecord();
        failed.add(Long.toString(error.record()));
        List<Finding> steps = trace.take(name, error);
        details.addAll(steps);
        if (steps.stream().noneMatch(step -> step.outcome() == Finding.Outcome.FAILED)) {
            details.add(new Finding(name, Finding.Outcome.FAILED, error.getMessage()));
        }
    }

    private String nextRecord() {
        if (++records > MAX_RECORDS) {
            throw new FatalDataException(
                    ErrorKind.LIMIT,
                    "The Sample has more than " + MAX_RECORDS + " records, which is the limit. Shorten it.");
        }
        return "Record " + records;
    }

    private Finding summary() {
        String counts = passed + " passed, " + (dropped == 0 ? "" : dropped + " dropped, ") + failed.size() + " failed";
        return failed.isEmpty()
                ? new Finding("Sample", Finding.Outcome.PASSED, counts + ".")
                : new Finding(
                        "Sample",
                        Finding.Outcome.FAILED,
                        counts + (failed.size() == 1 ? ": record " : ": records ") + String.join(", ", failed) + ".");
    }
}
