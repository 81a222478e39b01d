package io.datatransform.nifi.record;

import io.datatransform.core.format.Gzip;
import io.datatransform.core.format.avro.AvroSource;
import io.datatransform.core.io.Content;
import io.datatransform.core.io.InputRecord;
import io.datatransform.core.io.Item;
import io.datatransform.core.io.RunContext;
import io.datatransform.core.io.Source;
import io.datatransform.core.record.DataException;
import io.datatransform.core.record.Limits;
import io.datatransform.core.record.Value;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import org.apache.nifi.logging.ComponentLog;
import org.apache.nifi.schema.access.SchemaNotFoundException;
import org.apache.nifi.serialization.MalformedRecordException;
import org.apache.nifi.serialization.RecordReader;
import org.apache.nifi.serialization.RecordReaderFactory;
import org.apache.nifi.serialization.record.Record;
import org.jspecify.annotations.Nullable;

/** The records of a NiFi Record Reader. One that it cannot read fails the content, since readers do not promise to go on. */
public final class ReaderSource implements Source {
    private final Limits limits;
    private final @Nullable RecordReader reader;
    private long number;

    private interface Call<T extends @Nullable Object> {
        T call() throws IOException, MalformedRecordException, SchemaNotFoundException;
    }

    /** @param stored its stream must reset from any distance, since a reader that infers its schema first reads all of it */
    public ReaderSource(RecordReaderFactory factory, Content stored, RunContext run, ComponentLog logger) {
        this.limits = run.limits();
        Content content = Gzip.withMarks(stored, run);
        InputStream stream = content.open();
        AvroSource.requireWhole(stream, limits);
        this.reader = content.size() == 0
                ? null
                : ask(() -> factory.createRecordReader(content.attributes(), stream, content.size(), logger));
    }

    @Override
    public boolean hasTypes() {
        return true;
    }

    @Override
    public @Nullable Item next() {
        number++;
        try {
            // Coerced to the schema's types, and with the fields that the schema lacks.
            Record record = reader == null ? null : ask(() -> reader.nextRecord(true, false));
            if (record == null) {
                return null;
            }
            Value value = FromRecord.convert(record);
            if (value.byteSize() > limits.maxRecordBytes()) {
                throw limits.tooManyBytes();
            }
            return new InputRecord(number, value, false, value::toJsonBytes);
        } catch (DataException e) {
            throw e.inRecord(number);
        }
    }

    @Override
    public void close() {
        try {
            if (reader != null) {
                reader.close();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static <T extends @Nullable Object> T ask(Call<T> reader) {
        try {
            return reader.call();
        } catch (IOException | MalformedRecordException | SchemaNotFoundException | RuntimeException e) {
            throw ServiceErrors.of("Record Reader", e, "Check that its format and schema fit the content.");
        }
    }
}
