package io.datatransform.core.pipeline.tests;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.datatransform.core.io.Content;
import io.datatransform.core.io.ErrorHandling;
import io.datatransform.core.io.Flow;
import io.datatransform.core.io.Outputs;
import io.datatransform.core.io.Route;
import io.datatransform.core.io.RunState;
import io.datatransform.core.io.Sink;
import io.datatransform.core.io.Stage;
import io.datatransform.core.pipeline.Pipeline;
import io.datatransform.core.pipeline.tests.syntax.TestCase;
import io.datatransform.core.record.DataException;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.record.Limits;
import io.datatransform.core.record.Value;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Takes one test's input through the run that production uses, and keeps what comes out. */
final class TestRun implements RunState {
    private final Map<Route, List<Value>> records = new LinkedHashMap<>();
    private final List<String> errors = new ArrayList<>();
    private final List<Integer> dropped = new ArrayList<>();
    private final Allowance allowance;
    private int results;
    private int resultsBefore;
    private int read;
    private boolean ranSteps;

    private TestRun(Allowance allowance) {
        this.allowance = allowance;
    }

    /** @throws Allowance.Spent if the test passes a limit */
    static Outcome of(TestCase test, Pipeline pipeline, Limits limits, Allowance allowance) {
        TestRun run = new TestRun(allowance);
        Stage.Factory watched = context -> {
            context.state(run, same -> run);
            return pipeline.start(context);
        };
        String input = test.input() instanceof JsonString text
                ? text.text()
                : test.input().toString();
        Flow flow = new Flow(
                test.options().source(),
                watched,
                (route, inArray, context) -> Sink.calling(record -> run.keep(route, record)),
                ErrorHandling.REJECT_RECORD,
                limits,
                0);
        try {
            flow.run(List.of(Content.of(input.getBytes(UTF_8))), Outputs.NOWHERE, new HashSet<>());
        } catch (DataException e) {
            // Production delivers nothing of an input that fails as a whole.
            run.records.clear();
            run.recordRejected(e);
        }
        return new Outcome(run.records, run.errors, run.dropped, run.ranSteps);
    }

    @Override
    public void recordRejected(DataException error) {
        count();
        errors.add(error.worded(TestWording.KEYS).getMessage());
        ranSteps |= error.step() != null;
        read++;
        resultsBefore = results;
    }

    @Override
    public void recordDone() {
        ranSteps = true;
        read++;
        if (results == resultsBefore) {
            dropped.add(read);
        }
        resultsBefore = results;
    }

    private void keep(Route route, Value record) {
        count();
        allowance.keep(record.byteSize());
        records.computeIfAbsent(route, absent -> new ArrayList<>()).add(record);
    }

    private void count() {
        if (++results > PipelineTests.MAX_RESULTS) {
            throw new Allowance.Spent("It gives more than " + PipelineTests.MAX_RESULTS
                    + " records, which is the limit for a test. Shorten its input.");
        }
    }
}
