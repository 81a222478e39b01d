package io.datatransform.core.jdbc.activity;

import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** The {@link Activity} of MySQL and MariaDB. */
final class MySqlActivity {
    /** InnoDB renews its list of transactions only when nobody has read it for this long. */
    private static final long CACHE_MILLIS = 100;

    private static final int ATTEMPTS = 3;

    private record Listing(Set<String> open, boolean isFresh) {}

    private record Replication(boolean isReplica, @Nullable Duration lag) {}

    private MySqlActivity() {}

    static Activity ask(Connection connection) throws SQLException {
        List<String> blindSpots = new ArrayList<>();
        Listing listing = list(connection);
        for (int attempt = 1; listing != null && !listing.isFresh() && attempt < ATTEMPTS; attempt++) {
            // By chance, so that two processors do not keep each other's list stale.
            long millis = CACHE_MILLIS + ThreadLocalRandom.current().nextLong(10, CACHE_MILLIS * attempt * attempt);
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(millis));
            listing = list(connection);
        }
        if (listing == null) {
            blindSpots.add(ActivityQueries.missing("PROCESS"));
            listing = new Listing(Set.of(), true);
        }
        boolean mariaDb = connection.getMetaData().getDatabaseProductVersion().contains("MariaDB");
        Replication replication = ActivityQueries.unlessRefused(
                connection, mariaDb ? "SHOW ALL SLAVES STATUS" : "SHOW REPLICA STATUS", MySqlActivity::replication);
        if (replication == null && !mariaDb) {
            // Its name before 8.0.22.
            replication = ActivityQueries.unlessRefused(connection, "SHOW SLAVE STATUS", MySqlActivity::replication);
        }
        if (replication == null) {
            blindSpots.add("The user cannot see whether this is a replica that is behind: if it is one, grant it "
                    + (mariaDb ? "REPLICA MONITOR." : "REPLICATION CLIENT."));
        } else if (replication.isReplica()) {
            blindSpots.add("This is a replica, which cannot see the open transactions of its source.");
        }
        return new Activity(
                listing.isFresh() ? listing.open() : null,
                0,
                0,
                replication == null ? Duration.ZERO : replication.lag(),
                blindSpots);
    }

    /** The list is fresh if it shows this very query. A transaction's id changes at its first write; its start does not. */
    private static @Nullable Listing list(Connection connection) throws SQLException {
        try (Statement statement = connection.createStatement()) {
            statement.execute("START TRANSACTION WITH CONSISTENT SNAPSHOT");
        }
        String sql = "SELECT trx_query LIKE '%" + UUID.randomUUID() + "%', trx_mysql_thread_id = CONNECTION_ID(),"
                + " CONCAT(trx_mysql_thread_id, ' ', trx_started) FROM information_schema.innodb_trx";
        return ActivityQueries.unlessRefused(connection, sql, rows -> {
            Set<String> open = new HashSet<>();
            boolean isFresh = false;
            while (rows.next()) {
                isFresh |= rows.getBoolean(1);
                if (!rows.getBoolean(2)) {
                    open.add(rows.getString(3));
                }
            }
            return new Listing(open, isFresh);
        });
    }

    private static Replication replication(ResultSet sources) throws SQLException {
        int column = 1;
        while (column < sources.getMetaData().getColumnCount()
                && !sources.getMetaData().getColumnLabel(column).startsWith("Seconds_Behind_")) {
            column++;
        }
        boolean isReplica = false;
        long seconds = 0;
        while (sources.next()) {
            isReplica = true;
            seconds = Math.max(seconds, sources.getLong(column));
            if (sources.wasNull()) {
                return new Replication(true, null);
            }
        }
        return new Replication(isReplica, Duration.ofSeconds(seconds));
    }
}
