package io.datatransform.core.pipeline.dryrun;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.datatransform.core.ConfigException;
import io.datatransform.core.DataException;
import io.datatransform.core.ErrorKind;
import io.datatransform.core.Excerpts;
import io.datatransform.core.FatalDataException;
import io.datatransform.core.json.JsonSource;
import io.datatransform.core.path.UnmatchedPaths;
import io.datatransform.core.pipeline.Pipeline;
import io.datatransform.core.pipeline.text.Definitions;
import io.datatransform.core.run.InputRecord;
import io.datatransform.core.run.OriginalText;
import io.datatransform.core.run.RecordListener;
import io.datatransform.core.run.Transform;
import java.io.ByteArrayInputStream;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;

/** Takes sample records through a pipeline, and reports what each step does. */
public final class DryRun implements RecordListener {
    private static final int MAX_RECORDS = 100;
    private static final int RESULT_LENGTH = 2000;

    private final Trace trace = new Trace();
    private final List<Finding> details = new ArrayList<>();
    private final List<String> failed = new ArrayList<>();
    private final Transform pipeline;
    private int passed;
    private int dropped;

    private DryRun(Definitions definitions, Pipeline.Setup setup) {
        pipeline = new Pipeline(definitions, setup, trace).start(new UnmatchedPaths(new HashSet<>()));
    }

    /**
     * What concerns the whole sample comes first, since only the first few findings are seen without scrolling.
     *
     * @throws ConfigException if the pipeline has a mistake
     */
    public static List<Finding> of(Definitions definitions, Pipeline.Setup setup, String sample) {
        Set<String> sensitive = setup.parameters().sensitive();
        if (sensitive.isEmpty()) {
            return findings(definitions, setup, sample);
        }
        Pipeline.check(definitions, setup);
        try {
            return findings(
                    definitions,
                    new Pipeline.Setup(
                            setup.parameters().withStandInsForSensitive(), setup.limits(), setup.arrayIsOneRecord()),
                    sample);
        } catch (ConfigException e) {
            return List.of(new Finding(
                    "Sample",
                    Finding.Outcome.SKIPPED,
                    "A dry run puts other text in place of sensitive parameters, and the pipeline does not work with that. "
                            + e.getMessage()));
        }
    }

    private static List<Finding> findings(Definitions definitions, Pipeline.Setup setup, String sample) {
        DryRun run = new DryRun(definitions, setup);
        List<Finding> findings = new ArrayList<>();
        byte[] bytes = sample.getBytes(UTF_8);
        try {
            new JsonSource(new ByteArrayInputStream(bytes), bytes.length, setup.limits())
                    .arrayIsOneRecord(setup.arrayIsOneRecord())
                    .readAll(run);
            run.pipeline.finish();
            if (!run.details.isEmpty()) {
                findings.add(run.summary());
            }
        } catch (DataException e) {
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
    public void record(InputRecord record) {
        if (record.number() > MAX_RECORDS) {
            throw new FatalDataException(
                    ErrorKind.LIMIT,
                    "The Sample has more than " + MAX_RECORDS + " records, which is the limit. Shorten it.");
        }
        String name = "Record " + record.number();
        StringJoiner results = new StringJoiner(Finding.BETWEEN_ITEMS);
        try {
            pipeline.apply(record, true, result -> results.add(SpacedJson.of(result, RESULT_LENGTH)));
        } catch (DataException e) {
            failed.add(Long.toString(record.number()));
            List<Finding> steps = trace.take(name, e);
            details.addAll(steps);
            if (steps.stream().noneMatch(step -> step.outcome() == Finding.Outcome.FAILED)) {
                details.add(new Finding(
                        name,
                        Finding.Outcome.FAILED,
                        e.inRecord(record.number()).getMessage()));
            }
            return;
        }
        details.addAll(trace.take(name, null));
        if (results.length() == 0) {
            dropped++;
            details.add(new Finding(name + ": result", Finding.Outcome.PASSED, "None."));
        } else {
            passed++;
            details.add(new Finding(
                    name + ": result", Finding.Outcome.PASSED, Excerpts.shortened(results.toString(), RESULT_LENGTH)));
        }
    }

    @Override
    public void malformed(OriginalText text, DataException error) {
        failed.add(Long.toString(error.record()));
        details.add(new Finding("Record " + error.record(), Finding.Outcome.FAILED, error.getMessage()));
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
