package io.datatransform.benchmark;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.datatransform.system.DatabaseServer;
import io.datatransform.system.JdbcDriver;
import java.io.IOException;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.nifi.json.JsonRecordSetWriter;
import org.apache.nifi.processor.Processor;
import org.apache.nifi.processors.standard.QueryDatabaseTableRecord;

/** The first load of a table by its id, as JSON Lines. */
final class TableJob implements Job {
    private static final int BYTES_A_ROW = 220;

    /** So that the query's fixed costs are small, and there are several fetches. */
    private static final int LARGER_THAN_OTHER_INPUTS = 3;

    private final JdbcDriver driver;
    private final DatabaseServer server;

    TableJob(JdbcDriver driver, InputSpec spec) throws IOException, SQLException {
        this.driver = driver;
        server = DatabaseServer.start(driver.engine());
        int rows = LARGER_THAN_OTHER_INPUTS * spec.bytes() / BYTES_A_ROW;
        CustomersTable.create(server, driver, rows, spec.hangul() ? "서울 강남 고객" : "regular customer");
    }

    @Override
    public Side ours(Bundle bundle, InputSpec spec) throws Exception {
        return side(bundle.processor("QueryDatabaseToJsonLines"), Map.of("Cursor Column", "id"));
    }

    @Override
    public void addPeers(Contest contest, InputSpec spec) throws Exception {
        Map<String, String> writer = Map.of(
                "output-grouping", "output-oneline",
                "Date Format", "yyyy-MM-dd",
                "Timestamp Format", "yyyy-MM-dd'T'HH:mm:ss");
        boolean postgres = driver == JdbcDriver.POSTGRESQL;
        Map<String, ?> properties = Map.of(
                "qdbtr-record-writer", new Stage.Service(new JsonRecordSetWriter(), writer),
                "db-fetch-db-type", postgres ? "PostgreSQL" : "MySQL",
                "Maximum-value Columns", "id",
                "Fetch Size", "10000",
                "Set Auto Commit", "false",
                "dbf-user-logical-types", "true");
        contest.addPeer("QueryDatabaseTableRecord", () -> side(new QueryDatabaseTableRecord(), properties));
    }

    @Override
    public void close() {
        server.close();
    }

    private Side side(Processor processor, Map<String, ?> ownProperties) throws Exception {
        Map<String, Object> properties = new HashMap<>(ownProperties);
        properties.put(Pool.PROPERTY, Pool.of(server, driver));
        properties.put("Table Name", CustomersTable.NAME);
        Stage stage = new Stage(processor, properties);
        return new Side(
                rows().stream()
                        .mapToLong(row -> Data.utf8Length(row.toString()) + 1)
                        .sum(),
                () -> {
                    stage.clearState();
                    return stage.run(null);
                },
                this::check);
    }

    /** The peer's query has no ORDER BY. */
    private void check(List<MemoryFlowFile> output) throws IOException, SQLException {
        List<JsonNode> actual = Json.records(output);
        actual.sort(Comparator.comparingLong(row -> row.path("id").asLong()));
        Json.requireSame(rows(), actual);
    }

    private List<ObjectNode> rows() throws SQLException {
        try (Connection connection = server.connect(driver);
                Statement statement = connection.createStatement()) {
            return Json.rows(statement.executeQuery("SELECT * FROM " + CustomersTable.NAME + " ORDER BY id"));
        }
    }
}
