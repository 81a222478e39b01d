package io.datatransform.system;

import static org.assertj.core.api.Assertions.assertThat;

import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Late Row Window is 0, so only what the server tells can save a late row. */
@ExtendWith(SharedDatabases.class)
class DatabaseTransactionsIT {
    @ParameterizedTest
    @EnumSource
    void waitsForATransactionThatOutlastsTheWindow(JdbcDriver driver, SharedDatabases.Servers servers)
            throws Exception {
        TestDatabase database = servers.through(driver);
        String table = database.table("id int PRIMARY KEY");
        try (Connection slow = database.writer();
                Connection later = database.writer();
                TableReader reader = reader(database, table, "id")) {
            assertThat(reader.verify()).allMatch(line -> line.startsWith("SUCCESSFUL"));
            slow.setAutoCommit(false);
            TestDatabase.execute(slow, "INSERT INTO " + table + " SELECT n FROM " + database.numbers(500));
            database.execute("INSERT INTO " + table + " VALUES (501)");
            assertThat(reader.read()).hasSize(1);
            readNothing(reader);

            // One that began after the wait did must not hold the floor too.
            later.setAutoCommit(false);
            TestDatabase.execute(later, "INSERT INTO " + table + " VALUES (502)");
            slow.commit();
            assertThat(reader.read()).hasSize(500);
            assertThat(reader.state("floor")).isEqualTo("501");
        }
    }

    @Test
    void waitsForATransactionThatWritesItsStartTimeLate(SharedDatabases.Servers servers) throws Exception {
        TestDatabase database = servers.through(JdbcDriver.POSTGRESQL);
        String table = database.table("id int PRIMARY KEY, at timestamptz DEFAULT now()");
        try (Connection slow = database.writer();
                TableReader reader = reader(database, table, "at")) {
            reader.pool.setUsername(database.plainUser());
            slow.setAutoCommit(false);
            TestDatabase.execute(slow, "SELECT 1");
            database.execute("INSERT INTO " + table + " VALUES (2)");
            assertThat(reader.read()).hasSize(1);
            readNothing(reader);

            TestDatabase.execute(slow, "INSERT INTO " + table + " VALUES (1)");
            slow.commit();
            assertThat(reader.read()).singleElement().asString().startsWith("{\"id\":1,");
        }
    }

    @ParameterizedTest
    @EnumSource(names = "POSTGRESQL", mode = EnumSource.Mode.EXCLUDE)
    void verifyNamesTheMissingPrivilege(JdbcDriver driver, SharedDatabases.Servers servers) throws Exception {
        TestDatabase database = servers.through(driver);
        try (TableReader reader = reader(database, database.table("id int PRIMARY KEY"), "id")) {
            reader.pool.setUsername(database.plainUser());
            assertThat(reader.verify())
                    .filteredOn(line -> !line.startsWith("SUCCESSFUL"))
                    .singleElement()
                    .asString()
                    .contains("SKIPPED", "PROCESS", database.isMySql() ? "REPLICATION CLIENT" : "REPLICA MONITOR");
        }
    }

    /** The replica has a source, and has not been started. */
    @ParameterizedTest
    @EnumSource(names = {"MARIADB", "MYSQL"})
    void waitsForAStoppedReplica(JdbcDriver driver, SharedDatabases.Servers servers) throws Exception {
        TestDatabase database = servers.through(driver);
        String table = database.table("id int PRIMARY KEY");
        String source = database.isMySql()
                ? "CHANGE REPLICATION SOURCE TO SOURCE_HOST = '%s', SOURCE_PORT = %d"
                : "CHANGE MASTER TO MASTER_HOST = '%s', MASTER_PORT = %d";
        try (TableReader reader = reader(database, table, "id")) {
            database.execute(
                    "INSERT INTO " + table + " VALUES (2)",
                    source.formatted(NiFiHome.LOOPBACK, database.server().port()));
            try {
                assertThat(reader.read()).hasSize(1);
                Thread.sleep(5);
                assertThat(reader.readAnyway()).isEmpty();
                assertThat(reader.complaints()).singleElement().asString().contains("replica that has stopped");
            } finally {
                database.execute("RESET REPLICA ALL");
            }
            database.execute("INSERT INTO " + table + " VALUES (1)");
            assertThat(reader.read()).containsExactly("{\"id\":1}");
        }
    }

    @Test
    void waitsForAPausedReplica(SharedDatabases.Servers servers) throws Exception {
        TestDatabase primary = servers.through(JdbcDriver.POSTGRESQL);
        String table = primary.table("id int PRIMARY KEY");
        String user = primary.plainUser();
        try (DatabaseServer server = primary.server().startPostgresReplica();
                Connection fast = primary.writer();
                Connection slow = primary.writer();
                TableReader reader = reader(new TestDatabase(server, primary.driver()), table, "id")) {
            TestDatabase replica = new TestDatabase(server, primary.driver());
            reader.pool.setUsername(user);
            // The slow transaction has the higher number, so that the replica's snapshot does not show it.
            fast.setAutoCommit(false);
            slow.setAutoCommit(false);
            TestDatabase.execute(fast, "INSERT INTO " + table + " VALUES (2)");
            TestDatabase.execute(slow, "INSERT INTO " + table + " VALUES (1)");
            fast.commit();
            awaitRows(replica, table, 1);
            assertThat(reader.read()).containsExactly("{\"id\":2}");
            readNothing(reader);

            replica.execute("SELECT pg_wal_replay_pause()");
            slow.commit();
            readNothing(reader);
            replica.execute("SELECT pg_wal_replay_resume()");
            awaitRows(replica, table, 2);
            assertThat(reader.read()).containsExactly("{\"id\":1}");
            assertThat(reader.state("floor")).isEqualTo("2");
        }
    }

    private static TableReader reader(TestDatabase database, String table, String cursor) throws Exception {
        return new TableReader(database, "Table Name", table, "Cursor Column", cursor, "Late Row Window", "0 sec");
    }

    private static void readNothing(TableReader reader) throws InterruptedException {
        for (int run = 0; run < 2; run++) {
            Thread.sleep(5);
            assertThat(reader.read()).isEmpty();
        }
    }

    private static void awaitRows(TestDatabase database, String table, int rows) {
        Await.until("the replica", () -> {
            try (Connection connection = database.writer();
                    Statement statement = connection.createStatement();
                    ResultSet count = statement.executeQuery("SELECT count(*) FROM " + table)) {
                return count.next() && count.getInt(1) == rows;
            } catch (SQLException e) {
                throw new IllegalStateException(e);
            }
        });
    }
}
