package io.datatransform.system;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** @param catalog PyIceberg's catalog properties, and the catalog's {@code name} */
record PyIceberg(Program python, Map<String, String> catalog) implements Engine {
    /** Under which PutIcebergTable keeps its tables in a Folder or JDBC catalog. */
    static final String CATALOG_NAME = "default";

    static final String CATALOG_FILE = "catalog.db";

    static Map<String, String> folderCatalog(Path warehouse) {
        return Map.of("name", CATALOG_NAME, "type", "sql", "uri", "sqlite:///" + warehouse.resolve(CATALOG_FILE));
    }

    static Program start() throws IOException {
        return Program.script(Program.LAKE_READERS, "with_pyiceberg");
    }

    @Override
    public List<JsonNode> rows(String table) {
        return python.ask(Map.of("catalog", catalog, "table", table));
    }

    @Override
    public List<JsonNode> rowsWhere(String table, String column, JsonNode value) {
        // It takes no Z for a time's zone.
        Object literal = value.isTextual() ? value.asText().replaceFirst("(?<=\\d)Z$", "+00:00") : value;
        return python.ask(Map.of("catalog", catalog, "table", table, "column", column, "value", literal));
    }

    @Override
    public String toString() {
        return "PyIceberg";
    }
}
