package io.datatransform.iceberg.schema;

import static java.util.Objects.requireNonNull;

import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.iceberg.Metrics;
import org.apache.iceberg.MetricsConfig;
import org.apache.iceberg.MetricsModes;
import org.apache.iceberg.Schema;
import org.apache.iceberg.types.Conversions;
import org.apache.iceberg.types.Type;
import org.apache.iceberg.util.BinaryUtil;
import org.apache.iceberg.util.UnicodeUtil;
import org.apache.parquet.column.ColumnDescriptor;
import org.apache.parquet.column.statistics.Statistics;
import org.apache.parquet.hadoop.metadata.BlockMetaData;
import org.apache.parquet.hadoop.metadata.ColumnChunkMetaData;
import org.apache.parquet.hadoop.metadata.ParquetMetadata;
import org.apache.parquet.io.api.Binary;
import org.jspecify.annotations.Nullable;

/** The counts and bounds of a file's columns, by which engines skip it. Iceberg's own reading of a footer needs Hadoop. */
public final class FooterMetrics {
    private final Map<Integer, Long> sizes = new HashMap<>();
    private final Map<Integer, Long> values = new HashMap<>();
    private final Map<Integer, Long> nulls = new HashMap<>();
    private final Map<Integer, ByteBuffer> lower = new HashMap<>();
    private final Map<Integer, ByteBuffer> upper = new HashMap<>();

    private FooterMetrics() {}

    public static Metrics of(ParquetMetadata footer, Schema schema, MetricsConfig config) {
        FooterMetrics metrics = new FooterMetrics();
        List<ColumnDescriptor> columns = footer.getFileMetaData().getSchema().getColumns();
        for (int i = 0; i < columns.size(); i++) {
            int position = i;
            int id = columns.get(i).getPrimitiveType().getId().intValue();
            MetricsModes.MetricsMode mode = config.columnMode(schema.findColumnName(id));
            // No filter can use the metrics of what is in a list or a map.
            if (columns.get(i).getMaxRepetitionLevel() == 0 && mode != MetricsModes.None.get()) {
                metrics.add(
                        id,
                        schema.findType(id),
                        mode,
                        footer.getBlocks().stream()
                                .map(block -> block.getColumns().get(position))
                                .toList());
            }
        }
        long rows = footer.getBlocks().stream()
                .mapToLong(BlockMetaData::getRowCount)
                .sum();
        return new Metrics(rows, metrics.sizes, metrics.values, metrics.nulls, null, metrics.lower, metrics.upper);
    }

    private void add(int id, Type type, MetricsModes.MetricsMode mode, List<ColumnChunkMetaData> chunks) {
        Statistics<?> all = Statistics.createStats(chunks.get(0).getPrimitiveType());
        boolean bounded = mode != MetricsModes.Counts.get();
        for (ColumnChunkMetaData chunk : chunks) {
            Statistics<?> own = chunk.getStatistics();
            sizes.merge(id, chunk.getTotalSize(), Long::sum);
            values.merge(id, chunk.getValueCount(), Long::sum);
            nulls.merge(id, own.getNumNulls(), Long::sum);
            bounded &= own.hasNonNullValue()
                    ? !isNaN(own.genericGetMin()) && !isNaN(own.genericGetMax())
                    : own.getNumNulls() == chunk.getValueCount();
            all.mergeStatistics(own);
        }
        if (bounded && all.hasNonNullValue()) {
            int length = mode instanceof MetricsModes.Truncate truncate ? truncate.length() : Integer.MAX_VALUE;
            lower.put(id, requireNonNull(bound(type, all.genericGetMin(), length, false)));
            // Text of nothing but the highest character has no shorter text above it.
            Optional.ofNullable(bound(type, all.genericGetMax(), length, true))
                    .ifPresent(bound -> upper.put(id, bound));
        }
    }

    private static boolean isNaN(Object value) {
        return value instanceof Number number && Double.isNaN(number.doubleValue());
    }

    private static @Nullable ByteBuffer bound(Type type, Object value, int length, boolean above) {
        if (!(value instanceof Binary binary)) {
            return Conversions.toByteBuffer(type, value);
        }
        ByteBuffer bytes = ByteBuffer.wrap(binary.getBytes());
        return switch (type.typeId()) {
            case STRING -> {
                String text = binary.toStringUsingUTF8();
                yield Conversions.toByteBuffer(
                        type,
                        above
                                ? UnicodeUtil.truncateStringMax(text, length)
                                : UnicodeUtil.truncateStringMin(text, length));
            }
            case BINARY ->
                above ? BinaryUtil.truncateBinaryMax(bytes, length) : BinaryUtil.truncateBinaryMin(bytes, length);
            case DECIMAL -> ByteBuffer.wrap(new BigInteger(binary.getBytes()).toByteArray());
            default -> bytes;
        };
    }
}
