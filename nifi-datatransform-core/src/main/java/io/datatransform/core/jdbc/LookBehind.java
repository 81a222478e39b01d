package io.datatransform.core.jdbc;

import io.datatransform.core.jdbc.column.Column;
import io.datatransform.core.jdbc.position.ComparedColumns;
import io.datatransform.core.jdbc.position.Position;
import io.datatransform.core.jdbc.position.RowSet;
import io.datatransform.core.record.Value;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Delivers the rows behind the position that have committed or changed since the last run, and raises the floor. */
final class LookBehind {
    enum Outcome {
        DONE,
        STOPPED,
        TOO_MANY_DIFFERENCES
    }

    private final Database database;
    private final CursorQueries queries;
    private final Position position;
    private final Instant settled;
    private final @Nullable Value nextFloor;
    private final ComparedColumns wanted;
    private final List<Column> comparedSoFar;

    /** The rows that stay at or above the floor, with ids of the wanted columns. */
    private final RowSet stillTracked = new RowSet();

    /** The sum of the ids that were delivered as late. */
    private long lateChecksum;

    /** The sum of the ids that the first pass saw, less those that the second saw. */
    private long unmatchedChecksum;

    LookBehind(Database database, CursorQueries queries, Instant settled, ComparedColumns wanted) {
        this.database = database;
        this.queries = queries;
        this.position = queries.position();
        this.settled = settled;
        this.nextFloor = position.floorAt(settled);
        this.wanted = wanted;
        this.comparedSoFar = queries.relation().columns(position.compared().names());
    }

    /** @param deliver takes a record, and tells whether to go on */
    Outcome run(Predicate<Value> deliver) throws SQLException {
        RowSet.Comparison comparison = position.delivered().compare();
        compare(comparison, false, List.of(), List.of());
        if (position.compared().from() != null) {
            compare(comparison, true, comparedSoFar, queries.relation().columns(wanted.names()));
        }
        RowSet.Surplus late = comparison.surplus();
        if (late == null) {
            return Outcome.TOO_MANY_DIFFERENCES;
        }
        // A row may get its earlier values back, and must then come again.
        position.delivered().remove(late.gone());
        if (late.checksum() != 0 && !deliverLate(late, deliver)) {
            return Outcome.STOPPED;
        }
        // The two passes must agree on the late rows, or else the next run compares again. Where keys are not unique,
        // a late row brings its twins along, and then only agreement on all rows shows that none was missed.
        if (lateChecksum == late.checksum() || unmatchedChecksum == 0) {
            position.settle(settled, stillTracked);
            position.compare(wanted);
        }
        return Outcome.DONE;
    }

    private void compare(RowSet.Comparison comparison, boolean withValues, List<Column> soFar, List<Column> fromNowOn)
            throws SQLException {
        SelectList list = new SelectList(
                List.of(),
                Stream.of(queries.identity(), soFar, fromNowOn)
                        .flatMap(List::stream)
                        .toList());
        RowIds ids = new RowIds(list, queries.identity(), soFar);
        RowIds nextIds = soFar.equals(fromNowOn) ? null : new RowIds(list, queries.identity(), fromNowOn);
        database.query(queries.behind(list, nextFloor, withValues), (cells, row) -> {
            long id = ids.of(cells, row);
            comparison.add(id);
            unmatchedChecksum += id;
            if (CursorQueries.isTracked(row, list)) {
                stillTracked.add(nextIds == null ? id : nextIds.of(cells, row));
            }
            return true;
        });
    }

    private boolean deliverLate(RowSet.Surplus late, Predicate<Value> deliver) throws SQLException {
        SelectList list = queries.wholeRows();
        RowIds ids = new RowIds(list, queries.identity(), comparedSoFar);
        RowSet.Comparison again = position.delivered().compare();
        boolean finished = database.query(queries.behind(list, nextFloor), (cells, row) -> {
            long id = ids.of(cells, row);
            again.add(id);
            unmatchedChecksum -= id;
            if (!late.contains().test(id)) {
                return true;
            }
            lateChecksum += id;
            position.delivered().add(id);
            return deliver.test(list.record(cells));
        });
        RowSet.Surplus changedBetweenPasses = finished ? again.surplus() : null;
        if (changedBetweenPasses != null) {
            position.delivered().remove(changedBetweenPasses.gone());
        }
        return finished;
    }
}
