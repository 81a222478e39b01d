package io.datatransform.core.format.parquet;

import static java.util.Objects.requireNonNull;

import io.datatransform.core.io.Spool;
import io.datatransform.core.record.Limits;
import io.datatransform.core.record.Value;
import io.datatransform.core.schema.CellLimit;
import io.datatransform.core.schema.Struct;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.parquet.conf.ParquetConfiguration;
import org.apache.parquet.conf.PlainParquetConfiguration;
import org.apache.parquet.hadoop.ParquetWriter;
import org.apache.parquet.hadoop.api.WriteSupport;
import org.apache.parquet.io.api.RecordConsumer;
import org.apache.parquet.schema.MessageType;
import org.jspecify.annotations.Nullable;

/** Writes files of one schema, one at a time. Hadoop's classes appear only in methods that are never called. */
public final class ParquetFiles {
    private static final long ROW_GROUP_BYTES = 64 * Limits.MEGABYTE;
    /** For the open page, and again for the dictionary, of all columns together. */
    private static final int PAGES_BYTES = 16 * Limits.MEGABYTE;

    private static final int MAX_ROWS_BETWEEN_CHECKS = 10_000;

    private static final int MAX_CELLS_BETWEEN_CHECKS = 8_000_000;

    private final Struct columns;
    private final MessageType schema;
    private final FieldWriter rows;
    private final Compression compression;
    private final int pageBytes;

    public ParquetFiles(Struct columns, Compression compression) {
        this.columns = columns;
        this.schema = ParquetSchema.of(columns);
        this.rows = FieldWriter.ofMembers(columns);
        this.compression = compression;
        this.pageBytes = Math.min(PAGES_BYTES / columns.leaves(), Limits.MEGABYTE);
    }

    /** Closes the stream. */
    public void write(Spool.Bucket records, OutputStream stream) {
        int rowsBetweenChecks = rowsBetweenChecks(records.largestRecordBytes());
        try (ParquetWriter<Value> writer = new Builder(stream)
                .withConf(new PlainParquetConfiguration())
                .withCodecFactory(compression.factory())
                .withCompressionCodec(compression.codec())
                .withRowGroupSize(ROW_GROUP_BYTES)
                .withPageSize(pageBytes)
                .withDictionaryPageSize(pageBytes)
                .withMinRowCountForPageSizeCheck(Math.min(rowsBetweenChecks, 100))
                .withMaxRowCountForPageSizeCheck(rowsBetweenChecks)
                .withStatisticsTruncateLength(256)
                .build()) {
            records.forEach(record -> {
                try {
                    writer.write(record);
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
            });
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The writer looks at its size only every so many rows, which must not be many if they have many bytes or cells. */
    private int rowsBetweenChecks(int recordBytes) {
        long byCells = MAX_CELLS_BETWEEN_CHECKS / CellLimit.mostCells(columns, recordBytes);
        return (int) Math.max(1, Math.min(byCells, Math.min(PAGES_BYTES / recordBytes, MAX_ROWS_BETWEEN_CHECKS)));
    }

    private final class Builder extends ParquetWriter.Builder<Value, Builder> {
        Builder(OutputStream stream) {
            super(new StreamFile(stream));
        }

        @Override
        protected Builder self() {
            return this;
        }

        @Override
        protected WriteSupport<Value> getWriteSupport(ParquetConfiguration configuration) {
            return new Rows();
        }

        @Override
        @SuppressWarnings("deprecation") // It is abstract all the same.
        protected WriteSupport<Value> getWriteSupport(Configuration configuration) {
            return new Rows();
        }
    }

    private final class Rows extends WriteSupport<Value> {
        private @Nullable RecordConsumer consumer;

        @Override
        public WriteContext init(ParquetConfiguration configuration) {
            return new WriteContext(schema, Map.of());
        }

        @Override
        @SuppressWarnings("deprecation") // It is abstract all the same.
        public WriteContext init(Configuration configuration) {
            return new WriteContext(schema, Map.of());
        }

        @Override
        public void prepareForWrite(RecordConsumer next) {
            consumer = next;
        }

        @Override
        public void write(Value record) {
            RecordConsumer out = requireNonNull(consumer);
            out.startMessage();
            rows.write(record, out);
            out.endMessage();
        }
    }
}
