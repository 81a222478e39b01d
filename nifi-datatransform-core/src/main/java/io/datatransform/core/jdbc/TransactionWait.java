package io.datatransform.core.jdbc;

import io.datatransform.core.jdbc.activity.Activity;
import io.datatransform.core.jdbc.position.Awaited;
import io.datatransform.core.jdbc.position.Position;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Set;

/** Keeps the floor down for Late Row Window, and then until the transactions that are open by that time have ended. */
record TransactionWait(Database database, Position position, Duration window) {
    private static final Duration WORTH_A_WARNING = Duration.ofHours(1);
    /** More would not fit the state. The next run counts again. */
    private static final int MAX_AWAITED = 2000;

    /**
     * Must be asked before the look behind, which then sees all that those transactions wrote.
     *
     * @return the time up to which marks may raise the floor
     */
    Instant settled(Instant now, Delivery delivery) throws SQLException {
        Instant due = now.minus(window);
        if (!position.hasMarkBy(due)) {
            return Instant.MIN;
        }
        Activity activity = database.activity();
        Duration lag = activity.lag();
        if (lag == null || lag.compareTo(WORTH_A_WARNING) > 0) {
            delivery.warn("The database is a replica that has stopped or is over an hour behind. No row is lost, but"
                    + " each run looks through the same recent rows until it catches up. Start its replication, or"
                    + " reset that if it is no longer a replica.");
        }
        Set<String> names = activity.open();
        if (lag == null || names == null) {
            return Instant.MIN;
        }
        List<Integer> open = names.stream().map(String::hashCode).sorted().toList();
        Instant settled = Instant.MIN;
        Awaited earlier = position.awaited();
        // A number that the server has not reached is that of another server.
        if (earlier != null && earlier.belowNumber() <= activity.nextNumber()) {
            if (!hasEnded(earlier, open, activity)) {
                if (earlier.marksUpTo().plus(lag).isBefore(due.minus(WORTH_A_WARNING))) {
                    delivery.warn("A transaction on the database has been open for over an hour. No row is lost,"
                            + " but each run looks through all rows since it began. End the transaction.");
                }
                return settled;
            }
            settled = earlier.marksUpTo();
        }
        Awaited next = new Awaited(due.minus(lag), open, activity.nextNumber());
        boolean ended = hasEnded(next, open, activity);
        position.await(ended || open.size() > MAX_AWAITED || !position.hasMarkBy(next.marksUpTo()) ? null : next);
        return ended && next.marksUpTo().isAfter(settled) ? next.marksUpTo() : settled;
    }

    private static boolean hasEnded(Awaited awaited, List<Integer> open, Activity activity) {
        return activity.oldestNumber() >= awaited.belowNumber()
                && awaited.transactions().stream().noneMatch(Set.copyOf(open)::contains);
    }
}
