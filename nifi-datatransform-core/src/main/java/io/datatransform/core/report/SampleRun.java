package io.datatransform.core.report;

import io.datatransform.core.io.Content;
import io.datatransform.core.io.ErrorHandling;
import io.datatransform.core.io.Flow;
import io.datatransform.core.io.Output;
import io.datatransform.core.io.Outputs;
import io.datatransform.core.io.Route;
import io.datatransform.core.io.RunContext;
import io.datatransform.core.io.RunState;
import io.datatransform.core.io.Source;
import io.datatransform.core.record.DataException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Takes a sample through a whole flow, its sinks too, and keeps the start of what comes out. */
final class SampleRun implements RunState, Outputs {
    /** How many outputs, and how many errors. */
    static final int MAX_KEPT = 20;

    final List<SampleOutput> outputs = new ArrayList<>();
    final List<DataException> errors = new ArrayList<>();
    long outputCount;
    long passed;
    long failed;

    /** Null unless the sample as a whole failed. */
    @Nullable
    DataException failure;

    Flow.Report report = new Flow.Report(Map.of(), List.of());
    Supplier<List<String>> layout = List::of;
    Supplier<List<String>> unmatched = List::of;

    private final Content sample;

    /** Bad records are rejected whatever the flow says, so that one run shows them all. */
    SampleRun(Flow flow, Content sample) {
        this.sample = sample;
        Source.Factory watched = (content, context) -> watch(flow.source().open(content, context), context);
        try {
            report = new Flow(watched, flow.stage(), flow.sinks(), ErrorHandling.REJECT_RECORD, flow.limits(), 0)
                    .run(List.of(sample), this, new HashSet<>());
        } catch (DataException e) {
            failure = e;
            outputs.clear();
            outputCount = 0;
        }
    }

    private Source watch(Source source, RunContext context) {
        context.state(this, same -> this);
        layout = source::layout;
        unmatched = context.unmatchedPaths()::sentences;
        return source;
    }

    @Override
    public void recordDone() {
        passed++;
    }

    @Override
    public void recordRejected(DataException error) {
        if (++failed <= MAX_KEPT) {
            errors.add(error);
        }
    }

    @Override
    public Output create(Route route) {
        SampleOutput output = new SampleOutput(route);
        if (route != Route.REJECTED && ++outputCount <= MAX_KEPT) {
            outputs.add(output);
            return output;
        }
        return Outputs.NOWHERE.create(route);
    }

    @Override
    public Map<String, String> inherited() {
        return sample.attributes();
    }
}
