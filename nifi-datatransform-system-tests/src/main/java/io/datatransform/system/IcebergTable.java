package io.datatransform.system;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.apache.iceberg.BaseTable;
import org.apache.iceberg.StaticTableOperations;
import org.apache.iceberg.Table;
import org.apache.iceberg.data.IcebergGenerics;
import org.apache.iceberg.data.Record;
import org.apache.iceberg.io.CloseableIterable;
import org.apache.iceberg.types.Type;
import org.apache.iceberg.types.Types.NestedField;
import org.apache.iceberg.util.ByteBuffers;
import org.jspecify.annotations.Nullable;

/** One version of a table in a local folder, as Iceberg's own generic reader gives it. That applies equality deletes. */
public record IcebergTable(String metadataLocation) {
    private static final JsonNodeFactory JSON = JsonNodeFactory.instance;

    /** Times are in UTC, and bytes in Base64. */
    public List<JsonNode> rows() {
        List<JsonNode> rows = new ArrayList<>();
        forEachRow(rows::add);
        return rows;
    }

    public void forEachRow(Consumer<JsonNode> action) {
        read(IcebergGenerics.read(table()), action);
    }

    /** Only the rows that the snapshot appended. */
    public List<JsonNode> rowsOf(long snapshotId) {
        Table table = table();
        Long parent = table.snapshot(snapshotId).parentId();
        IcebergGenerics.ScanBuilder scan = IcebergGenerics.read(table);
        List<JsonNode> rows = new ArrayList<>();
        read(parent == null ? scan.useSnapshot(snapshotId) : scan.appendsBetween(parent, snapshotId), rows::add);
        return rows;
    }

    /** A line of columns and their types, then the rows as JSON Lines. They are sorted, since a table has no order. */
    String text() {
        return describe(table().schema().columns()) + "\n"
                + rows().stream().map(row -> row + "\n").sorted().collect(Collectors.joining());
    }

    private Table table() {
        return new BaseTable(new StaticTableOperations(metadataLocation, new LocalFiles()), metadataLocation);
    }

    private static void read(IcebergGenerics.ScanBuilder scan, Consumer<JsonNode> action) {
        try (CloseableIterable<Record> records = scan.build()) {
            records.forEach(record -> action.accept(json(record)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String describe(List<NestedField> fields) {
        return fields.stream()
                .map(field -> field.name() + " " + describe(field.type()))
                .collect(Collectors.joining(", "));
    }

    private static String describe(Type type) {
        return switch (type.typeId()) {
            case STRUCT -> "struct<" + describe(type.asStructType().fields()) + ">";
            case LIST -> "list<" + describe(type.asListType().elementType()) + ">";
            case MAP -> "map<string, " + describe(type.asMapType().valueType()) + ">";
            default -> type.toString();
        };
    }

    private static JsonNode json(@Nullable Object value) {
        if (value instanceof Record record) {
            ObjectNode object = JSON.objectNode();
            record.struct().fields().forEach(field -> object.set(field.name(), json(record.getField(field.name()))));
            return object;
        }
        if (value instanceof Map<?, ?> map) {
            ObjectNode object = JSON.objectNode();
            map.forEach((key, entry) -> object.set(key.toString(), json(entry)));
            return object;
        }
        if (value instanceof List<?> list) {
            ArrayNode array = JSON.arrayNode();
            list.forEach(element -> array.add(json(element)));
            return array;
        }
        return value == null ? JSON.nullNode() : scalar(value);
    }

    private static JsonNode scalar(Object value) {
        if (value instanceof Number) {
            return JSON.numberNode(new BigDecimal(value.toString()));
        }
        if (value instanceof Boolean flag) {
            return JSON.booleanNode(flag);
        }
        if (value instanceof ByteBuffer bytes) {
            return JSON.textNode(Base64.getEncoder().encodeToString(ByteBuffers.toByteArray(bytes)));
        }
        return JSON.textNode((value instanceof OffsetDateTime time ? time.toInstant() : value).toString());
    }
}
