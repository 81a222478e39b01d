package io.datatransform.core.jdbc;

import io.datatransform.core.jdbc.column.Column;
import io.datatransform.core.record.ConfigException;
import io.datatransform.core.record.Excerpts;
import io.datatransform.core.record.Setting;
import java.sql.SQLException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A request, with its names found in the database.
 *
 * @param from the table or subquery, as SQL
 * @param isStored whether it is a table, and no view or query
 * @param all its columns, returned or not
 * @param filter the user's condition, or empty
 * @param keys those beside the cursor, which with it identify one version of a row
 */
record Relation(
        String from,
        boolean isStored,
        List<Column> all,
        String filter,
        List<Column> returned,
        @Nullable Column cursor,
        List<Column> keys) {
    static Relation resolve(Request request, Database database) throws SQLException {
        TableName table = request.table().isBlank() ? null : TableName.resolve(request.table(), database.connection());
        boolean isNamed = table != null && request.customQuery().isBlank();
        String from = table != null && isNamed
                ? table.quoted(database.dialect())
                // The line break ends a comment.
                : "(" + withoutSemicolon(request.customQuery()) + "\n) "
                        + database.dialect().quoted(table == null ? "source" : table.table());
        List<Column> all = database.columnsOf(from, isNamed);
        boolean isStored = table != null && isNamed && table.isStored(database.connection());
        String filter = withoutSemicolon(request.where()).replaceFirst("(?i)^where\\s", "");
        List<Column> returned =
                request.columns().isBlank() || request.columns().strip().equals("*")
                        ? all
                        : named(request.columns(), all, Setting.COLUMNS_TO_RETURN.toString());
        if (request.cursor().isBlank()) {
            return new Relation(from, isStored, all, filter, returned, null, List.of());
        }
        Column cursor = cursor(named(request.cursor(), all, Setting.CURSOR_COLUMN.toString()).stream()
                .map(database.dialect()::asCursor)
                .toList());
        List<Column> keys = request.keys().isBlank()
                ? primaryKey(table, database, all)
                : named(request.keys(), all, Setting.KEY_COLUMNS.toString());
        if (keys.isEmpty()) {
            throw new ConfigException("No primary key was found, and a cursor needs a key to identify rows. Set "
                    + Setting.KEY_COLUMNS + " to columns that identify a row.");
        }
        return new Relation(
                from,
                isStored,
                all,
                filter,
                returned,
                cursor,
                keys.stream().filter(key -> !key.equals(cursor)).toList());
    }

    /** Those of the names that it still has. */
    List<Column> columns(List<String> names) {
        return names.stream()
                .flatMap(name -> all.stream().filter(column -> column.name().equals(name)))
                .toList();
    }

    /** The keys, if they can order the rows that have one cursor value. */
    List<Column> tieBreakers() {
        return keys.stream().anyMatch(key -> key.kind() == Column.Kind.UNORDERED) ? List.of() : keys;
    }

    private static List<Column> named(String typed, List<Column> all, String property) {
        return Name.split(typed, ',').stream()
                .map(name -> name.among(all, property))
                .distinct()
                .toList();
    }

    private static Column cursor(List<Column> named) {
        if (named.size() != 1) {
            throw new ConfigException(Setting.CURSOR_COLUMN
                    + " takes one column. Rows that share its value are identified by " + Setting.KEY_COLUMNS + ".");
        }
        if (named.get(0).kind() == Column.Kind.UNORDERED) {
            throw new ConfigException(Setting.CURSOR_COLUMN + ": the type of "
                    + Excerpts.quoted(named.get(0).name())
                    + " cannot be a cursor. Use an integer, a decimal, a date, a timestamp or a VARCHAR.");
        }
        return named.get(0);
    }

    private static List<Column> primaryKey(@Nullable TableName table, Database database, List<Column> all)
            throws SQLException {
        List<String> names = table == null ? List.of() : table.primaryKey(database.connection());
        List<Column> found = names.stream()
                .flatMap(name -> all.stream().filter(column -> column.name().equals(name)))
                .toList();
        return found.size() == names.size() ? found : List.of();
    }

    private static String withoutSemicolon(String sql) {
        String stripped = sql.strip();
        return stripped.endsWith(";") ? stripped.substring(0, stripped.length() - 1) : stripped;
    }
}
