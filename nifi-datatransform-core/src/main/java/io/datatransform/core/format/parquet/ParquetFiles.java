package io.datatransform.core.format.parquet;

import io.datatransform.core.io.Spool;
import io.datatransform.core.record.Limits;
import io.datatransform.core.schema.Struct;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.apache.parquet.bytes.HeapByteBufferAllocator;
import org.apache.parquet.column.ColumnDescriptor;
import org.apache.parquet.column.ParquetProperties;
import org.apache.parquet.compression.CompressionCodecFactory;
import org.apache.parquet.hadoop.ColumnChunkPageWriteStore;
import org.apache.parquet.hadoop.ParquetFileWriter;
import org.apache.parquet.hadoop.metadata.ParquetMetadata;
import org.apache.parquet.schema.MessageType;
import org.jspecify.annotations.Nullable;

/** Writes files of one schema, one at a time. The library compresses the pages, and writes the indexes and the footer. */
public final class ParquetFiles {
    private static final long ROW_GROUP_BYTES = 64 * Limits.MEGABYTE;

    /** For the open page, and again for the dictionary, of all columns together. */
    private static final int PAGES_BYTES = 16 * Limits.MEGABYTE;

    /** A row group's size is looked at after so many bytes of rows. */
    private static final int BYTES_BETWEEN_CHECKS = Limits.MEGABYTE;

    private static final int INDEXED_BYTES = ParquetProperties.DEFAULT_COLUMN_INDEX_TRUNCATE_LENGTH;
    private static final int STATISTICS_BYTES = 256;

    private final Struct columns;
    private final Struct encoded;
    private final MessageType schema;
    private final CompressionCodecFactory.BytesInputCompressor compressor;
    /** For the open page of each column. They serve one row group after another. */
    private final Map<ColumnDescriptor, PlainBytes> buffers = new HashMap<>();

    private final int pageBytes;

    /**
     * Rows that wait for their file.
     *
     * @param encoded the type that {@link RowEncoder} was last given
     * @param skipped the positions of those that are left out
     */
    public record Rows(Spool.Bucket bucket, Struct encoded, BitSet skipped) {}

    /** @param encoded the type that {@link RowEncoder} was last given */
    public ParquetFiles(Struct columns, Struct encoded, Compression compression) {
        this(columns, encoded, ParquetSchema.of(columns), compression);
    }

    /**
     * For a table format that has its own idea of the schema.
     *
     * @param adapted may add field ids and change annotations; and it may store a double as a float, a string as a time
     *     or a UUID, and binary at a fixed length, if all values allow that
     */
    public ParquetFiles(Struct columns, UnaryOperator<MessageType> adapted, Compression compression) {
        this(columns, columns, adapted.apply(ParquetSchema.of(columns)), compression);
    }

    private ParquetFiles(Struct columns, Struct encoded, MessageType schema, Compression compression) {
        this.columns = columns;
        this.encoded = encoded;
        this.schema = schema;
        this.compressor = compression.compressor();
        this.pageBytes = Math.min(PAGES_BYTES / columns.leaves(), Limits.MEGABYTE);
    }

    /** Closes the stream. */
    public void write(Spool.Bucket rows, OutputStream stream) {
        write(List.of(new Rows(rows, encoded, new BitSet())), stream);
    }

    /**
     * Closes the stream.
     *
     * @return the file's footer
     */
    public ParquetMetadata write(List<Rows> parts, OutputStream stream) {
        try {
            ParquetFileWriter file = new ParquetFileWriter(
                    new StreamFile(stream),
                    schema,
                    ParquetFileWriter.Mode.CREATE,
                    ROW_GROUP_BYTES,
                    0,
                    INDEXED_BYTES,
                    STATISTICS_BYTES,
                    true);
            file.start();
            RowGroup group = null;
            for (Rows rows : parts) {
                group = add(rows, group, file);
            }
            if (group != null) {
                group.writeTo(file);
            }
            file.end(Map.of());
            return file.getFooter();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** @return the row group that is left open */
    private @Nullable RowGroup add(Rows rows, @Nullable RowGroup open, ParquetFileWriter file) throws IOException {
        RowGroup group = open;
        if (group != null) {
            group.expect(rows.encoded());
        }
        boolean skips = !rows.skipped().isEmpty();
        int position = 0;
        for (byte[] piece : rows.bucket().pieces()) {
            RowCursor cursor = new RowCursor(piece);
            while (cursor.hasMore()) {
                if (skips && rows.skipped().get(position++)) {
                    cursor.skipValue();
                    continue;
                }
                group = group == null ? new RowGroup(rows.encoded()) : group;
                group.add(cursor);
                if (group.isFull()) {
                    group.writeTo(file);
                    group = null;
                }
            }
        }
        return group;
    }

    private final class RowGroup {
        private final ColumnChunkPageWriteStore pages = ColumnChunkPageWriteStore.builder()
                .withCompressorProvider(column -> compressor)
                .withSchema(schema)
                .withAllocator(HeapByteBufferAllocator.getInstance())
                .withColumnIndexTruncateLength(INDEXED_BYTES)
                .withPageWriteChecksumEnabled(true)
                .build();
        private final List<ColumnChunk> chunks = schema.getColumns().stream()
                .map(column -> new ColumnChunk(
                        column,
                        pages.getPageWriter(column),
                        buffers.computeIfAbsent(column, absent -> new PlainBytes()),
                        pageBytes))
                .toList();
        private FieldWriter writer;
        private long rows;
        private long uncheckedBytes;

        RowGroup(Struct type) {
            writer = FieldWriter.ofRows(columns, type, chunks.iterator());
        }

        /** For rows that were encoded with another type. */
        void expect(Struct type) {
            writer = FieldWriter.ofRows(columns, type, chunks.iterator());
        }

        void add(RowCursor cursor) throws IOException {
            int start = cursor.position();
            writer.write(cursor, 0);
            rows++;
            // A field that a row lacks takes room too, if little.
            uncheckedBytes += cursor.position() - start + chunks.size();
        }

        boolean isFull() {
            if (uncheckedBytes < BYTES_BETWEEN_CHECKS) {
                return false;
            }
            uncheckedBytes = 0;
            return chunks.stream().mapToLong(ColumnChunk::bufferedBytes).sum() > ROW_GROUP_BYTES;
        }

        void writeTo(ParquetFileWriter file) throws IOException {
            for (ColumnChunk chunk : chunks) {
                chunk.finish();
            }
            file.startBlock(rows);
            pages.flushToFileWriter(file);
            file.endBlock();
            pages.close();
        }
    }
}
