package io.datatransform.core.table;

import io.datatransform.core.record.ConfigException;
import io.datatransform.core.record.Excerpts;
import io.datatransform.core.schema.ColumnType;
import io.datatransform.core.schema.InferredType;
import io.datatransform.core.schema.Struct;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Athena and Hive statements for one table. Every name and every text in them is quoted. */
public final class Ddl {
    private static final Pattern BARE_VALUE = Pattern.compile("\\d+(\\.\\d+)?|true|false");

    private final String table;

    /** @param name as {@code table} or {@code database.table} */
    public Ddl(String name) {
        String[] parts = name.split("\\.", -1);
        if (parts.length > 2 || Stream.of(parts).anyMatch(String::isBlank)) {
            throw new ConfigException(Excerpts.quoted(name) + " is not a name of the form table or database.table.");
        }
        table = Stream.of(parts).map(Ddl::name).collect(Collectors.joining("."));
    }

    /** A location is a folder, which Athena wants to end in a slash. */
    public static String folder(String location) {
        return location.endsWith("/") ? location : location + "/";
    }

    public String addPartition(TableSchema layout, Partition partition, String location) {
        return IntStream.range(0, partition.names().size())
                .mapToObj(i -> name(partition.names().get(i).text()) + " = "
                        + value(
                                partition.values().get(i),
                                layout.partitionColumns().get(partition.names().get(i))))
                .collect(Collectors.joining(
                        ", ",
                        "ALTER TABLE " + table + " ADD IF NOT EXISTS PARTITION (",
                        ") LOCATION " + text(location + partition.path() + "/")));
    }

    String create(TableSchema layout, String location) {
        List<Struct.Member> partitionColumns = layout.partitionColumns().members();
        return "CREATE EXTERNAL TABLE IF NOT EXISTS " + table + " "
                + columns(layout.columns().members())
                + (partitionColumns.isEmpty() ? "" : "\nPARTITIONED BY " + columns(partitionColumns))
                + "\nSTORED AS PARQUET\nLOCATION " + text(location);
    }

    String addColumns(List<Struct.Member> added) {
        return "ALTER TABLE " + table + " ADD COLUMNS " + columns(added);
    }

    String setLocation(String location) {
        return "ALTER TABLE " + table + " SET LOCATION " + text(location);
    }

    private static String columns(List<Struct.Member> columns) {
        return columns.stream()
                .map(column -> name(column.name().text()) + " " + type(column.shape()))
                .collect(Collectors.joining(",\n  ", "(\n  ", "\n)"));
    }

    private static String type(InferredType schema) {
        if (schema instanceof Struct struct) {
            return struct.members().stream()
                    .map(member -> name(member.name().text()) + ":" + type(member.shape()))
                    .collect(Collectors.joining(",", "struct<", ">"));
        }
        return schema instanceof InferredType.ListOf list
                ? "array<" + type(list.element()) + ">"
                : ((InferredType.Scalar) schema).type().toString();
    }

    /**
     * Athena's manual wants quotes only round the value of a string column. But Hive's grammar has no bare form for a
     * date, a time, a negative number or the null partition, so those stay in quotes.
     */
    private static String value(String value, @Nullable InferredType shape) {
        boolean isText =
                shape instanceof InferredType.Scalar scalar && scalar.type().kind() == ColumnType.Kind.STRING;
        return !isText && BARE_VALUE.matcher(value).matches() ? value : text(value);
    }

    private static String name(String name) {
        return "`" + name.replace("`", "``") + "`";
    }

    /** Hive's DDL escapes with a backslash; to it two quotes are two strings. */
    private static String text(String text) {
        return "'"
                + text.replace("\\", "\\\\")
                        .replace("'", "\\'")
                        .replace("\n", "\\n")
                        .replace("\r", "\\r") + "'";
    }
}
