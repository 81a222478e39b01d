package io.datatransform.core.jdbc;

import io.datatransform.core.jdbc.position.ComparedColumns;
import io.datatransform.core.jdbc.position.Origin;
import io.datatransform.core.jdbc.position.Position;
import io.datatransform.core.jdbc.position.PositionFormat;
import io.datatransform.core.jdbc.position.RowSet;
import io.datatransform.core.record.Excerpts;
import io.datatransform.core.record.JsonArray;
import io.datatransform.core.record.Setting;
import io.datatransform.core.record.Value;
import java.sql.SQLException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Delivers each version of a row once. It first looks behind the position for rows that have committed there since,
 * and then reads ahead. docs/databases.md gives the reasoning.
 */
final class IncrementalRead {
    private final Database database;
    private final CursorQueries queries;
    private final Position position;
    private final Origin origin;
    private final Duration window;
    private final Clock clock;
    private final CursorClock cursorClock;

    /** The cursor and keys of the last row that was read ahead and is not yet in the position. */
    private @Nullable JsonArray last;

    private boolean lastIsTracked;

    /** The highest such cursor that the clock has passed. It gets a mark of its own if the last row must wait. */
    private @Nullable Value lastPassed;

    IncrementalRead(Database database, CursorQueries queries, Origin origin, Request request, Clock clock) {
        this.database = database;
        this.queries = queries;
        this.position = queries.position();
        this.origin = origin;
        this.window = request.lateRowWindow();
        this.clock = clock;
        this.cursorClock = new CursorClock(queries.cursor().kind(), request.cursorZone(), clock.instant());
    }

    List<Sql> statements() {
        return List.of(
                queries.ahead(queries.wholeRows()),
                queries.behind(new SelectList(List.of(), queries.identity()), position.floor()));
    }

    void run(Delivery delivery) throws SQLException {
        ComparedColumns saved = position.compared();
        ComparedColumns wanted = new ComparedColumnsChooser(database, queries).choose(saved, clock.instant());
        if (wanted != null && saved.from() == null) {
            // With no columns yet, this changes no id.
            position.compare(new ComparedColumns(List.of(), List.of(), wanted.from()));
        }
        Instant settled = new TransactionWait(database, position, window).settled(clock.instant(), delivery);
        if (lookBehind(settled, wanted == null ? saved : wanted, delivery) && wanted != null) {
            readAhead(delivery);
        }
        send(delivery);
    }

    /** @return false if it was stopped */
    private boolean lookBehind(Instant settled, ComparedColumns wanted, Delivery delivery) throws SQLException {
        if (position.delivered().isEmpty()) {
            position.compare(wanted);
        }
        LookBehind.Outcome outcome = new LookBehind(database, queries, settled, wanted).run(record -> {
            if (!delivery.add(record)) {
                return true;
            }
            send(delivery);
            // The late rows that are left could be too many for the next run to tell apart.
            return delivery.awaitRoom(false);
        });
        if (outcome != LookBehind.Outcome.TOO_MANY_DIFFERENCES) {
            return outcome == LookBehind.Outcome.DONE;
        }
        delivery.warn("More than " + RowSet.MAX_DIFFERENCES
                + " recent rows have been changed, deleted or added out of order since the last run, which is too many to track. The recent rows are delivered again, so that none is lost. Run more often, or shorten "
                + Setting.LATE_ROW_WINDOW + ".");
        position.repeatFromFloor(settled);
        return lookBehind(settled, wanted, delivery);
    }

    private void readAhead(Delivery delivery) throws SQLException {
        SelectList list = queries.wholeRows();
        Function<Value[], JsonArray> identity = list.picker(queries.identity());
        RowIds ids = new RowIds(
                list,
                queries.identity(),
                queries.relation().columns(position.compared().names()));
        database.query(queries.ahead(list), (cells, row) -> {
            JsonArray cursorAndKeys = identity.apply(cells);
            last = cursorAndKeys;
            lastIsTracked = CursorQueries.isTracked(row, list);
            if (lastIsTracked) {
                position.delivered().add(ids.of(cells, row));
                lastPassed = cursorClock.hadPassedAtStart(cursorAndKeys.get(0)) ? cursorAndKeys.get(0) : lastPassed;
            }
            if (!delivery.add(list.record(cells))) {
                return true;
            }
            send(delivery);
            // Without all its keys, the position leaves the rest of the rows with this cursor to the look behind.
            return delivery.awaitRoom(position.reached().size() == cursorAndKeys.size());
        });
    }

    private void send(Delivery delivery) {
        JsonArray reached = last;
        if (reached != null) {
            position.reach(reached.elements()
                    .subList(0, 1 + queries.relation().tieBreakers().size()));
            mark(reached.get(0), delivery);
            last = null;
            lastPassed = null;
        }
        delivery.send(PositionFormat.write(position, origin));
    }

    private void mark(Value cursor, Delivery delivery) {
        Instant now = clock.instant();
        Instant passed = cursorClock.whenPassed(cursor, now);
        if (lastPassed != null && !now.equals(passed)) {
            position.mark(lastPassed, now, window);
        }
        if (passed == null) {
            delivery.warn(
                    "A row's value of " + Excerpts.quoted(queries.cursor().name())
                            + " lies in the future. No row is lost, but until that time every run looks through all rows since now. Fix the row, and clear the state.");
        } else if (lastIsTracked) {
            // The marks are spread over the whole wait. Whole hours keep their spacing the same from run to run.
            position.mark(
                    cursor,
                    passed,
                    window.plusHours(Duration.between(now, passed).toHours()));
        }
    }
}
