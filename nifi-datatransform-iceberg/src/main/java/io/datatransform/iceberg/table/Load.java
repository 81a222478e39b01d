package io.datatransform.iceberg.table;

import io.datatransform.core.format.parquet.ParquetFiles;
import io.datatransform.core.io.Spool;
import java.util.List;
import org.apache.iceberg.Schema;
import org.jspecify.annotations.Nullable;

/**
 * The rows of one content, checked against the table and waiting for their files.
 *
 * @param schema the table's, as it must be to hold them
 * @param keys under Upsert, an array for each record in turn: the position of its part, or -1 if it deletes; then its key
 * @param records those that delete too
 */
public record Load(Schema schema, List<Part> parts, Spool.Bucket keys, long records) {
    /** The rows of one partition. */
    record Part(List<@Nullable Object> partition, ParquetFiles.Rows rows) {}
}
