package io.datatransform.core.jdbc.column;

import io.datatransform.core.record.JsonArray;
import io.datatransform.core.record.JsonLiteral;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.record.Value;
import java.math.BigDecimal;
import java.sql.Array;
import java.sql.Connection;
import java.sql.DatabaseMetaData;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Types;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.OffsetTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.temporal.TemporalAccessor;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;

/** What JDBC promises of any database. Subclasses put right what their drivers do otherwise. */
public class Dialect {
    private static final Set<Integer> UNBOUNDED =
            Set.of(Types.ARRAY, Types.BLOB, Types.CLOB, Types.NCLOB, Types.SQLXML);

    private final String quote;

    Dialect(DatabaseMetaData database) throws SQLException {
        quote = database.getIdentifierQuoteString().strip();
    }

    public static Dialect of(DatabaseMetaData database) throws SQLException {
        return switch (database.getDatabaseProductName()) {
            case "PostgreSQL" -> new PostgresDialect(database);
            case "MySQL", "MariaDB" -> new MySqlDialect(database);
            case "SQLite" -> new SqliteDialect(database);
            case "Microsoft SQL Server" -> new SqlServerDialect(database);
            case "Oracle" -> new OracleDialect(database);
            default -> new Dialect(database);
        };
    }

    public final String quoted(String name) {
        return quote + name.replace(quote, quote + quote) + quote;
    }

    /** Prepares the transaction of one query. */
    public void begin(Connection connection) throws SQLException {}

    /** Leaves the connection as its pool gave it. */
    public void restore(Connection connection) throws SQLException {}

    /** Keeps the rows that have not been read from being fetched. It may close the connection. */
    public void abandonResult(Connection connection) throws SQLException {}

    /** What makes the driver hold about that many rows at a time. */
    public int fetchSize(int rows) {
        return rows;
    }

    /** Sets the size of the next fetch. */
    public void resizeFetch(ResultSet result, int rows) throws SQLException {
        result.setFetchSize(rows);
    }

    /** The names of the columns of a table or view that {@code SELECT *} leaves out. */
    public List<String> invisibleColumns(Connection connection, String table) throws SQLException {
        return List.of();
    }

    /** The column in the form in which it is sorted and compared as a cursor. */
    public Column asCursor(Column column) {
        return column;
    }

    /** The column's code among {@link Types}, for which some drivers have one of their own. */
    int standardType(int code) {
        return code;
    }

    /** @param value as this dialect's reader gave it */
    public void bind(PreparedStatement statement, int index, Column.Kind kind, Value value) throws SQLException {
        String text = value.text();
        switch (kind) {
            case NUMBER -> statement.setBigDecimal(index, new BigDecimal(text));
            case DATE -> statement.setObject(index, LocalDate.parse(text));
            case TIMESTAMP -> statement.setObject(index, LocalDateTime.parse(text));
            case INSTANT -> statement.setObject(index, OffsetDateTime.parse(text));
            case TEXT, UNORDERED -> statement.setString(index, text);
        }
    }

    public Column column(Connection connection, ResultSetMetaData columns, int index) throws SQLException {
        return standard(columns, index);
    }

