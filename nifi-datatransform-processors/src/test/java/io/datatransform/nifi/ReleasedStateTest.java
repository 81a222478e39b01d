package io.datatransform.nifi;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import io.datatransform.DuckDb;
import java.io.File;
import java.io.IOException;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.nifi.components.state.Scope;
import org.apache.nifi.util.TestRunner;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each sample is state as a release saved it. None may be changed; a new format adds its own. */
class ReleasedStateTest {
    /** With few recent rows the state lists them, and with many it holds a sketch of them. */
    @ParameterizedTest
    @CsvSource({"position-1-rows.json, 10", "position-1-sketch.json, 50000"})
    void aPositionGoesOnWithTheLateAndTheNewRow(String sample, int rows) throws IOException, SQLException {
        try (H2Pool database = new H2Pool("released")) {
            database.execute(
                    "CREATE TABLE t (id INT PRIMARY KEY, at TIMESTAMP); INSERT INTO t SELECT x, '2024-03-01' FROM SYSTEM_RANGE(1, "
                            + rows + ") WHERE x <> 3");
            TestRunner runner = database.runner(Map.of("Table Name", "t", "Cursor Column", "at"));

            load(runner, sample);
            database.execute("INSERT INTO t VALUES (3, '2024-03-01'), (0, '2024-03-02')");

            runner.run();

            assertThat(Run.text(runner, "success"))
                    .isEqualTo(
                            "{\"ID\":3,\"AT\":\"2024-03-01T00:00:00\"}\n{\"ID\":0,\"AT\":\"2024-03-02T00:00:00\"}\n");
        }
    }

    @Test
    void aPositionOfFormat1RepeatsNothingAndThenSeesUpdates() throws IOException, SQLException {
        try (H2Pool database = new H2Pool("released")) {
            database.execute("CREATE TABLE t (id INT PRIMARY KEY, at TIMESTAMP, v INT);"
                    + " INSERT INTO t SELECT x, '2024-03-01', 0 FROM SYSTEM_RANGE(1, 10) WHERE x <> 3");
            TestRunner runner = database.runner(Map.of("Table Name", "t", "Cursor Column", "at"));
            load(runner, "position-1-rows.json");

            runner.run();
            runner.assertTransferCount("success", 0);
            runner.getStateManager().assertStateEquals("version", "2", Scope.CLUSTER);
            database.execute("UPDATE t SET v = 1 WHERE id = 4");
            runner.run();

            assertThat(Run.text(runner, "success")).isEqualTo("{\"ID\":4,\"AT\":\"2024-03-01T00:00:00\",\"V\":1}\n");
        }
    }

    @Test
    void aPositionOfFormat2GoesOnWithTheLateAndTheUpdatedRow() throws IOException, SQLException {
        try (H2Pool database = new H2Pool("released")) {
            database.execute("CREATE TABLE t (id INT PRIMARY KEY, at TIMESTAMP, v INT);"
                    + " INSERT INTO t SELECT x, '2024-03-01', CASEWHEN(x = 4, 1, 0) FROM SYSTEM_RANGE(1, 10)");
            TestRunner runner = database.runner(Map.of("Table Name", "t", "Cursor Column", "at"));
            load(runner, "position-2-rows.json");

            runner.run();

            assertThat(Run.text(runner, "success").lines())
                    .containsExactlyInAnyOrder(
                            "{\"ID\":3,\"AT\":\"2024-03-01T00:00:00\",\"V\":0}",
                            "{\"ID\":4,\"AT\":\"2024-03-01T00:00:00\",\"V\":1}");
        }
    }

