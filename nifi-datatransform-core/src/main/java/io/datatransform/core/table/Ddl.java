package io.datatransform.core.table;

import io.datatransform.core.record.ConfigException;
import io.datatransform.core.record.Excerpts;
import io.datatransform.core.schema.ColumnType;
import io.datatransform.core.schema.InferredType;
import io.datatransform.core.schema.Struct;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Athena and Hive statements for one table. Every name and every text in them is quoted. */
public final class Ddl {
    private static final Pattern BARE_VALUE = Pattern.compile("\\d+(\\.\\d+)?|true|false");

    /** Glue adds this many in one call, and so many stay well below Athena's limit of 262,144 bytes for a query. */
    private static final int PARTITIONS_PER_STATEMENT = 100;

    private final String table;
    private final SqlDialect dialect;

    /** @param name as {@code table} or {@code database.table} */
    public Ddl(String name) {
        this(name, SqlDialect.ATHENA);
    }

    Ddl(String name, SqlDialect dialect) {
        this.dialect = dialect;
        String[] parts = name.split("\\.", -1);
        if (parts.length > 2 || Stream.of(parts).anyMatch(String::isBlank)) {
            throw new ConfigException(Excerpts.quoted(name) + " is not a name of the form table or database.table.");
        }
        table = Stream.of(parts).map(Ddl::name).collect(Collectors.joining("."));
    }

    /** A location is a folder, which Athena wants to end in a slash. */
    public static String folder(String location) {
        TableLocation.check(location);
        return location.endsWith("/") ? location : location + "/";
    }

    SqlDialect dialect() {
        return dialect;
    }

    /** Whether a change of the table's columns reaches its partitions, each of which has its own list of them. */
    boolean cascades() {
        return dialect == SqlDialect.HIVE;
    }

    /** @param outdated those of the partitions to drop first, which deletes no file, so that they get the table's columns */
    List<String> addPartitions(
            TableSchema layout, List<Partition> partitions, List<Partition> outdated, String location) {
        List<String> statements = inBatches(
                outdated.stream().map(partition -> spec(layout, partition)).toList(), "DROP IF EXISTS", ",");
        List<String> named = partitions.stream()
                .filter(this::canName)
                .map(partition -> spec(layout, partition) + " LOCATION " + text(location + partition.path() + "/"))
                .toList();
        statements.addAll(inBatches(named, "ADD IF NOT EXISTS", ""));
        if (named.size() < partitions.size()) {
            statements.add("MSCK REPAIR TABLE " + table);
        }
        return statements;
    }

    /** Hive refuses the null partition in a statement, but finds its folder. */
    private boolean canName(Partition partition) {
        return dialect != SqlDialect.HIVE || !partition.values().contains(Partition.DEFAULT);
    }

    private List<String> inBatches(List<String> clauses, String action, String separator) {
        List<String> statements = new ArrayList<>();
        for (int start = 0; start < clauses.size(); start += PARTITIONS_PER_STATEMENT) {
            List<String> batch = clauses.subList(start, Math.min(start + PARTITIONS_PER_STATEMENT, clauses.size()));
            String space = batch.size() == 1 ? " " : "\n  ";
            statements.add("ALTER TABLE " + table + " " + action + space + String.join(separator + space, batch));
        }
        return statements;
    }

    private static String spec(TableSchema layout, Partition partition) {
        return IntStream.range(0, partition.names().size())
                .mapToObj(i -> name(partition.names().get(i).text()) + " = "
                        + value(
                                partition.values().get(i),
                                layout.partitionColumns().get(partition.names().get(i))))
                .collect(Collectors.joining(", ", "PARTITION (", ")"));
    }

    String create(TableSchema layout, String location) {
        List<Struct.Member> partitionColumns = layout.partitionColumns().members();
        return "CREATE EXTERNAL TABLE IF NOT EXISTS " + table + " "
                + columns(layout.columns().members())
                + (partitionColumns.isEmpty() ? "" : "\nPARTITIONED BY " + columns(partitionColumns))
                + "\nSTORED AS PARQUET\nLOCATION " + text(location);
    }

    String addColumns(TableSchema layout, List<Struct.Member> added) {
        return "ALTER TABLE " + table + " ADD COLUMNS " + columns(added) + cascade(layout);
    }

    /** Neither dialect can add one field to a struct, so the column gets its whole type again. */
    String changeColumn(TableSchema layout, Struct.Member column) {
        String name = name(column.name().text());
        return "ALTER TABLE " + table + " CHANGE COLUMN " + name + " " + name + " " + type(column.shape())
                + cascade(layout);
    }

    /** Hive refuses it for a table without partitions. */
    private String cascade(TableSchema layout) {
        return cascades() && !layout.partitionColumns().members().isEmpty() ? " CASCADE" : "";
    }

    String setLocation(String location) {
        return "ALTER TABLE " + table + " SET LOCATION " + text(location);
    }

    private static String columns(List<Struct.Member> columns) {
        return columns.stream()
                .map(column -> name(column.name().text()) + " " + type(column.shape()))
                .collect(Collectors.joining(",\n  ", "(\n  ", "\n)"));
    }

    static String type(InferredType schema) {
        if (schema instanceof Struct struct) {
            return struct.members().stream()
                    .map(member -> name(member.name().text()) + ":" + type(member.shape()))
                    .collect(Collectors.joining(",", "struct<", ">"));
        }
        if (schema instanceof InferredType.MapOf map) {
            return "map<string," + type(map.value()) + ">";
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
