package io.datatransform.nifi.support;

import io.datatransform.core.format.Formats;
import io.datatransform.core.format.InputFormat;
import io.datatransform.core.format.json.JsonOptions;
import io.datatransform.core.format.json.JsonSink;
import io.datatransform.core.format.json.OutputFormat;
import io.datatransform.core.io.Sink;
import io.datatransform.core.io.Source;
import io.datatransform.core.record.ConfigException;
import io.datatransform.core.text.BoundedRegex;
import io.datatransform.core.text.Charsets;
import io.datatransform.nifi.record.ReaderSource;
import io.datatransform.nifi.record.WriterSink;
import java.util.List;
import org.apache.nifi.components.PropertyDescriptor;
import org.apache.nifi.logging.ComponentLog;
import org.apache.nifi.serialization.RecordReaderFactory;
import org.apache.nifi.serialization.RecordSetWriterFactory;

/** The properties that choose how records are read and written, and the sources and sinks that they give. */
public final class RecordFormats {
    public static final PropertyDescriptor INPUT_FORMAT = Descriptors.choice(
            "Input Format",
            InputFormat.JSON,
            "CSV gives a record for each row, and Text Lines gives {\"message\": \"…\"} for each line that is not empty. Gzip and Avro are known by their first bytes, whatever this is.");

    private static final PropertyDescriptor CHARACTER_SET = Descriptors.like(CsvProperties.CHARACTER_SET)
            .name("Input Character Set")
            .displayName("Input Character Set")
            .dependsOn(INPUT_FORMAT, InputFormat.CSV.label(), InputFormat.TEXT_LINES.label())
            .build();

    private static final PropertyDescriptor FIRST_LINE_PATTERN = Descriptors.parsed(
                    "First Line Pattern",
                    BoundedRegex::new,
                    "A regular expression that is found in the first line of each record, such as ^\\d{4}-. The other lines join the record before them, as those of a stack trace should.")
            .dependsOn(INPUT_FORMAT, InputFormat.TEXT_LINES.label())
            .build();

    private static final CsvProperties CSV = new CsvProperties(property -> Descriptors.like(property)
            .name("CSV " + property.getName())
            .displayName("CSV " + property.getName())
            .dependsOn(INPUT_FORMAT, InputFormat.CSV.label())
            .build());

    /** For a processor that reads any format. */
    public static final List<PropertyDescriptor> ANY_INPUT =
            Descriptors.joined(List.of(INPUT_FORMAT, CHARACTER_SET, FIRST_LINE_PATTERN), CSV.all());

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
        return switch (inputFormat(settings)) {
            case JSON -> Formats.json(new JsonOptions(settings.arraysAreRecords()));
            case CSV -> CSV.source(settings, settings.parsed(CHARACTER_SET, Charsets::named));
            case TEXT_LINES ->
                Formats.textLines(
                        settings.parsed(CHARACTER_SET, Charsets::named),
                        settings.optional(FIRST_LINE_PATTERN) == null
                                ? null
                                : settings.parsed(FIRST_LINE_PATTERN, BoundedRegex::new));
        };
    }

    static void check(Settings settings) {
        if (settings.isSet(CommonProperties.RECORD_READER) && inputFormat(settings) != InputFormat.JSON) {
            throw new ConfigException(
                    "Both Record Reader and Input Format say how the content is read. Unset Record Reader, or set Input Format back to JSON.");
        }
    }

    private static InputFormat inputFormat(Settings settings) {
        return settings.isSet(INPUT_FORMAT) ? settings.choice(INPUT_FORMAT, InputFormat.class) : InputFormat.JSON;
    }
}
