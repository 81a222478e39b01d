package io.datatransform.iceberg.table;

import static java.util.Objects.requireNonNull;

import io.datatransform.core.format.parquet.Compression;
import io.datatransform.core.format.parquet.ParquetFiles;
import io.datatransform.core.schema.Struct;
import io.datatransform.iceberg.schema.Columns;
import io.datatransform.iceberg.schema.FileSchema;
import io.datatransform.iceberg.schema.FooterMetrics;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.UUID;
import org.apache.iceberg.DataFile;
import org.apache.iceberg.DataFiles;
import org.apache.iceberg.DeleteFile;
import org.apache.iceberg.FileFormat;
import org.apache.iceberg.FileMetadata;
import org.apache.iceberg.Metrics;
import org.apache.iceberg.MetricsConfig;
import org.apache.iceberg.PartitionData;
import org.apache.iceberg.Schema;
import org.apache.iceberg.TableMetadata;
import org.apache.iceberg.TableProperties;
import org.apache.iceberg.io.FileIO;
import org.apache.iceberg.io.PositionOutputStream;
import org.apache.iceberg.types.Types;
import org.apache.iceberg.util.LocationUtil;
import org.apache.parquet.hadoop.metadata.BlockMetaData;
import org.apache.parquet.hadoop.metadata.ParquetMetadata;
import org.jspecify.annotations.Nullable;

/** Writes data files and delete files for a table as it is staged. */
final class FileWriter {
    private final Staging staged;
    private final TableMetadata table;
    private final FileIO io;
    private final Compression compression;
    private final MetricsConfig metrics;
    private final ParquetFiles dataFiles;

    private record Written(String location, long bytes, Metrics metrics, List<Long> offsets) {}

    FileWriter(Staging staged, FileIO io, Compression compression) {
        this.staged = staged;
        this.table = staged.current();
        this.io = io;
        this.compression = compression;
        this.metrics = MetricsConfig.forTable(staged.table());
        this.dataFiles = filesOf(columnsOf(table.schema()));
    }

    static Struct columnsOf(Schema schema) {
        return (Struct) requireNonNull(Columns.inFile(schema.asStruct()));
    }

    DataFile data(List<@Nullable Object> partition, List<ParquetFiles.Rows> rows) {
        Written file = write(dataFiles, rows, "");
        return DataFiles.builder(table.spec())
                .withPath(file.location())
                .withFormat(FileFormat.PARQUET)
                .withPartition(partitionOf(partition))
                .withFileSizeInBytes(file.bytes())
                .withMetrics(file.metrics())
                .withSplitOffsets(file.offsets())
                .build();
    }

    /** It belongs to no partition, so it also hides a row whose key has moved to another. */
    DeleteFile deletes(ParquetFiles.Rows keys) {
        Written file = write(filesOf(keys.encoded()), List.of(keys), "-deletes");
        return FileMetadata.deleteFileBuilder(staged.unpartitioned().orElseThrow())
                .ofEqualityDeletes(keys.encoded().members().stream()
                        .mapToInt(key -> table.schema()
                                .asStruct()
                                .field(key.name().text())
                                .fieldId())
                        .toArray())
                .withPath(file.location())
                .withFormat(FileFormat.PARQUET)
                .withFileSizeInBytes(file.bytes())
                .withMetrics(file.metrics())
                .withSplitOffsets(file.offsets())
                .build();
    }

    private ParquetFiles filesOf(Struct columns) {
        return new ParquetFiles(columns, plain -> FileSchema.of(plain, table.schema()), compression);
    }

    /** Iceberg finds partitions without folders, and so no value of the data gets into a path or a log. */
    private Written write(ParquetFiles files, List<ParquetFiles.Rows> rows, String kind) {
        String folder = table.property(
                TableProperties.WRITE_DATA_LOCATION, LocationUtil.stripTrailingSlash(table.location()) + "/data");
        String location =
                LocationUtil.stripTrailingSlash(folder) + "/" + UUID.randomUUID() + kind + compression.fileExtension();
        try (PositionOutputStream out = io.newOutputFile(location).createOrOverwrite()) {
            ParquetMetadata footer = files.write(rows, out);
            return new Written(
                    location,
                    out.storedLength(),
                    FooterMetrics.of(footer, table.schema(), metrics),
                    footer.getBlocks().stream()
                            .map(BlockMetaData::getStartingPos)
                            .toList());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private PartitionData partitionOf(List<@Nullable Object> values) {
        Types.StructType type = table.spec().partitionType();
        PartitionData data = new PartitionData(type);
        for (int i = 0; i < values.size(); i++) {
            Object value = values.get(i);
            Class<?> wanted = type.fields().get(i).type().typeId().javaClass();
            if (value instanceof Number number && wanted == Integer.class) {
                value = number.intValue();
            } else if (value instanceof Number number && wanted == Float.class) {
                value = number.floatValue();
            }
            data.set(i, value);
        }
        return data;
    }
}