    final Column standard(ResultSetMetaData columns, int index) throws SQLException {
        String name = columns.getColumnLabel(index);
        Column text = new Column(
                name,
                quoted(name),
                quoted(name),
                "?",
                maxBytes(columns, index),
                Column.Kind.UNORDERED,
                Column.Reader.ofText(JsonString::of),
                SqlTypes.of(standardType(columns.getColumnType(index)), columns, index));
        String typeName = columns.getColumnTypeName(index);
        if (typeName.equalsIgnoreCase("json")) {
            return text.as(Column.Kind.UNORDERED, Column.Reader.ofText(SqlText::json));
        }
        if (typeName.equalsIgnoreCase("uuid")) {
            return text.as(Column.Kind.TEXT, text.reader());
        }
        return switch (standardType(columns.getColumnType(index))) {
            case Types.TINYINT, Types.SMALLINT, Types.INTEGER, Types.BIGINT, Types.NUMERIC, Types.DECIMAL ->
                text.as(Column.Kind.NUMBER, Column.Reader.ofText(SqlText::number));
            case Types.REAL, Types.FLOAT, Types.DOUBLE ->
                text.as(Column.Kind.UNORDERED, Column.Reader.ofText(SqlText::number));
            case Types.CHAR, Types.VARCHAR, Types.NCHAR, Types.NVARCHAR -> text.as(Column.Kind.TEXT, text.reader());
            case Types.BOOLEAN, Types.BIT -> text.as(Column.Kind.UNORDERED, Dialect::truth);
            case Types.BINARY, Types.VARBINARY, Types.LONGVARBINARY, Types.BLOB, Types.JAVA_OBJECT ->
                text.as(Column.Kind.UNORDERED, Dialect::binary);
            case Types.DATE ->
                text.as(Column.Kind.DATE, time(LocalDate.class, DateTimeFormatter.ISO_LOCAL_DATE, date -> date));
            case Types.TIME ->
                text.as(Column.Kind.UNORDERED, time(LocalTime.class, DateTimeFormatter.ISO_LOCAL_TIME, time -> time));
            case Types.TIMESTAMP ->
                text.as(
                        Column.Kind.TIMESTAMP,
                        time(LocalDateTime.class, DateTimeFormatter.ISO_LOCAL_DATE_TIME, time -> time));
            case Types.TIME_WITH_TIMEZONE ->
                text.as(
                        Column.Kind.UNORDERED,
                        time(
                                OffsetTime.class,
                                DateTimeFormatter.ISO_OFFSET_TIME,
                                time -> time.withOffsetSameInstant(ZoneOffset.UTC)));
            case Types.TIMESTAMP_WITH_TIMEZONE ->
                text.as(
                        Column.Kind.INSTANT,
                        time(
                                OffsetDateTime.class,
                                DateTimeFormatter.ISO_OFFSET_DATE_TIME,
                                time -> time.withOffsetSameInstant(ZoneOffset.UTC)));
            case Types.ARRAY -> text.as(Column.Kind.UNORDERED, this::array);
            default -> text;
        };
    }

    /** Drivers give 0 for no limit, and for an array the size of one element. A character takes up to four bytes. */
    private static long maxBytes(ResultSetMetaData columns, int index) throws SQLException {
        int characters = columns.getColumnDisplaySize(index);
        return characters <= 0 || UNBOUNDED.contains(columns.getColumnType(index))
                ? Integer.MAX_VALUE
                : 4L * characters;
    }

    private static Value truth(ResultSet row, int index) throws SQLException {
        boolean truth = row.getBoolean(index);
        return row.wasNull() ? JsonLiteral.NULL : JsonLiteral.of(truth);
    }

    private static Value binary(ResultSet row, int index) throws SQLException {
        byte[] bytes = row.getBytes(index);
        return bytes == null ? JsonLiteral.NULL : SqlText.binary(bytes);
    }

    private static <T extends TemporalAccessor> Column.Reader time(
            Class<T> type, DateTimeFormatter format, UnaryOperator<T> toUtc) {
        return (row, index) -> {
            T time = row.getObject(index, type);
            return time == null ? JsonLiteral.NULL : JsonString.of(format.format(toUtc.apply(time)));
        };
    }

    private Value array(ResultSet row, int index) throws SQLException {
        Array array = row.getArray(index);
        if (array == null) {
            return JsonLiteral.NULL;
        }
        // Each element is a row of its position and its value.
        try (ResultSet elements = array.getResultSet()) {
            Column.Reader reader = standard(elements.getMetaData(), 2).reader();
            List<Value> values = new ArrayList<>();
            while (elements.next()) {
                values.add(reader.read(elements, 2));
            }
            return JsonArray.of(values);
        }
    }
}
