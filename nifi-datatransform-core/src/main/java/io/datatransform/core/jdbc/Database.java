package io.datatransform.core.jdbc;

import io.datatransform.core.jdbc.activity.Activity;
import io.datatransform.core.jdbc.activity.ActivityQueries;
import io.datatransform.core.jdbc.column.Column;
import io.datatransform.core.jdbc.column.Dialect;
import io.datatransform.core.record.ConfigException;
import io.datatransform.core.record.Setting;
import io.datatransform.core.record.Value;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.DateTimeException;
import java.util.ArrayList;
import java.util.List;

/** A borrowed connection, on which each query streams and sees all that was committed before it. */
public final class Database implements AutoCloseable {
    private final Connection connection;
    private final Dialect dialect;
    private final int fetchSize;
    private final boolean ownAutoCommit;

    interface Rows {
        /**
         * @param cells those of the select list
         * @return whether to go on
         */
        boolean accept(Value[] cells, ResultSet row) throws SQLException;
    }

    /** The connection stays the caller's to close. */
    public Database(Connection connection, int fetchSize) throws SQLException {
        this.connection = connection;
        this.dialect = Dialect.of(connection.getMetaData());
        this.fetchSize = fetchSize;
        this.ownAutoCommit = connection.getAutoCommit();
        // PostgreSQL streams only inside a transaction.
        connection.setAutoCommit(false);
    }

    Connection connection() {
        return connection;
    }

    Dialect dialect() {
        return dialect;
    }

    /** @param isNamed whether it is a table or view, which may have columns that {@code *} leaves out */
    List<Column> columnsOf(String from, boolean isNamed) throws SQLException {
        StringBuilder list = new StringBuilder("*");
        if (isNamed) {
            dialect.invisibleColumns(connection, from)
                    .forEach(name -> list.append(", ").append(dialect.quoted(name)));
        }
        // Not prepared: PostgreSQL would keep it, and refuse it once the table has another column.
        try (Statement statement = connection.createStatement();
                ResultSet nothing = statement.executeQuery("SELECT " + list + " FROM " + from + " WHERE 1 = 0")) {
            ResultSetMetaData description = nothing.getMetaData();
            List<Column> columns = new ArrayList<>();
            for (int i = 1; i <= description.getColumnCount(); i++) {
                columns.add(dialect.column(connection, description, i));
            }
            return columns;
        } catch (SQLException e) {
            throw DatabaseErrors.ofQueryWithoutRows(e);
        }
    }

    Activity activity() throws SQLException {
        connection.rollback();
        dialect.begin(connection);
        return ActivityQueries.ask(connection);
    }

    /** Runs a query that reads no row and holds no value of one, so that the database's own words can be shown. */
    void check(Sql sql) throws SQLException {
        try {
            run(sql, (cells, row) -> false);
        } catch (SQLException e) {
            throw DatabaseErrors.ofQueryWithoutRows(e);
        }
    }

    /** @return whether all rows were read */
    boolean query(Sql sql, Rows rows) throws SQLException {
        try {
            return run(sql, rows);
        } catch (SQLException e) {
            throw DatabaseErrors.withoutData("The query failed", e);
        }
    }

    private boolean run(Sql sql, Rows rows) throws SQLException {
        connection.rollback();
        dialect.begin(connection);
        // A driver may refuse a fetch that is larger than the limit.
        Fetches fetches = new Fetches(
                sql.maxRows() == 0 ? fetchSize : Math.min(sql.maxRows(), fetchSize),
                sql.selected().maxRowBytes());
        boolean stopped = false;
        try (PreparedStatement statement = connection.prepareStatement(sql.toString())) {
            statement.setFetchSize(dialect.fetchSize(fetches.size()));
            for (int i = 0; i < sql.parameters().size(); i++) {
                Sql.Parameter parameter = sql.parameters().get(i);
                try {
                    dialect.bind(statement, i + 1, parameter.kind(), parameter.value());
                } catch (IllegalArgumentException | DateTimeException e) {
                    throw new ConfigException(
                            "The saved position does not fit the type of the cursor or a key. Clear the state, and set "
                                    + Setting.INITIAL_CURSOR_VALUE + " to where the table should be read from.");
                }
            }
            statement.setMaxRows(sql.maxRows());
            try (ResultSet result = statement.executeQuery()) {
                stopped = !readAll(result, sql.selected(), fetches, rows);
            }
        } catch (SQLException e) {
            // What was abandoned may not close quietly.
            if (!stopped) {
                throw e;
            }
        }
        return !stopped;
    }

    private boolean readAll(ResultSet result, SelectList list, Fetches fetches, Rows rows) throws SQLException {
        // What a controller service hands out is a reflection proxy, which is slow for a call a cell.
        ResultSet row = result.unwrap(ResultSet.class);
        while (result.next()) {
            boolean goOn = false;
            try {
                Value[] cells = list.read(row);
                if (fetches.count(cells)) {
                    dialect.resizeFetch(result, fetches.size());
                }
                goOn = rows.accept(cells, row);
            } finally {
                if (!goOn) {
                    dialect.abandonResult(connection);
                }
            }
            if (!goOn) {
                return false;
            }
        }
        return true;
    }

    @Override
    public void close() throws SQLException {
        if (connection.isClosed()) {
            return;
        }
        connection.rollback();
        dialect.restore(connection);
        connection.setAutoCommit(ownAutoCommit);
    }
}
