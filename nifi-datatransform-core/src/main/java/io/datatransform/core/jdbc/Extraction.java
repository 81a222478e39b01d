package io.datatransform.core.jdbc;

import io.datatransform.core.jdbc.column.Column;
import io.datatransform.core.jdbc.position.Origin;
import io.datatransform.core.jdbc.position.Position;
import io.datatransform.core.jdbc.position.PositionFormat;
import io.datatransform.core.record.ConfigException;
import io.datatransform.core.record.Value;
import io.datatransform.core.schema.ColumnType;
import io.datatransform.core.schema.ColumnTypes;
import java.sql.SQLException;
import java.time.Clock;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One run's read of a table: all of it, or what is new if there is a cursor. */
public final class Extraction {
    private final Database database;
    private final Relation relation;
    private final @Nullable Value initialCursor;
    private final @Nullable IncrementalRead incremental;

    /**
     * @param state as the last run saved it
     * @throws ConfigException if a name, the initial value or the state is no good
     */
    public Extraction(Database database, Request request, Map<String, String> state, Clock clock) throws SQLException {
        this.database = database;
        this.relation = Relation.resolve(request, database);
        Column cursor = relation.cursor();
        if (cursor == null) {
            initialCursor = null;
            incremental = null;
            return;
        }
        Origin origin = new Origin(
                Objects.toString(database.connection().getCatalog(), ""),
                relation.from(),
                cursor.name(),
                relation.keys().stream().map(Column::name).toList());
        initialCursor = InitialCursor.parse(request.initialCursor(), cursor);
        Position position = PositionFormat.read(state, origin, initialCursor);
        incremental =
                new IncrementalRead(database, new CursorQueries(relation, cursor, position), origin, request, clock);
    }

    /** @throws SQLException with a message that quotes no value of a row */
    public void run(Delivery delivery) throws SQLException {
        try {
            read(delivery);
        } catch (SQLException e) {
            if (!DatabaseErrors.isLostConnection(e) && !database.connection().isClosed()) {
                // If the user's SQL is at fault, this fails too, in words that can be shown.
                database.check(nothing());
            }
            throw e;
        }
    }

    private void read(Delivery delivery) throws SQLException {
        if (incremental != null) {
            incremental.run(delivery);
            return;
        }
        Sql sql = everything();
        database.query(sql, (cells, row) -> {
            if (!delivery.add(sql.selected().record(cells))) {
                return true;
            }
            delivery.send(null);
            return delivery.awaitRoom(false);
        });
        delivery.send(null);
    }

    /** Has the database check the user's condition and initial value, without reading a row. */
    public void check() throws SQLException {
        Sql sql = nothing();
        Column cursor = relation.cursor();
        if (cursor != null && initialCursor != null) {
            sql.add(" AND ").compare(cursor, ">=", initialCursor);
        }
        database.check(sql);
    }

    /** Sentences on what the server does not tell of open transactions and replication; empty if it tells all. */
    public List<String> blindSpots() throws SQLException {
        return database.activity().blindSpots();
    }

    /** In the syntax of Column Types. */
    public String columnTypes() {
        Map<String, ColumnType> types = new LinkedHashMap<>();
        relation.returned()
                .forEach(
                        column -> Optional.ofNullable(column.type()).ifPresent(type -> types.put(column.name(), type)));
        return ColumnTypes.text(types);
    }

    public List<String> columnNames() {
        return relation.returned().stream().map(Column::name).toList();
    }

    /** The cursor and then the other keys; empty without a cursor. */
    public List<String> identityNames() {
        return Stream.concat(Stream.ofNullable(relation.cursor()), relation.keys().stream())
                .map(Column::name)
                .toList();
    }

    /** The query for new rows and, with a cursor, the one that looks for late rows. */
    public List<String> statements() {
        return (incremental == null ? Stream.of(everything()) : incremental.statements().stream())
                .map(sql -> sql
                        + (sql.parameters().isEmpty()
                                ? ""
                                : "  -- with "
                                        + sql.parameters().stream()
                                                .map(Sql.Parameter::value)
                                                .toList()))
                .toList();
    }

    private Sql nothing() {
        return everything().add(relation.filter().isEmpty() ? " WHERE 1 = 0" : " AND 1 = 0");
    }

    private Sql everything() {
        return new SelectList(relation.returned(), List.of())
                .select()
                .add(" FROM " + relation.from()
                        + (relation.filter().isEmpty() ? "" : " WHERE (" + relation.filter() + "\n)"));
    }
}
