package io.datatransform.nifi;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.datatransform.core.DataException;
import io.datatransform.core.ErrorKind;
import io.datatransform.core.FatalDataException;
import io.datatransform.core.Limits;
import io.datatransform.core.avro.AvroSource;
import io.datatransform.core.avro.SchemaCache;
import io.datatransform.core.run.InputRecord;
import io.datatransform.core.run.OriginalText;
import io.datatransform.core.run.RecordListener;
import io.datatransform.core.run.RecordSink;
import io.datatransform.core.run.RecordSource;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Objects;
import java.util.regex.Pattern;
import org.apache.nifi.flowfile.FlowFile;
import org.apache.nifi.logging.ComponentLog;
import org.apache.nifi.processor.ProcessSession;

/** Reads the records of a FlowFile, whatever their format. Concurrent tasks share it. */
final class Conversion {
    private static final int START_BYTES = 64;
    private static final Pattern JSON_START = Pattern.compile("(\u00EF\u00BB\u00BF)?\\s*[{\\[]");
    private static final Pattern BINARY = Pattern.compile("[\\x00-\\x08\\x0B\\x0C\\x0E-\\x1F]");
    private static final String BARE_RECORDS =
            "Bare Avro records have no schema to read them by: set SplitAvro's Output"
                    + " Strategy to Datafile, or leave SplitAvro out.";

    private final Limits limits;
    private final RecordInput input;
    private final ComponentLog logger;
    private final SchemaCache schemas = new SchemaCache();

    Conversion(Settings settings, ComponentLog logger) {
        this.limits = settings.limits();
        this.input = new RecordInput(settings);
        this.logger = logger;
    }

    /** @throws DataException if the content is bad; some of its records may have been written by then */
    void copy(ProcessSession session, FlowFile flowFile, RecordSink sink) {
        try (InputStream content = RepositoryStreams.of(session.read(flowFile))) {
            sourceFor(flowFile, content).readAll(new RecordListener() {
                @Override
                public void record(InputRecord record) {
                    sink.write(record.value());
                }

                @Override
                public void malformed(OriginalText text, DataException error) {
                    throw error;
                }
            });
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private RecordSource sourceFor(FlowFile flowFile, InputStream unbuffered) throws IOException {
        if (!input.isJson()) {
            return input.source(flowFile, unbuffered, logger);
        }
        InputStream content = new BufferedInputStream(unbuffered);
        content.mark(START_BYTES);
        byte[] start = content.readNBytes(START_BYTES);
        content.reset();
        return AvroSource.isContainer(start)
                ? new AvroSource(content, limits, schemas)
                : json(flowFile, content, new String(start, ISO_8859_1));
    }

    private RecordSource json(FlowFile flowFile, InputStream content, String start) {
        RecordSource source = input.source(flowFile, content, logger);
        if (start.isEmpty() || JSON_START.matcher(start).lookingAt()) {
            return source;
        }
        // A short bare record can pass for a JSON number, or for white space.
        if (Objects.toString(flowFile.getAttribute(Attributes.MIME_TYPE), "").contains("avro")) {
            throw new FatalDataException(
                    ErrorKind.MALFORMED,
                    "Its mime.type says Avro, but the content has no Avro header. " + BARE_RECORDS);
        }
        return !BINARY.matcher(start).find()
                ? source
                : listener -> {
                    try {
                        source.readAll(listener);
                    } catch (DataException e) {
                        throw new FatalDataException(
                                ErrorKind.MALFORMED,
                                "The content has no Avro header. " + e.problem() + " " + BARE_RECORDS);
                    }
                };
    }
}
