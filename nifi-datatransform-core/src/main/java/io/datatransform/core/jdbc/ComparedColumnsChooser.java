package io.datatransform.core.jdbc;

import io.datatransform.core.jdbc.column.Column;
import io.datatransform.core.jdbc.position.ComparedColumns;
import io.datatransform.core.jdbc.position.RowSet;
import io.datatransform.core.record.JsonArray;
import io.datatransform.core.record.Value;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Chooses the {@link ComparedColumns} at the first run, and again when the returned columns change. */
record ComparedColumnsChooser(Database database, CursorQueries queries) {
    private static final int SAMPLE_ROWS = 20;
    /** MySQL's NOW() has whole seconds. */
    private static final Duration CLOCK_TICK = Duration.ofMillis(1100);
    /** Today's date in any zone is within this many days of UTC's. */
    private static final int OPEN_DAYS = 2;

    /** @return null if there is no row with a cursor to choose by */
    @Nullable
    ComparedColumns choose(ComparedColumns saved, Instant now) throws SQLException {
        Relation relation = queries.relation();
        // A cursor that is the whole key cannot show an update, and is not meant to.
        List<Column> candidates = relation.keys().isEmpty()
                ? List.of()
                : relation.returned().stream()
                        .filter(column -> !queries.identity().contains(column))
                        .toList();
        List<String> names = candidates.stream().map(Column::name).toList();
        if (Set.copyOf(names)
                .equals(Stream.concat(saved.names().stream(), saved.unstable().stream())
                        .collect(Collectors.toSet()))) {
            return saved;
        }
        List<Value> newest = new ArrayList<>();
        SelectList cursorAlone = new SelectList(List.of(queries.cursor()), List.of());
        database.query(queries.inOrder(cursorAlone, " DESC").limit(SAMPLE_ROWS), (cells, row) -> newest.add(cells[0]));
        if (newest.isEmpty()) {
            return null;
        }
        List<String> unstable = relation.isStored() ? List.of() : unstable(candidates);
        return new ComparedColumns(
                names.stream().filter(name -> !unstable.contains(name)).toList(),
                unstable,
                saved.from() != null ? saved.from() : lowestOpen(newest.get(newest.size() - 1), now));
    }

    /** No update gets a cursor below this, so the bulk of a first load need not be read whole again. */
    private Value lowestOpen(Value nearTheTop, Instant now) {
        if (!queries.cursor().kind().isTime()) {
            return nearTheTop;
        }
        Value daysAgo = InitialCursor.parse(
                LocalDate.ofInstant(now, ZoneOffset.UTC).minusDays(OPEN_DAYS).toString(), queries.cursor());
        return daysAgo != null
                        && (nearTheTop.text().startsWith("+")
                                || nearTheTop.text().compareTo(daysAgo.text()) > 0)
                ? daysAgo
                : nearTheTop;
    }

    /** A query or view may have a column such as now(), which would make every recent row look updated at every run. */
    private List<String> unstable(List<Column> candidates) throws SQLException {
        Map<Long, long[]> before = oldestRows(candidates);
        long end = System.nanoTime() + CLOCK_TICK.toNanos();
        while (System.nanoTime() - end < 0) {
            LockSupport.parkNanos(end - System.nanoTime());
        }
        int[] changes = new int[candidates.size()];
        Map<Long, long[]> after = oldestRows(candidates);
        after.keySet().retainAll(before.keySet());
        after.forEach((id, hashes) -> {
            long[] earlier = before.getOrDefault(id, hashes);
            Arrays.setAll(changes, i -> changes[i] + (hashes[i] == earlier[i] ? 0 : 1));
        });
        // A change in a few rows is an update.
        return IntStream.range(0, changes.length)
                .filter(i -> changes[i] * 2 > after.size())
                .mapToObj(i -> candidates.get(i).name())
                .toList();
    }

    /** A hash of each cell, by the row's id. Rows that share an id are summed, since their order is not fixed. */
    private Map<Long, long[]> oldestRows(List<Column> columns) throws SQLException {
        SelectList list = new SelectList(columns, queries.identity());
        Function<Value[], JsonArray> identity = list.picker(queries.identity());
        Map<Long, long[]> rows = new HashMap<>();
        database.query(queries.inOrder(list, "").limit(SAMPLE_ROWS), (cells, row) -> {
            long[] hashes = rows.computeIfAbsent(RowSet.idOf(identity.apply(cells)), id -> new long[columns.size()]);
            Arrays.setAll(hashes, i -> hashes[i] + RowSet.idOf(JsonArray.of(cells[i])));
            return true;
        });
        return rows;
    }
}
