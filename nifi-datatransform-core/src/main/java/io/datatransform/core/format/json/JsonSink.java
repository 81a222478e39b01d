package io.datatransform.core.format.json;

import io.datatransform.core.io.AttributeNames;
import io.datatransform.core.io.Item;
import io.datatransform.core.io.Output;
import io.datatransform.core.io.Route;
import io.datatransform.core.io.Sink;
import io.datatransform.core.record.JsonArray;
import io.datatransform.core.record.JsonOutput;
import io.datatransform.core.record.Value;
import java.util.Map;

/** Writes records as compact JSON, one top-level value a line. */
public final class JsonSink implements Sink {
    private final JsonOutput out;
    private final Output output;
    private OutputFormat format;
    private boolean inArray;
    private boolean arrayIsEmpty;
    private boolean inputEndedWithLineBreak;
    private boolean hasArrayOfRecords;
    private boolean hasArrayAsRecord;
    private long topLevelValues;
    private long count;

    public JsonSink(Output output, OutputFormat format) {
        this(output, JsonOutput.to(output.open()), format);
    }

    private JsonSink(Output output, JsonOutput out, OutputFormat format) {
        this.output = output;
        this.out = out;
        this.format = format;
        if (format == OutputFormat.JSON_ARRAY) {
            openArray();
        }
    }

    /** Only the main route has the frames of the input. Any other is one array, or lines. */
    public static Sink.Factory factory(OutputFormat format) {
        return (route, inArray, run) -> new JsonSink(
                run.outputs().create(route),
                route == Route.MAIN || format != OutputFormat.SAME_AS_INPUT
                        ? format
                        : inArray ? OutputFormat.JSON_ARRAY : OutputFormat.JSON_LINES);
    }

    /** A sink to follow this one, which is finished. It takes over the buffer. */
    JsonSink thenTo(Output next) {
        return new JsonSink(next, out.thenTo(next.open()), format);
    }

    @Override
    public void write(Value record) {
        if (!inArray) {
            startTopLevelValue();
            hasArrayAsRecord |= record instanceof JsonArray;
        } else if (!arrayIsEmpty) {
            out.write(',');
        }
        arrayIsEmpty = false;
        record.writeTo(out);
        count++;
    }

    @Override
    public void frame(Item.Frame frame) {
        if (format == OutputFormat.SAME_AS_INPUT) {
            switch (frame) {
                case ARRAY_START -> openArray();
                case ARRAY_END -> closeArray();
                case FINAL_LINE_BREAK -> {}
                case NONE -> format = OutputFormat.JSON_LINES;
            }
        }
        inputEndedWithLineBreak |= frame == Item.Frame.FINAL_LINE_BREAK;
    }

    @Override
    public void finish(Map<String, String> attributes) {
        if (inArray) {
            closeArray();
        }
        if (topLevelValues > 0 && (isLines() || inputEndedWithLineBreak)) {
            out.write('\n');
        }
        out.flush();
        output.close();
        output.putAttributes(attributes);
        output.putAttribute(AttributeNames.RECORD_COUNT, Long.toString(count));
        output.putAttribute(AttributeNames.MIME_TYPE, isLines() ? AttributeNames.JSON_LINES_TYPE : "application/json");
        if (hasArrayAsRecord && !hasArrayOfRecords) {
            output.putAttribute(AttributeNames.ARRAY_RECORDS, Long.toString(out.total()));
        }
    }

    @Override
    public void abort() {
        output.discard();
    }

    public long count() {
        return count;
    }

    public long bytes() {
        return out.total();
    }

    private boolean isLines() {
        return format == OutputFormat.JSON_LINES || topLevelValues != 1;
    }

    private void openArray() {
        startTopLevelValue();
        out.write('[');
        inArray = true;
        hasArrayOfRecords = true;
        arrayIsEmpty = true;
    }

    private void closeArray() {
        out.write(']');
        inArray = false;
    }

    private void startTopLevelValue() {
        if (topLevelValues++ > 0) {
            out.write('\n');
        }
    }
}
