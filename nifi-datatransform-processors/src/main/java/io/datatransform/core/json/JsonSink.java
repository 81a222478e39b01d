package io.datatransform.core.json;

import io.datatransform.core.run.RecordSink;
import io.datatransform.core.value.JsonArray;
import io.datatransform.core.value.JsonOutput;
import io.datatransform.core.value.Value;
import java.io.OutputStream;

/** Writes records as compact JSON, one top-level value a line. */
public final class JsonSink implements RecordSink {
    private final JsonOutput out;
    private final OutputFormat format;
    private boolean inArray;
    private boolean arrayIsEmpty;
    private boolean inputEndedWithLineBreak;
    private boolean hasArrayOfRecords;
    private boolean hasArrayAsRecord;
    private long topLevelValues;
    private long count;

    public JsonSink(OutputStream stream, OutputFormat format) {
        this.out = JsonOutput.to(stream);
        this.format = format;
        if (format == OutputFormat.JSON_ARRAY) {
            openArray();
        }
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
    public void arrayStarted() {
        if (format == OutputFormat.SAME_AS_INPUT) {
            openArray();
        }
    }

    @Override
    public void arrayEnded() {
        if (format == OutputFormat.SAME_AS_INPUT) {
            closeArray();
        }
    }

    @Override
    public void endedWithLineBreak() {
        inputEndedWithLineBreak = true;
    }

    /** Completes the output. The stream stays open. */
    public void finish() {
        if (inArray) {
            closeArray();
        }
        if (topLevelValues > 0 && (isLines() || inputEndedWithLineBreak)) {
            out.write('\n');
        }
        out.flush();
    }

    public long count() {
        return count;
    }

    public long bytes() {
        return out.total();
    }

    /** Whether a reader has to be told that the top-level arrays are records, and do not hold them. */
    public boolean arraysAreRecords() {
        return hasArrayAsRecord && !hasArrayOfRecords;
    }

    public String mimeType() {
        return isLines() ? "application/x-ndjson" : "application/json";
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
