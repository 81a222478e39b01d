package io.datatransform.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;

import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.apache.nifi.components.state.Scope;
import org.apache.nifi.util.MockProcessContext;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

@ParameterizedClass
@EnumSource(JdbcDriver.class)
@ExtendWith(SharedDatabases.class)
class DatabaseFaultsIT {
    private static final int WRITERS = 4;
    private static final int TRANSACTIONS = 60;

    @Parameter
    JdbcDriver driver;

    private TestDatabase database;

    @BeforeEach
    void connect(SharedDatabases.Servers servers) {
        database = servers.through(driver);
    }

    @ParameterizedTest
    @ValueSource(strings = {"id", "at"})
    void findsEachCommittedRowOnceAmongConcurrentWriters(String cursor) throws Exception {
        String table =
                database.table("id serial PRIMARY KEY, tag int, at timestamp(0) NOT NULL DEFAULT CURRENT_TIMESTAMP(0)");
        AtomicInteger tags = new AtomicInteger();
        List<String> delivered = new ArrayList<>();
        List<String> committed = new ArrayList<>(List.of("{\"tag\":0}"));
        ExecutorService threads = Executors.newFixedThreadPool(WRITERS);
        try (Connection slowest = database.writer();
                TableReader reader = new TableReader(
                        database,
                        "Table Name",
                        table,
                        "Cursor Column",
                        cursor,
                        "Columns to Return",
                        "tag",
                        "Max Rows Per FlowFile",
                        "7")) {
            slowest.setAutoCommit(false);
            TestDatabase.execute(slowest, "INSERT INTO " + table + " (tag) VALUES (0)");
            List<Future<List<String>>> writers = IntStream.range(0, WRITERS)
                    .mapToObj(seed -> threads.submit(() -> write(table, tags, new Random(seed))))
                    .toList();
            while (!writers.stream().allMatch(Future::isDone)) {
                delivered.addAll(reader.read());
            }
            for (Future<List<String>> writer : writers) {
                committed.addAll(writer.get());
            }
            delivered.addAll(reader.read());
            slowest.commit();
            delivered.addAll(reader.read());
            assertThat(reader.read()).isEmpty();
        } finally {
            threads.shutdownNow();
        }
        assertThat(committed).hasSizeBetween(WRITERS * TRANSACTIONS, tags.get() - 1);
        assertThat(delivered).containsExactlyInAnyOrderElementsOf(committed);
    }

    private List<String> write(String table, AtomicInteger tags, Random random) throws Exception {
        List<String> committed = new ArrayList<>();
        try (Connection connection = database.writer()) {
            connection.setAutoCommit(false);
            for (int i = 0; i < TRANSACTIONS; i++) {
                List<String> rows = new ArrayList<>();
                for (int left = random.nextInt(1, 6); left > 0; left--) {
                    int tag = tags.incrementAndGet();
                    TestDatabase.execute(connection, "INSERT INTO " + table + " (tag) VALUES (" + tag + ")");
                    rows.add("{\"tag\":" + tag + "}");
                }
                Thread.sleep(random.nextInt(10) == 0 ? 200 : 2);
                if (random.nextInt(5) == 0) {
                    connection.rollback();
                } else {
                    connection.commit();
                    committed.addAll(rows);
                }
            }
        }
        return committed;
    }

    /** All rows share one cursor value, and they are more than the state can list. */
    @ParameterizedTest
    @ValueSource(strings = {"int", "char(36)"})
    void aStoppedFirstLoadGoesOn(String keyType) throws Exception {
        String table = database.table("k " + keyType + " PRIMARY KEY, day date");
        database.execute("INSERT INTO " + table + " SELECT n, '2024-01-01' FROM " + database.numbers(90_000));
        try (TableReader reader = new TableReader(
                database, "Table Name", table, "Cursor Column", "day", "Max Rows Per FlowFile", "10000")) {
            reader.afterRows(45_000, reader.runner::unSchedule);
            List<String> delivered = new ArrayList<>(reader.read());
            assertThat(delivered.size()).isEqualTo(50_000);

            delivered.addAll(reader.read());
            assertThat(List.of(delivered.size(), Set.copyOf(delivered).size())).containsOnly(90_000);
            assertThat(reader.read().size()).isZero();
        }
    }

    /** As many of them as Fetch Size allows would take 10 GB. */
    @Test
    void largeRowsStream() throws Exception {
        String query = "SELECT repeat(lpad(concat(n), 32, '0'), 32000) AS doc FROM " + database.numbers(20_000);
        try (TableReader reader = new TableReader(database, "Custom Query", query, "Max Rows Per FlowFile", "10")) {
            reader.afterRows(35, reader.runner::unSchedule);
            assertThat(reader.read().size()).isEqualTo(40);
        }
    }

    /** As many large rows as suited the small ones would take 10 GB. */
    @Test
    void largeRowsAfterManySmallOnesStream() throws Exception {
        String query = "SELECT repeat('x', CASE WHEN n <= 11200 THEN 1 ELSE 1000000 END) AS doc FROM "
                + database.numbers(22_000);
        try (TableReader reader = new TableReader(database, "Custom Query", query, "Max Rows Per FlowFile", "20")) {
            reader.afterRows(11_210, reader.runner::unSchedule);
            assertThat(reader.read().size()).isEqualTo(11_220);
        }
    }