    @Test
    void aTableKeepsItsColumnsAndItsUndeliveredStatement() throws IOException {
        TestRunner runner = Run.runner(
                "ConvertToParquet",
                Map.of("Table Name", "shop.sales", "Table Location", "s3://b/sales", "Partition Fields", "day"));
        load(runner, "tables-1.json");
        runner.enqueue("{\"day\":\"2024-03-02\",\"new\":true}");

        runner.run();

        assertThat(DuckDb.types(Run.only(runner, "success").toByteArray()))
                .containsExactly(
                        "id BIGINT",
                        "total DECIMAL(12,2)",
                        "items STRUCT(\"at\" TIMESTAMP WITH TIME ZONE, tags VARCHAR[])[]",
                        "new BOOLEAN");
        assertThat(runner.getFlowFilesForRelationship("ddl"))
                .map(Run::text)
                .satisfiesExactly(
                        create -> assertThat(create)
                                .startsWith("CREATE EXTERNAL TABLE")
                                .doesNotContain("`new`"),
                        added -> assertThat(added).contains("ADD COLUMNS", "`new` boolean"),
                        partition -> assertThat(partition).contains("PARTITION (`day` = '2024-03-02')"));
    }

    @ParameterizedTest
    @CsvSource({"tables-1.json, CREATE EXTERNAL TABLE", "tables-2.json, ADD COLUMNS"})
    void aSavedTableGrowsWithinItsStructs(String sample, String undelivered) throws IOException {
        TestRunner runner = Run.runner(
                "ConvertToParquet",
                Map.of("Table Name", "shop.sales", "Table Location", "s3://b/sales", "Partition Fields", "day"));
        load(runner, sample);
        runner.enqueue("{\"day\":\"2024-03-01\",\"items\":[{\"n\":1}]}");

        runner.run();

        List<String> statements = runner.getFlowFilesForRelationship("ddl").stream()
                .map(Run::text)
                .toList();
        assertThat(statements.get(0)).contains(undelivered);
        assertThat(statements.get(1))
                .endsWith("`items` `items` array<struct<`at`:timestamp,`tags`:array<string>,`n`:bigint>>");
        assertThat(statements.get(2)).contains(sample.equals("tables-2.json") ? "DROP IF EXISTS" : "ADD IF NOT EXISTS");
        runner.getStateManager().assertStateEquals("version", "2", Scope.CLUSTER);
    }

    /** A second folder for a value that the catalog already has would never be read. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            doubles  |                 | 2005.1  | p=2005.1
            doubles  |                 | 10.0    | p=10
            doubles  | p: double       | 2005.10 | p=2005.1
            decimals | p: decimal(6,2) | 2005.10 | p=2005.1
            """)
    void aTableKeepsTheFoldersOfItsNumbers(String table, String declared, String value, String folder)
            throws IOException {
        TestRunner runner = numberedTable(table, declared == null ? Map.of() : Map.of("Column Types", declared));
        runner.enqueue("{\"p\":" + value + ",\"n\":1}");
        runner.enqueue("{\"p\":" + value + ",\"n\":2}");

        runner.run(2);

        assertThat(runner.getFlowFilesForRelationship("success"))
                .map(file -> file.getAttribute("partition.path"))
                .containsExactly(folder, folder);
    }

    @Test
    void aTablesDoubleDropsNoZeroUnasked() throws IOException {
        TestRunner runner = numberedTable("doubles", Map.of());
        runner.enqueue("{\"p\":2005.10,\"n\":1}");

        runner.run();

        assertThat(Run.error(runner)).contains("$.p", "Column Types", "new Table Name");
    }

    private static TestRunner numberedTable(String name, Map<String, String> more) throws IOException {
        Map<String, String> properties = new HashMap<>(more);
        properties.putAll(Map.of("Table Name", name, "Partition Fields", "p"));
        TestRunner runner = Run.runner("ConvertToParquet", properties);
        load(runner, "tables-1-numbers.json");
        return runner;
    }

    private static void load(TestRunner runner, String sample) throws IOException {
        Map<String, String> state = new ObjectMapper()
                .readerForMapOf(String.class)
                .readValue(new File("src/test/resources/released", sample));
        runner.getStateManager().setState(state, Scope.CLUSTER);
    }
}
