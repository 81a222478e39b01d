package io.datatransform.core.jdbc;

import io.datatransform.core.jdbc.column.Column;
import io.datatransform.core.jdbc.position.Position;
import io.datatransform.core.record.Value;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The queries of an incremental read. A row is either ahead of the position or behind it, whatever nulls it has: the
 * one condition is the other's negation.
 */
record CursorQueries(Relation relation, Column cursor, Position position) {
    /** The cursor, then the keys. */
    List<Column> identity() {
        return Stream.concat(Stream.of(cursor), relation.keys().stream()).toList();
    }

    /** The returned columns, and what else a row's id is made of. */
    SelectList wholeRows() {
        return new SelectList(
                relation.returned(),
                Stream.concat(
                                identity().stream(),
                                relation.columns(position.compared().names()).stream())
                        .toList());
    }

    /** Whether a row of {@link #ahead} or {@link #behind} is at or above the floor, and so must be remembered. */
    static boolean isTracked(ResultSet row, SelectList list) throws SQLException {
        return row.getInt(list.size() + 1) == 1;
    }

    /** Whether such a row's values go into its id. */
    static boolean isCompared(ResultSet row, SelectList list) throws SQLException {
        return row.getInt(list.size() + 2) == 1;
    }

    Sql ahead(SelectList list) {
        Sql sql = start(list, position.floor());
        isAhead(sql);
        return sql.add(orderBy(""));
    }

    /** All rows that have a cursor. */
    Sql inOrder(SelectList list, String direction) {
        return list.select().add(fromWhere() + cursor.quoted() + " IS NOT NULL" + orderBy(direction));
    }

    /** Those of the rows behind whose values go into their ids, or the others. */
    Sql behind(SelectList list, @Nullable Value nextFloor, boolean compared) {
        Sql sql = behind(list, nextFloor);
        Value from = position.compared().from();
        if (from == null) {
            return sql;
        }
        return compared
                ? sql.add(" AND ").compare(cursor, ">=", from)
                : sql.add(" AND (" + cursor.quoted() + " IS NULL OR ")
                        .compare(cursor, "<", from)
                        .add(")");
    }

    /** The rows from the floor to the position, and those without a cursor. */
    Sql behind(SelectList list, @Nullable Value nextFloor) {
        Sql sql = start(list, nextFloor).add("(" + cursor.quoted() + " IS NULL");
        Value floor = position.floor();
        List<Value> reached = position.reached();
        // This part lets the database use an index; the CASE then decides.
        if (!reached.isEmpty()) {
            sql.add(" OR ").compare(cursor, "<=", reached.get(0));
            if (floor != null) {
                sql.add(" AND ").compare(cursor, ">=", floor);
            }
        }
        sql.add(") AND CASE WHEN ");
        isAhead(sql);
        if (floor != null) {
            sql.add(" OR ").compare(cursor, "<", floor);
        }
        return sql.add(" THEN 0 ELSE 1 END = 1");
    }

    private Sql start(SelectList list, @Nullable Value floor) {
        Sql sql = list.select();
        if (floor == null) {
            sql.add(", 1");
        } else {
            sql.add(", CASE WHEN ").compare(cursor, "<", floor).add(" THEN 0 ELSE 1 END");
        }
        Value from = position.compared().from();
        if (from == null) {
            sql.add(", 0");
        } else {
            sql.add(", CASE WHEN ").compare(cursor, ">=", from).add(" THEN 1 ELSE 0 END");
        }
        return sql.add(fromWhere());
    }

    private String fromWhere() {
        return " FROM " + relation.from() + " WHERE "
                + (relation.filter().isEmpty() ? "" : "(" + relation.filter() + "\n) AND ");
    }

    private String orderBy(String direction) {
        return Stream.concat(Stream.of(cursor), relation.tieBreakers().stream())
                .map(column -> column.quoted() + direction)
                .collect(Collectors.joining(", ", " ORDER BY ", ""));
    }

    private void isAhead(Sql sql) {
        List<Value> reached = position.reached();
        Value start = position.start();
        if (reached.isEmpty()) {
            if (start == null) {
                sql.add(cursor.quoted() + " IS NOT NULL");
            } else {
                sql.compare(cursor, ">=", start);
            }
            return;
        }
        int ties = Math.min(reached.size() - 1, relation.tieBreakers().size());
        Column column = cursor;
        for (int i = 0; i < ties; i++) {
            sql.compare(column, ">=", reached.get(i))
                    .add(" AND (")
                    .compare(column, ">", reached.get(i))
                    .add(" OR ");
            column = relation.tieBreakers().get(i);
        }
        sql.compare(column, ">", reached.get(ties)).add(")".repeat(ties));
    }
}
