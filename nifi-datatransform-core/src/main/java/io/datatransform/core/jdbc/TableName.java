package io.datatransform.core.jdbc;

import io.datatransform.core.jdbc.column.Dialect;
import io.datatransform.core.record.ConfigException;
import io.datatransform.core.record.Setting;
import java.sql.Connection;
import java.sql.DatabaseMetaData;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A table's name as the database spells it.
 *
 * @param parts the table's own name last, after any schema and catalog
 */
record TableName(List<String> parts) {
    /** A name without quotes is taken to the letter if there is such a table, and else as SQL would take it. */
    static TableName resolve(String typed, Connection connection) throws SQLException {
        DatabaseMetaData database = connection.getMetaData();
        List<Name> names = Name.split(typed, '.');
        if (names.isEmpty() || names.size() > 3) {
            throw new ConfigException(Setting.TABLE_NAME
                    + ": write it as table or schema.table, with a name that holds a dot in double quotes.");
        }
        List<String> folded = new ArrayList<>();
        for (Name name : names) {
            folded.add(name.exact() ? name.text() : fold(name.text(), database));
        }
        List<String> literal = names.stream().map(Name::text).toList();
        int last = names.size() - 1;
        for (List<String> qualifiers : List.of(literal.subList(0, last), folded.subList(0, last))) {
            for (String table : List.of(literal.get(last), folded.get(last))) {
                TableName candidate = new TableName(
                        Stream.concat(qualifiers.stream(), Stream.of(table)).toList());
                if (candidate.existsIn(connection, candidate.schema(connection))) {
                    return candidate;
                }
            }
        }
        // It may still be found through a search path or a synonym.
        TableName elsewhere = new TableName(literal);
        return last == 0 && elsewhere.existsIn(connection, null) ? elsewhere : new TableName(folded);
    }

    String table() {
        return parts.get(parts.size() - 1);
    }

    String quoted(Dialect dialect) {
        return parts.stream().map(dialect::quoted).collect(Collectors.joining("."));
    }

    /** In the key's order; empty if there is none. */
    List<String> primaryKey(Connection connection) throws SQLException {
        String schema = existsIn(connection, schema(connection)) ? schema(connection) : null;
        Map<Integer, String> names = new TreeMap<>();
        try (ResultSet key = connection.getMetaData().getPrimaryKeys(catalog(connection), schema, table())) {
            while (key.next()) {
                if (names.put(key.getInt("KEY_SEQ"), key.getString("COLUMN_NAME")) != null) {
                    // Tables of this name in several schemas.
                    return List.of();
                }
            }
        }
        return List.copyOf(names.values());
    }

    /** Whether it is no view, nor a name for something else. */
    boolean isStored(Connection connection) throws SQLException {
        String type = typeIn(connection, schema(connection));
        type = type == null ? typeIn(connection, null) : type;
        return type != null && type.endsWith("TABLE");
    }

    private boolean existsIn(Connection connection, @Nullable String schema) throws SQLException {
        return typeIn(connection, schema) != null;
    }

    private @Nullable String typeIn(Connection connection, @Nullable String schema) throws SQLException {
        DatabaseMetaData database = connection.getMetaData();
        String escape = database.getSearchStringEscape();
        UnaryOperator<String> pattern = name ->
                name.replace(escape, escape + escape).replace("_", escape + "_").replace("%", escape + "%");
        try (ResultSet tables = database.getTables(
                catalog(connection), schema == null ? null : pattern.apply(schema), pattern.apply(table()), null)) {
            return tables.next() ? String.valueOf(tables.getString("TABLE_TYPE")) : null;
        }
    }

    /** What MySQL calls a schema is a catalog to JDBC. */
    private @Nullable String catalog(Connection connection) throws SQLException {
        int position = parts.size() - (connection.getMetaData().supportsSchemasInTableDefinitions() ? 3 : 2);
        return position >= 0 ? parts.get(position) : connection.getCatalog();
    }

    private @Nullable String schema(Connection connection) throws SQLException {
        return parts.size() > 1 ? parts.get(parts.size() - 2) : connection.getSchema();
    }

    private static String fold(String name, DatabaseMetaData database) throws SQLException {
        if (database.storesUpperCaseIdentifiers()) {
            return name.toUpperCase(Locale.ROOT);
        }
        return database.storesLowerCaseIdentifiers() ? name.toLowerCase(Locale.ROOT) : name;
    }
}
