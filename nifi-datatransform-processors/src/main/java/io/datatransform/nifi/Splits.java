package io.datatransform.nifi;

import io.datatransform.core.ErrorKind;
import io.datatransform.core.FatalDataException;
import io.datatransform.core.json.OutputFormat;
import io.datatransform.core.run.RecordSink;
import io.datatransform.core.value.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Deals rows into FlowFiles, with the attributes that SplitJson gives. */
final class Splits implements RecordSink {
    private final Exchange exchange;
    private final OutputFormat format;
    private final int recordsPerSplit;
    private final int maxSplits;
    private final List<Output> outputs = new ArrayList<>();
    private @Nullable JsonFlowFile current;

    /** @param recordsPerSplit 0 for no limit */
    Splits(Exchange exchange, OutputFormat format, int recordsPerSplit, int maxSplits) {
        this.exchange = exchange;
        this.format = format == OutputFormat.SAME_AS_INPUT && recordsPerSplit != 1 ? OutputFormat.JSON_LINES : format;
        this.recordsPerSplit = recordsPerSplit;
        this.maxSplits = maxSplits;
    }

    @Override
    public void write(Value row) {
        JsonFlowFile split = current == null ? start() : current;
        split.sink().write(row);
        current = split;
        if (split.sink().count() == recordsPerSplit) {
            finishSplit();
        }
    }

    void finish() {
        finishSplit();
        Map<String, String> set = Map.of(
                Attributes.FRAGMENT_ID, UUID.randomUUID().toString(),
                Attributes.FRAGMENT_COUNT, Integer.toString(outputs.size()));
        exchange.putAttributes(set);
        String filename = exchange.input().getAttribute(Attributes.FILENAME);
        for (int i = 0; i < outputs.size(); i++) {
            Map<String, String> attributes = outputs.get(i).attributes();
            attributes.putAll(set);
            attributes.put(Attributes.FRAGMENT_INDEX, Integer.toString(i));
            attributes.put(Attributes.ORIGINAL_FILENAME, filename);
        }
    }

    private JsonFlowFile start() {
        if (outputs.size() == maxSplits) {
            throw new FatalDataException(
                    ErrorKind.LIMIT,
                    "The input gives more than " + maxSplits + " FlowFiles, which is Max Splits."
                            + " Raise Records Per Split (0 puts all rows in one FlowFile), or raise Max Splits.");
        }
        Output output = exchange.create(SplitJsonArray.SPLIT);
        outputs.add(output);
        return new JsonFlowFile(output, format);
    }

    private void finishSplit() {
        if (current != null) {
            current.finish();
            current = null;
        }
    }
}
