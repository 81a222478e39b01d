package io.datatransform.core.jdbc.activity;

import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.SQLRecoverableException;
import java.sql.SQLTransientException;
import java.sql.Statement;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Asks each kind of server for its {@link Activity}. */
public final class ActivityQueries {
    private static final String SILENT_SERVER = "This server does not report which transactions are open.";

    /** Any user may read these. A transaction is here from its start, which is its now(), before it has a number. */
    private static final String POSTGRES_OPEN = """
            SELECT l.pid || ' ' || l.virtualxid FROM pg_locks l JOIN pg_stat_activity a ON a.pid = l.pid
            WHERE l.locktype = 'virtualxid' AND l.granted AND l.pid <> pg_backend_pid()
                AND a.datname = current_database() AND a.usesysid IS NOT NULL AND NOT pg_is_in_recovery()""";

    /** A replica knows only the numbers. The snapshot ends at the last one that finished; age() adds those after it. */
    private static final String POSTGRES_NUMBERS_AND_LAG = """
            SELECT txid_snapshot_xmin(s), txid_snapshot_xmax(s) + age((txid_snapshot_xmax(s) % 4294967296)::text::xid),
                CASE WHEN NOT pg_is_in_recovery() OR pg_last_wal_receive_lsn() <= pg_last_wal_replay_lsn()
                        AND EXISTS (SELECT 1 FROM pg_stat_wal_receiver) THEN 0
                    ELSE ceil(extract(epoch FROM now() - pg_last_xact_replay_timestamp())) END,
                pg_is_in_recovery()
            FROM txid_current_snapshot() s""";

    /** The SQL states of a lost connection, a deadlock, a lack of resources and a cancelled query. */
    private static final List<String> PASSING_FAULTS = List.of("08", "40", "53", "57", "70");

    private ActivityQueries() {}

    /** The connection must not commit by itself. */
    public static Activity ask(Connection connection) throws SQLException {
        return switch (connection.getMetaData().getDatabaseProductName()) {
            case "PostgreSQL" -> postgres(connection);
            case "MySQL", "MariaDB" -> MySqlActivity.ask(connection);
            // It has one writer at a time, so none overtakes another.
            case "SQLite" -> Activity.of(Set.of());
            case "Microsoft SQL Server" ->
                listed(
                        connection,
                        "SELECT transaction_id FROM sys.dm_tran_session_transactions WHERE session_id <> @@SPID",
                        "VIEW SERVER STATE");
            case "Oracle" ->
                listed(connection, "SELECT RAWTOHEX(xid) FROM gv$transaction", "SELECT on GV_$TRANSACTION");
            default -> Activity.of(Set.of(), SILENT_SERVER);
        };
    }

    private static Activity postgres(Connection connection) throws SQLException {
        Set<String> open = names(connection, POSTGRES_OPEN);
        Activity activity = unlessRefused(connection, POSTGRES_NUMBERS_AND_LAG, row -> {
            row.next();
            long seconds = row.getLong(3);
            Duration lag = row.wasNull() ? null : Duration.ofSeconds(Math.max(seconds, 0));
            return new Activity(
                    Objects.requireNonNullElse(open, Set.of()),
                    row.getLong(1),
                    row.getLong(2),
                    lag,
                    row.getBoolean(4)
                            ? List.of("This is a replica, which sees a transaction only from its first write.")
                            : open == null ? List.of(missing("SELECT on pg_locks and pg_stat_activity")) : List.of());
        });
        if (activity != null) {
            return activity;
        }
        return Activity.of(Objects.requireNonNullElse(open, Set.of()), SILENT_SERVER);
    }

    private static Activity listed(Connection connection, String sql, String privilege) throws SQLException {
        Set<String> open = names(connection, sql);
        return open == null ? Activity.of(Set.of(), missing(privilege)) : Activity.of(open);
    }

    static String missing(String privilege) {
        return "The user cannot see which transactions are open: grant it " + privilege + ".";
    }

    private static @Nullable Set<String> names(Connection connection, String sql) throws SQLException {
        return unlessRefused(connection, sql, rows -> {
            Set<String> names = new HashSet<>();
            while (rows.next()) {
                names.add(rows.getString(1));
            }
            return names;
        });
    }

    interface Answer<T> {
        T read(ResultSet rows) throws SQLException;
    }

    /** Ends the transaction. A fault that may pass is thrown: taken for a refusal, it would end the wait too early. */
    static <T> @Nullable T unlessRefused(Connection connection, String sql, Answer<T> answer) throws SQLException {
        try (Statement statement = connection.createStatement();
                ResultSet rows = statement.executeQuery(sql)) {
            return answer.read(rows);
        } catch (SQLTransientException | SQLRecoverableException e) {
            throw e;
        } catch (SQLException e) {
            if (PASSING_FAULTS.stream().anyMatch(String.valueOf(e.getSQLState())::startsWith)) {
                throw e;
            }
            return null;
        } finally {
            connection.rollback();
        }
    }
}
