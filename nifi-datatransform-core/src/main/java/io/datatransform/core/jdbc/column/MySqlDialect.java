package io.datatransform.core.jdbc.column;

import io.datatransform.core.record.JsonString;
import io.datatransform.core.record.Value;
import io.datatransform.core.schema.ColumnType;
import java.math.BigDecimal;
import java.sql.Connection;
import java.sql.DatabaseMetaData;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Statement;
import java.sql.Types;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * MySQL and MariaDB, through either's driver. The drivers take dates through the JVM's zone and refuse zero dates, so
 * those go both ways as text.
 */
final class MySqlDialect extends Dialect {
    private static final String IS_CHAR =
            "SELECT 1 FROM information_schema.columns WHERE table_schema = ? AND table_name = ? AND column_name = ? AND data_type = 'char'";
    private static final String HAS_CHECK =
            "SELECT 1 FROM information_schema.check_constraints WHERE constraint_schema = ? AND table_name = ? AND check_clause = ?";

    /**
     * The server makes the UTF-8, since Java's character sets are not quite MySQL's: its euckr has all of code page 949.
     * And it must not give up on a reader that waits for room.
     */
    private static final Session READING =
            new Session("+00:00", "utf8mb4", Duration.ofDays(1).toSeconds());

    private final boolean mySqlDriver;
    private final boolean mariaDbServer;
    private @Nullable Session own;

    private record Session(String zone, @Nullable String resultCharacterSet, long writeTimeoutSeconds) {}

    MySqlDialect(DatabaseMetaData database) throws SQLException {
        super(database);
        mySqlDriver = database.getDriverName().startsWith("MySQL");
        mariaDbServer = database.getDatabaseProductVersion().contains("MariaDB");
    }

    @Override
    public void begin(Connection connection) throws SQLException {
        if (own == null) {
            try (Statement statement = connection.createStatement();
                    ResultSet row = statement.executeQuery(
                            "SELECT @@session.time_zone, @@session.character_set_results, @@session.net_write_timeout")) {
                row.next();
                String characterSet = row.getString(2);
                own = new Session(
                        row.getString(1),
                        characterSet == null || characterSet.isEmpty() ? null : characterSet,
                        row.getLong(3));
            }
            set(connection, READING);
        }
    }

    @Override
    public void restore(Connection connection) throws SQLException {
        if (own != null) {
            set(connection, own);
        }
    }

    @Override
    public List<String> invisibleColumns(Connection connection, String table) throws SQLException {
        List<String> names = new ArrayList<>();
        try (Statement statement = connection.createStatement();
                ResultSet columns = statement.executeQuery("SHOW COLUMNS FROM " + table)) {
            while (columns.next()) {
                if (String.valueOf(columns.getString("Extra")).contains("INVISIBLE")) {
                    names.add(columns.getString("Field"));
                }
            }
        }
        return names;
    }

    /** Both drivers close a result by reading it to its end. The pool replaces the connection. */
    @Override
    public void abandonResult(Connection connection) throws SQLException {
        connection.abort(Runnable::run);
    }

    /** The server sends without being asked, so one row at a time costs nothing. MySQL's driver has a code for that. */
    @Override
    public int fetchSize(int rows) {
        return mySqlDriver ? Integer.MIN_VALUE : 1;
    }

    @Override
    public void resizeFetch(ResultSet result, int rows) {}

    @Override
    public void bind(PreparedStatement statement, int index, Column.Kind kind, Value value) throws SQLException {
        if (kind.isTime() && value.text().contains("-00")) {
            // MySQL refuses to compare with a zero date that is given as text.
            statement.setBigDecimal(index, new BigDecimal(value.text().replaceAll("[^\\d.]", "")));
        } else if (kind.isTime()) {
            statement.setString(index, value.text().replace('T', ' ').replace("Z", ""));
        } else {
            super.bind(statement, index, kind, value);
        }
    }

    @Override
    public Column column(Connection connection, ResultSetMetaData columns, int index) throws SQLException {
        Column column = standard(columns, index);
        Column asText = column.selecting("CAST(", " AS CHAR)");
        String type = columns.getColumnTypeName(index).toUpperCase(Locale.ROOT);
        if (type.equals("YEAR")) {
            return column.typed(ColumnType.of(ColumnType.Kind.INT))
                    .selecting("", " + 0")
                    .as(Column.Kind.NUMBER, Column.Reader.ofText(SqlText::number));
        }
        if (type.equals("TIMESTAMP")) {
            return asText.as(
                    Column.Kind.INSTANT, Column.Reader.ofText(text -> JsonString.of(SqlText.time(text) + "Z")));
        }
        if (type.equals("LONGTEXT") && isMariaDbJson(connection, columns, index)) {
            return column.as(Column.Kind.UNORDERED, Column.Reader.ofText(SqlText::json))
                    .typed(null);
        }
        boolean flag = columns.getColumnType(index) == Types.BOOLEAN || columns.getPrecision(index) == 1;
        return switch (columns.getColumnType(index)) {
            case Types.DATE, Types.TIME, Types.TIMESTAMP ->
                asText.as(column.kind(), Column.Reader.ofText(text -> JsonString.of(SqlText.time(text))));
            case Types.BIT, Types.BOOLEAN ->
                column.selecting("", " + 0")
                        .as(Column.Kind.UNORDERED, Column.Reader.ofText(flag ? SqlText::flag : SqlText::number))
                        .typed(flag ? column.type() : ColumnType.of(ColumnType.Kind.BIGINT));
            // The server prints only six digits of a FLOAT, but all of a DOUBLE.
            case Types.REAL ->
                column.selecting("", " + 0e0")
                        .as(
                                Column.Kind.UNORDERED,
                                Column.Reader.ofText(
                                        text -> SqlText.number(Float.toString((float) Double.parseDouble(text)))));
            // An ENUM looks like a CHAR, but sorts by its number and compares by its text.
            case Types.CHAR ->
                isFound(connection, IS_CHAR, columns, index, columns.getColumnName(index))
                        ? column
                        : column.as(Column.Kind.UNORDERED, column.reader());
            // MySQL's driver would reword them, as 0E-10. The sum has no ZEROFILL.
            case Types.DECIMAL, Types.DOUBLE -> column.selecting("CAST(", " + 0 AS CHAR)");
            default -> column;
        };
    }

    /** There JSON is LONGTEXT with a check, which only its own driver reports as JSON. */
    private boolean isMariaDbJson(Connection connection, ResultSetMetaData columns, int index) throws SQLException {
        return mariaDbServer
                && mySqlDriver
                && isFound(
                        connection,
                        HAS_CHECK,
                        columns,
                        index,
                        "json_valid(" + quoted(columns.getColumnName(index)) + ")");
    }

    /** Asks the catalog about the table that a column comes from. */
    private static boolean isFound(
            Connection connection, String question, ResultSetMetaData columns, int index, String detail)
            throws SQLException {
        try (PreparedStatement statement = connection.prepareStatement(question)) {
            statement.setString(1, columns.getCatalogName(index));
            statement.setString(2, columns.getTableName(index));
            statement.setString(3, detail);
            try (ResultSet found = statement.executeQuery()) {
                return found.next();
            }
        }
    }

    private static void set(Connection connection, Session session) throws SQLException {
        try (PreparedStatement statement =
                connection.prepareStatement("SET time_zone = ?, character_set_results = ?, net_write_timeout = ?")) {
            statement.setString(1, session.zone());
            statement.setString(2, session.resultCharacterSet());
            statement.setLong(3, session.writeTimeoutSeconds());
            statement.execute();
        }
    }
}
