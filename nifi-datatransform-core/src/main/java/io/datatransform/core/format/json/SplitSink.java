package io.datatransform.core.format.json;

import static java.util.Objects.requireNonNull;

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
import java.util.HashMap;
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
        Map<String, String> common = new HashMap<>(attributes);

        common.put(
                AttributeNames.ORIGINAL_FILENAME, run.outputs().inherited().getOrDefault(AttributeNames.FILENAME, ""));
        common.put(AttributeNames.FRAGMENT_ID, UUID.randomUUID().toString());
        common.put(AttributeNames.FRAGMENT_COUNT, Integer.toString(outputs.size()));
        Map<String, String> shared = Map.copyOf(common);
        for (int i = 0; i < outputs.size(); i++) {
            outputs.get(i).putAttributes(shared);
            outputs.get(i).putAttributes(Map.of(AttributeNames.FRAGMENT_INDEX, Integer.toString(i)));
        }
        run.outputs()
                .putOnInput(Map.of(
                        AttributeNames.FRAGMENT_ID,
                        requireNonNull(common.get(AttributeNames.FRAGMENT_ID)),
                        AttributeNames.FRAGMENT_COUNT,
                        Integer.toString(outputs.size())));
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
        outputs.add(output);
        return new JsonSink(output, format);
    }

    private void finishSplit() {
        if (current != null) {
            current.finish(Map.of());
            current = null;
        }
    }
}
