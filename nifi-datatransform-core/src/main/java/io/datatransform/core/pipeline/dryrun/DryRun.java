package io.datatransform.core.pipeline.dryrun;

import io.datatransform.core.io.Content;
import io.datatransform.core.io.ErrorHandling;
import io.datatransform.core.io.Flow;
import io.datatransform.core.io.Outputs;
import io.datatransform.core.io.Route;
import io.datatransform.core.io.RunState;
import io.datatransform.core.io.Sink;
import io.datatransform.core.io.Source;
import io.datatransform.core.io.Stage;
import io.datatransform.core.pipeline.Pipeline;
import io.datatransform.core.pipeline.text.Definitions;
import io.datatransform.core.record.ConfigException;
import io.datatransform.core.record.DataException;
import io.datatransform.core.record.ErrorKind;
import io.datatransform.core.record.FatalDataException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import org.apache.commons.lang3.time.StopWatch;
import org.jspecify.annotations.Nullable;

/** Takes a sample through the code that runs in production, and notes what each step does. */
public final class DryRun implements RunState {
    public static final int MAX_RECORDS = 100;

    /** A step that runs away is stopped, but anew for each record, and NiFi lets every other Verify wait for this one. */
    private static final Duration MAX_TIME = Duration.ofSeconds(2);

    private final StepRecorder recorder = new StepRecorder();
    private final List<Trace.OfRecord> records = new ArrayList<>();
    private final List<Trace.Result> results = new ArrayList<>();

    /** From the end of the first record, which also pays for loading what the steps need. */
    private final StopWatch watch = new StopWatch();

    private final boolean timed;

    private DryRun(boolean timed) {
        this.timed = timed;
    }

    /** For a sample that was typed, and so has no character set. Someone waits for it, so its time is limited. */
    public static Trace of(Definitions definitions, Pipeline.Setup setup, Source.Factory format, String sample) {
        return trace(new DryRun(true), definitions, setup, format, Content.of(format.bytesOf(sample)));
    }

    /**
     * Other text stands in for sensitive parameters, since the trace shows what the steps make of them.
     *
     * @throws ConfigException if the pipeline has a mistake, or does not work with that text
     */
    public static Trace of(Definitions definitions, Pipeline.Setup setup, Source.Factory format, Content sample) {
        return trace(new DryRun(false), definitions, setup, format, sample);
    }

    private static Trace trace(
            DryRun run, Definitions definitions, Pipeline.Setup setup, Source.Factory format, Content sample) {
        Pipeline pipeline =
                new Pipeline(definitions, setup.with(setup.parameters().withStandInsForSensitive()), run.recorder);
        Stage.Factory watched = context -> {
            context.state(run, same -> run);
            Stage stage = pipeline.start(context);
            return (record, out) -> {
                run.recorder.begin(record.value());
                stage.apply(record, out);
            };
        };
        DataException failure = null;
        try {
            new Flow(
                            format,
                            watched,
                            (route, inArray, context) -> run.sink(route),
                            ErrorHandling.REJECT_RECORD,
                            setup.limits(),
                            0)
                    .run(List.of(sample), Outputs.NOWHERE, new HashSet<>());
        } catch (DataException e) {
            failure = e;
            if (run.recorder.isInsideARecord()) {
                run.records.add(run.recorder.take(e.record(), List.of(), e));
            }
        }
        return new Trace(run.records, run.recorder.neverMatched(), failure);
    }

    @Override
    public void recordDone() {
        end(null);
    }

    @Override
    public void recordRejected(DataException error) {
        end(error);
    }

    private void end(@Nullable DataException error) {
        Trace.OfRecord record = recorder.take(records.size() + 1, List.copyOf(results), error);
        results.clear();
        if (records.size() == MAX_RECORDS) {
            throw new FatalDataException(
                    ErrorKind.LIMIT,
                    "The Sample has more than " + MAX_RECORDS + " records, which is the limit. Shorten it.");
        }
        records.add(record);
        if (!watch.isStarted()) {
            watch.start();
        } else if (timed && watch.getDuration().compareTo(MAX_TIME) > 0) {
            throw new FatalDataException(
                    ErrorKind.LIMIT,
                    "The Sample has run for " + MAX_TIME.toSeconds() + " seconds, which is the limit. Look for a loop"
                            + " that does not end or a slow pattern, or shorten it.");
        }
    }

    private Sink sink(Route route) {
        return Sink.calling(record -> results.add(new Trace.Result(route, record)));
    }
}
