package io.datatransform.core.jdbc.column;

import io.datatransform.core.record.JsonArray;
import io.datatransform.core.record.JsonLiteral;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.record.Value;
import io.datatransform.core.schema.ColumnType;
import java.sql.Connection;
import java.sql.DatabaseMetaData;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Statement;
import java.sql.Types;
import java.time.LocalTime;
import java.time.format.DateTimeFormatter;
import java.util.HexFormat;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The driver switches to a binary format once a statement has run five times, and then words values otherwise. So the
 * server makes the text of all but the plainest types.
 */
final class PostgresDialect extends Dialect {
    private static final String UTC_OFFSET = "+00";
    private static final String BEFORE_CHRIST = " BC";
    /** The driver names a type with its schema, both in quotes, unless that is on the search path. */
    private static final String ELEMENT_TYPE = """
            WITH RECURSIVE chain AS (
                SELECT e.typname, e.typbasetype FROM pg_type a JOIN pg_type e ON e.oid = a.typelem JOIN pg_namespace n ON n.oid = a.typnamespace
                WHERE '"' || n.nspname || '"."' || a.typname || '"' = ? OR a.typname = ? AND pg_type_is_visible(a.oid)
                UNION ALL SELECT t.typname, t.typbasetype FROM pg_type t JOIN chain ON t.oid = chain.typbasetype)
            SELECT typname FROM chain WHERE typbasetype = 0""";

    PostgresDialect(DatabaseMetaData database) throws SQLException {
        super(database);
    }

    /** The driver has set the JVM's zone, and the server may have other formats, some of which round. */
    @Override
    public void begin(Connection connection) throws SQLException {
        try (Statement statement = connection.createStatement()) {
            statement.execute(
                    "SET LOCAL TIME ZONE 'UTC'; SET LOCAL intervalstyle = iso_8601; SET LOCAL bytea_output = hex;"
                            + " SET LOCAL extra_float_digits = 3");
        }
    }

    /** Text without a type takes that of the column that it is compared with. */
    @Override
    public void bind(PreparedStatement statement, int index, Column.Kind kind, Value value) throws SQLException {
        String text = value.text();
        statement.setObject(index, kind.isTime() ? withServersYear(text) : text, Types.OTHER);
    }

    @Override
    public Column column(Connection connection, ResultSetMetaData columns, int index) throws SQLException {
        String type = columns.getColumnTypeName(index);
        Column column = withOwnType(standard(columns, index), type, columns.getPrecision(index));
        if (columns.getColumnType(index) == Types.ARRAY) {
            String elementType = elementType(connection, type);
            Function<String, Value> element = conversion(elementType);
            if (element == null) {
                return column.selecting("to_json(", ")").as(Column.Kind.UNORDERED, Column.Reader.ofText(SqlText::json));
            }
            return column.selecting("to_json(", elementType.equals("money") ? "::numeric[]::text[])" : "::text[])")
                    .as(Column.Kind.UNORDERED, Column.Reader.ofText(text -> elements(SqlText.json(text), element)));
        }
        // The cast to text would give every address a mask.
        if (type.equals("inet") || type.equals("bit") && columns.getPrecision(index) == 1) {
            return column;
        }
        return switch (columns.getColumnType(index)) {
            case Types.SMALLINT, Types.INTEGER, Types.BIGINT, Types.CHAR, Types.VARCHAR, Types.BINARY -> column;
            default ->
                column.selecting("", type.equals("money") ? "::numeric::text" : "::text")
                        .as(
                                type.equals("timestamptz") ? Column.Kind.INSTANT : column.kind(),
                                Column.Reader.ofText(Objects.requireNonNullElse(conversion(type), JsonString::of)));
        };
    }

    /** The driver calls money a double, and a string of bits a boolean. */
    private static Column withOwnType(Column column, String type, int precision) {
        if (type.equals("money")) {
            return column.typed(ColumnType.decimal(19, 2));
        }
        return type.equals("bit") && precision != 1 ? column.typed(ColumnType.STRING) : column;
    }

    /** The driver looks through a column's domain, but not through that of an array's elements. */
    private static String elementType(Connection connection, String arrayType) throws SQLException {
        try (PreparedStatement statement = connection.prepareStatement(ELEMENT_TYPE)) {
            statement.setString(1, arrayType);
            statement.setString(2, arrayType);
            try (ResultSet found = statement.executeQuery()) {
                return found.next() ? found.getString(1) : arrayType.substring(1);
            }
        }
    }

    /** @return null if the server's text is kept */
    private static @Nullable Function<String, Value> conversion(String type) {
        return switch (type) {
            case "int2", "int4", "int8", "oid", "numeric", "float4", "float8", "money" -> SqlText::number;
            case "bool" -> text -> JsonLiteral.of(text.equals("true"));
            case "json", "jsonb" -> SqlText::json;
            case "bytea" -> text -> SqlText.binary(HexFormat.of().parseHex(text, "\\x".length(), text.length()));
            case "date", "timestamp", "timestamptz" -> PostgresDialect::dateAndTime;
            case "timetz" -> PostgresDialect::timeInUtc;
            default -> null;
        };
    }

    private static Value elements(Value texts, Function<String, Value> conversion) {
        if (texts instanceof JsonArray array) {
            return array.mapElements(i -> elements(array.get(i), conversion));
        }
        return texts.isNull() ? texts : conversion.apply(texts.text());
    }

    /** The words "infinity" and "-infinity" stay as they are. */
    private static Value dateAndTime(String text) {
        String iso = text;
        int yearEnd = text.indexOf('-', 1);
        if (text.endsWith(BEFORE_CHRIST)) {
            // ISO 8601 has a year 0, which is 1 BC.
            int year = Integer.parseInt(text, 0, yearEnd, 10) - 1;
            iso = String.format(Locale.ROOT, year == 0 ? "%04d" : "-%04d", year)
                    + text.substring(yearEnd, text.length() - BEFORE_CHRIST.length());
        } else if (yearEnd > 4) {
            iso = "+" + text;
        }
        iso = iso.replace(' ', 'T');
        return JsonString.of(
                iso.endsWith(UTC_OFFSET) ? iso.substring(0, iso.length() - UTC_OFFSET.length()) + "Z" : iso);
    }

    /** Undoes what {@link #dateAndTime} does to a year that is not from 1 to 9999. */
    private static String withServersYear(String iso) {
        int yearEnd = iso.indexOf('-', 1);
        if (yearEnd < 0) {
            return iso;
        }
        int year = Integer.parseInt(iso, 0, yearEnd, 10);
        return String.format(Locale.ROOT, "%04d", year > 0 ? year : 1 - year)
                + iso.substring(yearEnd)
                + (year > 0 ? "" : BEFORE_CHRIST);
    }

    private static Value timeInUtc(String text) {
        int sign = Math.max(text.indexOf('+'), text.indexOf('-'));
        // The server has a time 24:00:00, and offsets beyond those that java.time takes.
        LocalTime time = LocalTime.parse(text.substring(0, sign).replaceFirst("^24", "00"));
        String[] offset = (text.substring(sign + 1) + ":0:0").split(":");
        long seconds = Long.parseLong(offset[0]) * 3600 + Long.parseLong(offset[1]) * 60 + Long.parseLong(offset[2]);
        return JsonString.of(DateTimeFormatter.ISO_LOCAL_TIME.format(
                        time.minusSeconds(text.charAt(sign) == '+' ? seconds : -seconds))
                + "Z");
    }
}
