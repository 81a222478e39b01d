package io.datatransform.nifi.support;

import io.datatransform.core.config.InputConfig;
import io.datatransform.core.format.Formats;
import io.datatransform.core.format.InputFormat;
import io.datatransform.core.format.json.JsonSink;
import io.datatransform.core.format.json.OutputFormat;
import io.datatransform.core.io.Sink;
import io.datatransform.core.io.Source;
import io.datatransform.core.record.ConfigException;
import io.datatransform.nifi.record.ReaderSource;
import io.datatransform.nifi.record.WriterSink;
import java.util.List;
import org.apache.nifi.components.PropertyDescriptor;
import org.apache.nifi.logging.ComponentLog;
import org.apache.nifi.serialization.RecordReaderFactory;
import org.apache.nifi.serialization.RecordSetWriterFactory;

/** The properties that choose how records are read and written, and the sources and sinks that they give. */
public final class RecordFormats {
    public static final PropertyDescriptor INPUT_FORMAT = Descriptors.of(InputConfig.INPUT_FORMAT);

    /** For a processor that reads any format. */
    public static final List<PropertyDescriptor> ANY_INPUT = Descriptors.of(InputConfig.ANY_FORMAT);

    /** For a processor whose result takes the place of its input. */
    public static final List<PropertyDescriptor> REWRITING = List.of(
            CommonProperties.TOP_LEVEL_ARRAY,
            CommonProperties.OUTPUT_FORMAT,
            CommonProperties.ERROR_HANDLING,
            CommonProperties.MAX_RECORD_SIZE,
            CommonProperties.PREVIEW_LENGTH,
            CommonProperties.RECORD_READER,
            CommonProperties.RECORD_WRITER);

    private RecordFormats() {}

    public static Source.Factory source(Settings settings, ComponentLog logger) {
        RecordReaderFactory reader = settings.service(CommonProperties.RECORD_READER, RecordReaderFactory.class);
        return reader == null ? builtIn(settings) : (content, run) -> new ReaderSource(reader, content, run, logger);
    }

    public static Sink.Factory sinks(Settings settings, ComponentLog logger) {
        RecordSetWriterFactory writer = settings.service(CommonProperties.RECORD_WRITER, RecordSetWriterFactory.class);
        return writer == null
                ? JsonSink.factory(settings.choice(CommonProperties.OUTPUT_FORMAT, OutputFormat.class))
                : (route, inArray, run) -> new WriterSink(writer, run.outputs().create(route), run, logger);
    }

    /** As {@link #source}, but with no Record Reader. */
    static Formats builtIn(Settings settings) {
        return InputConfig.source(InputConfig.format(settings), settings);
    }

    static void check(Settings settings) {
        if (settings.isSet(CommonProperties.RECORD_READER) && InputConfig.format(settings) != InputFormat.JSON) {
            throw new ConfigException(
                    "Both Record Reader and Input Format say how the content is read. Unset Record Reader, or set Input Format back to JSON.");
        }
    }
}
