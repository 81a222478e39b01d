package io.datatransform.core.format.json;

import io.datatransform.core.io.AttributeNames;
import io.datatransform.core.io.Output;
import io.datatransform.core.io.Route;
import io.datatransform.core.io.RunContext;
import io.datatransform.core.io.Sink;
import io.datatransform.core.record.ErrorKind;
import io.datatransform.core.record.FatalDataException;
import io.datatransform.core.record.Setting;
import io.datatransform.core.record.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Deals rows into many outputs, each with the attributes of a fragment. */
public final class SplitSink implements Sink {
    private final RunContext run;
    private final OutputFormat format;
    private final int recordsPerSplit;
    private final int maxSplits;

    private final List<Output> outputs = new ArrayList<>();
    private @Nullable JsonSink current;
    private @Nullable JsonSink finished;

    /** @param recordsPerSplit 0 for no limit */
    public SplitSink(RunContext run, OutputFormat format, int recordsPerSplit, int maxSplits) {
        this.run = run;
        this.format = format == OutputFormat.SAME_AS_INPUT && recordsPerSplit != 1 ? OutputFormat.JSON_LINES : format;
        this.recordsPerSplit = recordsPerSplit;
        this.maxSplits = maxSplits;
    }

    @Override
    public void write(Value row) {
        JsonSink split = current == null ? start() : current;
        split.write(row);
        current = split;
        if (split.count() == recordsPerSplit) {
            finishSplit();
        }
    }

    @Override
    public void finish(Map<String, String> attributes) {
        finishSplit();
        Map<String, String> ofTheSet = Map.of(
                AttributeNames.FRAGMENT_ID,
                UUID.randomUUID().toString(),
                AttributeNames.FRAGMENT_COUNT,
                Integer.toString(outputs.size()));
        String filename = run.outputs().inherited().getOrDefault(AttributeNames.FILENAME, "");
        run.outputs().putOnEach(Route.MAIN, attributes);
        run.outputs().putOnEach(Route.MAIN, Map.of(AttributeNames.ORIGINAL_FILENAME, filename));
        run.outputs().putOnEach(Route.MAIN, ofTheSet);
        run.outputs().putOnInput(ofTheSet);
    }

    @Override
    public void abort() {
        outputs.forEach(Output::discard);
    }

    private JsonSink start() {
        if (outputs.size() == maxSplits) {
            throw new FatalDataException(
                    ErrorKind.LIMIT,
                    "The input gives more than " + maxSplits + " splits, which is " + Setting.MAX_SPLITS + ". Raise "
                            + Setting.RECORDS_PER_SPLIT + " (0 puts all rows in one split), or raise "
                            + Setting.MAX_SPLITS + ".");
        }
        Output output = run.outputs().create(Route.MAIN);
        output.putAttribute(AttributeNames.FRAGMENT_INDEX, Integer.toString(outputs.size()));
        outputs.add(output);
        return finished == null ? new JsonSink(output, format) : finished.thenTo(output);
    }

    private void finishSplit() {
        if (current != null) {
            current.finish(Map.of());
            finished = current;
            current = null;
        }
    }
}
