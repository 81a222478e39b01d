package io.datatransform.system;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Map;

/**
 * One of {@code table-cases.json}: FlowFiles for an Iceberg table, and the rows that it must hold after them.
 *
 * @param commits each is a list of FlowFiles, and each of those a list of records
 * @param filters columns by whose every value the table is also queried
 */
record TableCase(
        String name,
        Map<String, String> properties,
        List<List<List<JsonNode>>> commits,
        List<JsonNode> rows,
        List<String> filters) {
    static List<TableCase> all() throws IOException {
        try (InputStream cases = Project.resource("table-cases.json")) {
            return List.of(Rows.JSON.readValue(cases, TableCase[].class));
        }
    }

    static TableCase named(String name) throws IOException {
        return all().stream().filter(one -> one.name.equals(name)).findFirst().orElseThrow();
    }

    boolean hasEqualityDeletes() {
        return "Upsert".equals(properties.get("Write Mode"));
    }

    IcebergTable load(FlowBuilder flow, String table, Map<String, String> catalog) throws IOException {
        try (TableLoader loader = new TableLoader(flow, table, catalog, properties)) {
            for (List<List<JsonNode>> commit : commits) {
                loader.load(commit.stream().map(TableCase::jsonLines).toList());
            }
            return loader.table();
        }
    }

    void assertReadBy(Engine engine, String table) {
        assertThat(Rows.comparable(engine.rows(table)))
                .as("%s in %s", name, engine)
                .isEqualTo(Rows.comparable(rows));
        for (String column : filters) {
            List<JsonNode> values = rows.stream()
                    .filter(row -> row.hasNonNull(column))
                    .map(row -> row.get(column))
                    .distinct()
                    .toList();
            for (JsonNode value : values) {
                List<JsonNode> matching = rows.stream()
                        .filter(row -> value.equals(row.get(column)))
                        .toList();
                assertThat(Rows.comparable(engine.rowsWhere(table, column, value)))
                        .as("%s in %s, where %s is %s", name, engine, column, value)
                        .isEqualTo(Rows.comparable(matching));
            }
        }
    }

    @Override
    public String toString() {
        return name;
    }

    private static String jsonLines(List<JsonNode> records) {
        return String.join("\n", records.stream().map(JsonNode::toString).toList());
    }
}
