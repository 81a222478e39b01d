package io.datatransform.nifi;

import io.datatransform.core.Limits;
import io.datatransform.core.json.JsonSource;
import io.datatransform.core.run.RecordSource;
import io.datatransform.nifi.record.ReaderSource;
import java.io.InputStream;
import org.apache.nifi.flowfile.FlowFile;
import org.apache.nifi.logging.ComponentLog;
import org.apache.nifi.serialization.RecordReaderFactory;
import org.jspecify.annotations.Nullable;

/** How a FlowFile's content becomes records: as JSON, or through the Record Reader if one is set. */
final class RecordInput {
    private final @Nullable RecordReaderFactory reader;
    private final Limits limits;
    private final boolean arrayIsOneRecord;

    RecordInput(Settings settings) {
        this.reader = settings.service(Shared.RECORD_READER, RecordReaderFactory.class);
        this.limits = settings.limits();
        this.arrayIsOneRecord = settings.arraysAreRecords();
    }

    boolean isJson() {
        return reader == null;
    }

    RecordSource source(Exchange exchange, InputStream content) {
        return source(exchange.input(), content, exchange.logger());
    }

    RecordSource source(FlowFile flowFile, InputStream content, ComponentLog logger) {
        return reader == null
                ? new JsonSource(content, flowFile.getSize(), limits)
                        .arrayIsOneRecord(arrayIsOneRecord || Attributes.arraysAreRecords(flowFile))
                : new ReaderSource(reader, flowFile, content, limits, logger);
    }
}
