package io.datatransform.system;

import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.concurrent.atomic.AtomicInteger;

/** A server as one driver reaches it. Tests write their SQL with double quotes around names on every server. */
record TestDatabase(DatabaseServer server, JdbcDriver driver) {
    private static final AtomicInteger TABLES = new AtomicInteger();

    boolean isPostgres() {
        return driver == JdbcDriver.POSTGRESQL;
    }

    boolean isMySql() {
        return driver == JdbcDriver.MYSQL;
    }

    /** A user who may only read tables, and has the same password. */
    String plainUser() {
        String name = "plain_" + TABLES.incrementAndGet();
        execute(
                "CREATE USER " + name + (isPostgres() ? " PASSWORD '" : " IDENTIFIED BY '") + server.password() + "'",
                (isPostgres() ? "GRANT pg_read_all_data TO " : "GRANT SELECT ON test.* TO ") + name);
        return name;
    }

    /** @return the name of a new table with these columns */
    String table(String columns) {
        String name = "t_" + TABLES.incrementAndGet();
        execute("CREATE TABLE " + name + " (" + columns + ")");
        return name;
    }

    /** A table with a column n that holds 1 to count. */
    String numbers(int count) {
        if (isMySql()) {
            return "(SELECT (a.n - 1) * 1000 + b.n AS n FROM %s a, %s b) numbers WHERE n <= %d"
                    .formatted(mySqlNumbers("0", (count + 999) / 1000), mySqlNumbers("a.n", 1000), count);
        }
        return isPostgres()
                ? "generate_series(1, " + count + ") n"
                : "(SELECT seq AS n FROM seq_1_to_" + count + ") numbers";
    }

    /** Reading all its rows would take hours. */
    String endlessQuery() {
        if (isMySql()) {
            return "SELECT d.n FROM %s a, %s b, %s c, %s d"
                    .formatted(
                            mySqlNumbers("0", 1000),
                            mySqlNumbers("a.n", 1000),
                            mySqlNumbers("b.n", 1000),
                            mySqlNumbers("c.n", 1000));
        }
        return isPostgres() ? "SELECT generate_series(1, 100000000000) AS n" : "SELECT seq FROM seq_1_to_100000000000";
    }

    /** @param outer a column of the table before: depending on it, the join streams in order */
    private static String mySqlNumbers(String outer, int count) {
        return "JSON_TABLE(CONCAT('[', %s, REPEAT(',0', %d), ']'), '$[*]' COLUMNS (n FOR ORDINALITY))"
                .formatted(outer, count - 1);
    }

    String timestampType() {
        return isPostgres() ? "timestamp" : "datetime(6)";
    }

    String instantType() {
        return isPostgres() ? "timestamptz" : "timestamp(6) NULL";
    }

    /** Its zone is UTC. */
    Connection writer() throws SQLException {
        Connection connection = server.connect(driver);
        execute(
                connection,
                isPostgres()
                        ? "SET TIME ZONE 'UTC'"
                        : "SET time_zone = '+00:00', sql_mode = 'ANSI_QUOTES,NO_BACKSLASH_ESCAPES'");
        return connection;
    }

    void execute(String... statements) {
        try (Connection connection = writer()) {
            execute(connection, statements);
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
    }

    static void execute(Connection connection, String... statements) throws SQLException {
        try (Statement statement = connection.createStatement()) {
            statement.setEscapeProcessing(false);
            for (String sql : statements) {
                statement.execute(sql);
            }
        }
    }
}