    @Test
    void aBulletinQuotesNoValue() throws Exception {
        String table = database.table("id int PRIMARY KEY, secret varchar(20)");
        database.execute("INSERT INTO " + table + " VALUES (1, 'hunter2')");
        if (!database.isPostgres()) {
            database.execute("CREATE FUNCTION check_" + table + " (v varchar(20)) RETURNS int DETERMINISTIC"
                    + " BEGIN SIGNAL SQLSTATE '42000' SET MESSAGE_TEXT = v; RETURN 1; END");
        }
        String failing = database.isPostgres() ? "secret::int = 1" : "check_" + table + "(secret) = 1";
        try (TableReader reader = new TableReader(database, "Table Name", table, "Additional WHERE Clause", failing)) {
            assertThatThrownBy(() -> database.execute("SELECT * FROM " + table + " WHERE " + failing))
                    .hasMessageContaining("hunter2");
            assertThat(reader.readAnyway()).isEmpty();
            assertThat(reader.complaints())
                    .singleElement()
                    .asString()
                    .contains("SQL state")
                    .doesNotContain("hunter2");
        }
    }

    @Test
    void stoppingDoesNotFetchTheRestOfTheResult() throws Exception {
        try (TableReader reader =
                new TableReader(database, "Custom Query", database.endlessQuery(), "Max Rows Per FlowFile", "1000")) {
            for (int run = 0; run < 2; run++) {
                reader.afterRows(1500, reader.runner::unSchedule);
                assertThat(assertTimeoutPreemptively(Duration.ofSeconds(20), reader::read))
                        .hasSize(2000);
            }
        }
    }

    @Test
    void aDatabaseThatGoesDownInMidReadLosesAndRepeatsNothing() throws Exception {
        // Far more than the sockets' buffers hold.
        String table = database.table("id int PRIMARY KEY, padding text");
        database.execute("INSERT INTO " + table + " SELECT n, repeat('x', 1500) FROM " + database.numbers(30_000));
        try (TableReader reader = new TableReader(
                database,
                "Table Name",
                table,
                "Cursor Column",
                "id",
                "Max Rows Per FlowFile",
                "700",
                "Fetch Size",
                "100")) {
            reader.afterRows(1000, database.server()::stop);
            List<String> delivered = new ArrayList<>();
            try {
                delivered.addAll(reader.readAnyway());
                assertThat(delivered.size()).isBetween(700, 29_999);
                assertThat(reader.complaints()).singleElement().asString().contains("could not be read");
                assertThat(((MockProcessContext) reader.runner.getProcessContext()).isYieldCalled())
                        .isTrue();

                Map<String, String> state =
                        reader.runner.getStateManager().getState(Scope.CLUSTER).toMap();
                assertThat(reader.readAnyway()).isEmpty();
                assertThat(reader.complaints()).last().asString().contains("no connection");
                assertThat(reader.runner
                                .getStateManager()
                                .getState(Scope.CLUSTER)
                                .toMap())
                        .isEqualTo(state);
            } finally {
                database.server().startAgain();
            }
            delivered.addAll(reader.read());
            assertThat(List.of(delivered.size(), Set.copyOf(delivered).size())).containsOnly(30_000);
        }
    }

    @Test
    void leavesThePooledConnectionAsItWas() throws Exception {
        String table = database.table("id int PRIMARY KEY");
        database.execute("INSERT INTO " + table + " VALUES (1)");
        try (TableReader reader = new TableReader(database, "Table Name", table, "Cursor Column", "id")) {
            reader.pool.setConnectionInitSqls(
                    List.of(database.isPostgres() ? "SET TIME ZONE 'Asia/Seoul'" : "SET time_zone = '+03:00'"));
            String before = session(reader);
            assertThat(reader.read()).hasSize(1);
            assertThat(session(reader)).isEqualTo(before);

            reader.runner.setProperty("Additional WHERE Clause", "no_such_column = 1");
            assertThat(reader.readAnyway()).isEmpty();
            assertThat(reader.complaints()).singleElement().asString().contains("no_such_column");
            assertThat(session(reader)).isEqualTo(before);
        }
    }

    private String session(TableReader reader) throws SQLException {
        String sql = database.isPostgres()
                ? "SELECT concat_ws(' ', pg_backend_pid(), current_setting('TimeZone'), current_setting('IntervalStyle'))"
                : "SELECT concat_ws(' ', connection_id(), @@time_zone, @@autocommit, @@character_set_results, @@net_write_timeout"
                        + (database.isMySql() ? ")" : ", @@in_transaction)");
        try (Connection connection = reader.pool.getConnection();
                Statement statement = connection.createStatement();
                ResultSet row = statement.executeQuery(sql)) {
            row.next();
            return row.getString(1) + " " + connection.getAutoCommit();
        }
    }
}
