package io.datatransform.core.jdbc.column;

import io.datatransform.core.record.JsonLiteral;
import io.datatransform.core.record.JsonNumber;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.record.Value;
import io.datatransform.core.schema.ColumnType;
import io.datatransform.core.schema.ColumnTypes;
import java.math.BigDecimal;
import java.sql.Connection;
import java.sql.DatabaseMetaData;
import java.sql.PreparedStatement;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** SQLite, where any column can hold any kind of value. So the value decides how it is read, not the declared type. */
final class SqliteDialect extends Dialect {
    private static final Pattern PLAIN_TIME = Pattern.compile("\\d{4}-\\d\\d-\\d\\d[ T]\\d\\d:\\d\\d:\\d\\d(\\.\\d+)?");
    private static final Pattern SPACE_BEFORE_TIME = Pattern.compile("^(\\d{4}-\\d\\d-\\d\\d) (?=\\d\\d:\\d\\d)");
    private static final String ISO = "strftime('%Y-%m-%dT%H:%M:%f', ";

    /** A BLOB has none, since it may hold text that looks like Base64. A DECIMAL is stored as a double. */
    private static final Map<String, ColumnType> TYPES = new ColumnTypes("""
        INT: bigint, INTEGER: bigint, BIGINT: bigint, REAL: double, FLOAT: double, DOUBLE: double, DECIMAL: double
        TEXT: string, CHAR: string, VARCHAR: string, BOOLEAN: boolean, DATE: date, DATETIME: timestamp, TIMESTAMP: timestamp
        """)
            .entries().stream().collect(Collectors.toMap(ColumnTypes.Entry::name, ColumnTypes.Entry::type));

    SqliteDialect(DatabaseMetaData database) throws SQLException {
        super(database);
    }

    @Override
    public Column column(Connection connection, ResultSetMetaData columns, int index) throws SQLException {
        String type = columns.getColumnTypeName(index).toUpperCase(Locale.ROOT);
        Column column = standard(columns, index).typed(TYPES.get(type));
        if (type.startsWith("DATE") || type.startsWith("TIMESTAMP")) {
            // What is read is not what is stored, so it must be normalised on both sides before it is compared.
            return column.as(Column.Kind.UNORDERED, reader(SqliteDialect::time, SqlText::number))
                    .comparedWith(ISO + "?)");
        }
        if (type.equals("JSON")) {
            return column.as(Column.Kind.UNORDERED, reader(SqlText::json, SqlText::number));
        }
        if (type.startsWith("BOOL")) {
            return column.as(Column.Kind.UNORDERED, reader(JsonString::of, SqlText::flag));
        }
        Column.Kind kind = type.contains("BLOB") || type.contains("BINARY")
                ? Column.Kind.UNORDERED
                : type.contains("CHAR") || type.contains("TEXT") || type.equals("UUID")
                        ? Column.Kind.TEXT
                        : Column.Kind.NUMBER;
        return column.as(kind, reader(JsonString::of, SqlText::number));
    }

    /**
     * A time may be stored as text with a space or a T, as a Julian day, or as seconds or milliseconds since 1970. One
     * that is none of these counts as null, so it is delivered and hides no other row.
     */
    @Override
    public Column asCursor(Column column) {
        if (!column.placeholder().startsWith(ISO)) {
            return column;
        }
        String stored = column.quoted();
        String normal = "(CASE WHEN typeof(" + stored + ") = 'text' OR " + stored + " BETWEEN 1721060 AND 5373484 THEN "
                + ISO + stored + ") WHEN abs(" + stored + ") < 1e11 THEN " + ISO + stored + ", 'unixepoch') ELSE "
                + ISO + stored + " / 1000.0, 'unixepoch') END)";
        return new Column(
                column.name(),
                normal,
                normal,
                column.placeholder(),
                column.maxBytes(),
                Column.Kind.TIMESTAMP,
                Column.Reader.ofText(JsonString::of),
                column.type());
    }

    /** The driver binds a BigDecimal as text, which sorts after every number. */
    @Override
    public void bind(PreparedStatement statement, int index, Column.Kind kind, Value value) throws SQLException {
        if (!(value instanceof JsonNumber)) {
            statement.setString(index, value.text());
            return;
        }
        BigDecimal number = new BigDecimal(value.text());
        if (number.compareTo(BigDecimal.valueOf(number.longValue())) == 0) {
            statement.setLong(index, number.longValue());
        } else {
            statement.setDouble(index, number.doubleValue());
        }
    }

    private static Column.Reader reader(Function<String, Value> ofText, Function<String, Value> ofNumber) {
        return (row, index) -> {
            Object value = row.getObject(index);
            if (value instanceof byte[] bytes) {
                return SqlText.binary(bytes);
            }
            return value == null
                    ? JsonLiteral.NULL
                    : (value instanceof Number ? ofNumber : ofText).apply(value.toString());
        };
    }

    private static Value time(String text) {
        return JsonString.of(
                PLAIN_TIME.matcher(text).matches()
                        ? SqlText.time(text)
                        : SPACE_BEFORE_TIME.matcher(text).replaceFirst("$1T"));
    }
}
