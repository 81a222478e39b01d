package io.datatransform.nifi;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.Collectors;
import org.apache.nifi.components.state.Scope;
import org.apache.nifi.processor.VerifiableProcessor;
import org.apache.nifi.util.MockProcessContext;
import org.apache.nifi.util.TestRunner;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class QueryDatabaseTest {
    private final H2Pool database = new H2Pool();

    @BeforeEach
    void createTable() {
        database.execute(
                "CREATE TABLE t (id INT PRIMARY KEY, at TIMESTAMP); INSERT INTO t VALUES (1, '2024-03-01'), (5, '2024-03-02')");
    }

    @AfterEach
    void dropDatabase() throws SQLException {
        database.close();
    }

    @Test
    void deliversTiedLateUpdatedAndNullRowsOnce() throws SQLException {
        TestRunner runner = byTime(Map.of());
        try (Connection slow = database.getConnection()) {
            slow.setAutoCommit(false);
            slow.createStatement().execute("INSERT INTO t VALUES (2, '2024-02-01')");
            assertThat(ids(runner)).containsExactly(1, 5);
            slow.commit();
        }
        assertThat(ids(runner)).containsExactly(2);

        database.execute(
                "INSERT INTO t VALUES (3, '2024-03-02'), (7, '2024-03-02'), (8, NULL); UPDATE t SET at = '2024-03-03' WHERE id = 1");
        assertThat(ids(runner)).containsExactlyInAnyOrder(3, 7, 8, 1);
        assertThat(ids(runner)).isEmpty();
    }

    @Test
    void withoutACursorEachRunReadsEverythingInFlowFilesOfTheSetSize() throws IOException {
        TestRunner runner = database.runner(Map.of("Table Name", "t", "Max Rows Per FlowFile", "1"));
        assertThat(ids(runner)).containsExactly(1, 5);
        assertThat(ids(runner)).containsExactly(1, 5);
        runner.assertTransferCount("success", 2);
        assertThat(state(runner)).isEmpty();
    }

    @Test
    void theInitialValueIsTheFirstThatIsRead() {
        assertThat(ids(byTime(Map.of("Initial Cursor Value", "2024-03-02 00:00"))))
                .containsExactly(5);
        assertThat(ids(byTime(Map.of("Initial Cursor Value", "2024-03-01")))).containsExactly(1, 5);
    }

    @Test
    void anotherCursorTableOrKeyDoesNotReuseThePosition() {
        TestRunner runner = byTime(Map.of());
        ids(runner);
        runner.setProperty("Table Name", "T");
        assertThat(ids(runner)).isEmpty();
        runner.setProperty("Cursor Column", "id");
        assertThat(ids(runner)).containsExactly(1, 5);
        database.execute("CREATE TABLE u (id INT PRIMARY KEY, at TIMESTAMP) AS SELECT * FROM t");
        runner.setProperty("Table Name", "u");
        assertThat(ids(runner)).containsExactly(1, 5);
        runner.setProperty("Key Columns", "at");
        assertThat(ids(runner)).containsExactly(1, 5);
        assertThat(ids(runner)).isEmpty();
    }

    @Test
    void aDatabaseThatIsDownLeavesTheStateAlone() throws IOException {
        TestRunner runner = byTime(Map.of());
        ids(runner);
        Map<String, String> before = state(runner);
        database.execute("INSERT INTO t VALUES (6, '2024-04-01')");

        database.down = true;
        assertThat(ids(runner)).isEmpty();
        assertThat(errors(runner)).contains("Connection refused", "from the saved position");
        assertThat(((MockProcessContext) runner.getProcessContext()).isYieldCalled())
                .isTrue();
        assertThat(state(runner)).isEqualTo(before);

        database.down = false;
        assertThat(ids(runner)).containsExactly(6);
    }

    @Test
    void withoutACursorAnErrorPromisesNoPosition() {
        TestRunner runner = database.runner(Map.of("Table Name", "t"));
        database.down = true;
        assertThat(ids(runner)).isEmpty();
        assertThat(errors(runner)).contains("from its start");
    }

    @Test
    void rowsComeAgainIfThePositionCannotBeSaved() {
        TestRunner runner = byTime(Map.of("Max Rows Per FlowFile", "1"));
        runner.getStateManager().setFailOnStateSet(Scope.CLUSTER, true);
        assertThat(ids(runner)).containsExactly(1);
        runner.getStateManager().setFailOnStateSet(Scope.CLUSTER, false);
        assertThat(ids(runner)).containsExactly(1, 5);
    }

    @Test
    void backPressureEndsARunWithACursorAndTheNextGoesOn() {
        TestRunner runner = byTime(Map.of("Max Rows Per FlowFile", "1"));
        runner.setRelationshipUnavailable("success");
        assertThat(ids(runner)).containsExactly(1);
        runner.setRelationshipAvailable("success");
        assertThat(ids(runner)).containsExactly(5);
    }

    @Test
    void backPressurePausesARunWithoutACursor() throws Exception {
        TestRunner runner = database.runner(Map.of("Table Name", "t", "Max Rows Per FlowFile", "1"));
        runner.setRelationshipUnavailable("success");
        CompletableFuture<List<Integer>> read = CompletableFuture.supplyAsync(() -> ids(runner));
        try {
            assertThatThrownBy(() -> read.get(500, TimeUnit.MILLISECONDS)).isInstanceOf(TimeoutException.class);
        } finally {
            runner.setRelationshipAvailable("success");
        }
        assertThat(read.get(20, TimeUnit.SECONDS)).containsExactly(1, 5);
    }

    @Test
    void aDisconnectedNodeWaits() throws IOException {
        TestRunner runner = byTime(Map.of());
        runner.setIsConfiguredForClustering(true);
        runner.setPrimaryNode(true);
        runner.setConnected(false);
        assertThat(ids(runner)).isEmpty();
        assertThat(state(runner)).isEmpty();
        runner.setConnected(true);
        assertThat(ids(runner)).containsExactly(1, 5);
    }

    @Test
    void anErrorQuotesNoValue() {
        database.execute("ALTER TABLE t ADD secret VARCHAR DEFAULT 'hunter2'");
        TestRunner runner = byTime(Map.of("Additional WHERE Clause", "CAST(secret AS INT) = 1"));
        assertThat(ids(runner)).isEmpty();
        assertThat(errors(runner)).contains("SQL state 22018", "cast").doesNotContain("hunter2");
    }

    @Test
    void aStateOfALaterReleaseIsLeftAlone() throws IOException {
        TestRunner runner = byTime(Map.of());
        runner.getStateManager().setState(Map.of("version", "99"), Scope.CLUSTER);
        assertThat(ids(runner)).isEmpty();
        assertThat(errors(runner)).contains("format 99");
        assertThat(state(runner)).isEqualTo(Map.of("version", "99"));
    }

    @Test
    void namesAreNames() {
        database.execute(
                "CREATE SCHEMA \"My Shop\"; CREATE TABLE \"My Shop\".\"주문 \"\"x\"\"\" (\"Order No\" INT PRIMARY KEY, \"이름\" VARCHAR, \"a,b\" INT) AS SELECT 1, '김', 2");
        TestRunner runner = database.runner(Map.of(
                "Table Name", "My Shop.주문 \"x\"", "Cursor Column", "order no", "Columns to Return", "이름, \"a,b\""));
        runner.run();
        assertThat(Run.text(runner, "success")).isEqualTo("{\"이름\":\"김\",\"a,b\":2}\n");

        runner.setProperty("Table Name", "t; DROP TABLE t");
        assertThat(ids(runner)).isEmpty();
        assertThat(ids(byTime(Map.of()))).hasSize(2);
    }

    @Test
    void aCustomQueryAndAConditionApply() {
        TestRunner runner = database.runner(Map.of(
                "Custom Query",
                "SELECT id * 2 AS id FROM t -- doubled",
                "Additional WHERE Clause",
                "id = 2 OR id = 12",
                "Cursor Column",
                "id",
                "Key Columns",
                "id"));
        assertThat(ids(runner)).containsExactly(2);
        database.execute("INSERT INTO t VALUES (6, NULL)");
        assertThat(ids(runner)).containsExactly(12);
    }

    @Test
    void valuesAreExact() {
        database.execute("""
                CREATE TABLE v (d DECIMAL(30,12), f DOUBLE, dt DATE, t TIME(9), ts TIMESTAMP(9), tz TIMESTAMP WITH TIME ZONE, b VARBINARY, j JSON, a INT ARRAY ARRAY, u UUID, e ENUM('x'), y BOOLEAN);
                INSERT INTO v VALUES (0.000000000010, 'NaN', '1500-01-01', '10:00', '2024-03-10 02:30:00.123456789', '2024-01-01 03:00:00+09', X'FF00',
                  JSON '{"n":1.10}', ARRAY[ARRAY[70000, NULL]], '00000000-0000-0000-0000-000000000001', 'x', FALSE)
                """);
        TestRunner runner = database.runner(Map.of("Table Name", "v"));
        runner.run();
        assertThat(Run.text(runner, "success")).isEqualTo("""
                {"D":0.000000000010,"F":"NaN","DT":"1500-01-01","T":"10:00:00","TS":"2024-03-10T02:30:00.123456789","TZ":"2023-12-31T18:00:00Z","B":"/wA=",\
                "J":{"n":1.10},"A":[[70000,null]],"U":"00000000-0000-0000-0000-000000000001","E":"x","Y":false}
                """);
    }

    @Test
    void verifyShowsTheSqlOrTheMistake() {
        assertThat(verify(byTime(Map.of()))).contains("ORDER BY \"AT\", \"ID\"").doesNotContain("FAILED");
        assertThat(verify(byTime(Map.of())))
                .contains("SKIPPED This server does not report which transactions are open");
        assertThat(verify(byTime(Map.of("Key Columns", "idd")))).contains("FAILED", "Did you mean 'ID'?");
        assertThat(verify(byTime(Map.of("Additional WHERE Clause", "nope = 1"))))
                .contains("FAILED", "NOPE");
        assertThat(verify(byTime(Map.of("Initial Cursor Value", "03/01/2024")))).contains("FAILED", "2024-03-01");
        database.execute("ALTER TABLE t DROP PRIMARY KEY");
        assertThat(verify(byTime(Map.of()))).contains("FAILED", "Key Columns");
    }

    private TestRunner byTime(Map<String, String> more) {
        TestRunner runner = database.runner(Map.of("Table Name", "t", "Cursor Column", "at"));
        more.forEach(runner::setProperty);
        return runner;
    }

    private static List<Integer> ids(TestRunner runner) {
        runner.clearTransferState();
        runner.run();
        return runner.getFlowFilesForRelationship("success").stream()
                .flatMap(flowFile -> Run.text(flowFile).lines())
                .map(line -> Integer.valueOf(line.replaceFirst("\\{\"ID\":(\\d+).*", "$1")))
                .toList();
    }

    private static Map<String, String> state(TestRunner runner) throws IOException {
        return runner.getStateManager().getState(Scope.CLUSTER).toMap();
    }

    private static String errors(TestRunner runner) {
        return runner.getLogger().getErrorMessages().stream()
                .map(message -> Arrays.toString(message.getArgs()))
                .collect(Collectors.joining());
    }

    private static String verify(TestRunner runner) {
        return ((VerifiableProcessor) runner.getProcessor())
                .verify(runner.getProcessContext(), runner.getLogger(), Map.of()).stream()
                        .map(result -> result.getOutcome() + " " + result.getExplanation())
                        .collect(Collectors.joining("\n"));
    }
}
