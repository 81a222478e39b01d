package io.datatransform.system;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;

/** A reader of Iceberg tables that this project did not write. */
interface Engine {
    List<JsonNode> rows(String table);

    /** The engine skips files by their partitions and metrics, so wrong ones cost rows here. */
    List<JsonNode> rowsWhere(String table, String column, JsonNode value);

    /** As Spark and Trino both read it. The tests' times are text that ends in Z. */
    static String literal(JsonNode value) {
        String text = value.asText();
        if (text.matches("\\d{4}-.*Z")) {
            return "TIMESTAMP '" + text.replace('T', ' ').replace("Z", " UTC") + "'";
        }
        return value.isTextual() ? "'" + text.replace("'", "''") + "'" : text;
    }
}
