package io.datatransform.core.table;

import io.datatransform.core.record.ErrorKind;
import io.datatransform.core.record.Excerpts;
import io.datatransform.core.record.FatalDataException;
import io.datatransform.core.record.JsonObject;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.record.Location;
import io.datatransform.core.record.Setting;
import io.datatransform.core.schema.Schemas;
import io.datatransform.core.schema.Struct;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What is remembered of one table. Columns are as {@link Schemas#toJson} gives them.
 *
 * @param described how many of the columns statements have been made for; 0 before the table's creation
 * @param grown the positions of those of them whose structs have gained fields since
 * @param location that of the last statement, or empty
 * @param statements how many have been made
 */
public record Table(
        JsonObject columns,
        JsonObject partitionColumns,
        int described,
        List<Integer> grown,
        String location,
        long statements,
        PartitionNumbers spelling) {
    public static final Table NEW = of(JsonObject.EMPTY);

    /** A table that has these columns, and for which no statements are made. */
    static Table of(JsonObject columns) {
        return new Table(columns, JsonObject.EMPTY, 0, List.of(), "", 0, PartitionNumbers.BY_TYPE);
    }

    /** @throws FatalDataException if files with these settings would not be found as part of the table */
    public void check(List<JsonString> partitionFields, @Nullable String newLocation) {
        List<JsonString> own = IntStream.range(0, partitionColumns.size())
                .mapToObj(partitionColumns::key)
                .toList();
        if (columns.size() > 0 && !own.equals(partitionFields)) {
            throw new FatalDataException(
                    ErrorKind.SETTINGS,
                    "The table is partitioned by " + own + ", but " + Setting.PARTITION_FIELDS + " is "
                            + partitionFields + ". Set that back, or use a new " + Setting.TABLE_NAME + ".");
        }
        if (described > 0 && !own.isEmpty() && newLocation != null && !location.equals(newLocation)) {
            throw new FatalDataException(
                    ErrorKind.SETTINGS,
                    "The table is at " + Excerpts.shortened(location, 200)
                            + ", and only an unpartitioned table's location may change. Set " + Setting.TABLE_LOCATION
                            + " back, or use a new " + Setting.TABLE_NAME + ".");
        }
    }

    /**
     * @param newLocation null if no statements are wanted
     * @param made receives the statements that bring the table up to date
     */
    Table evolve(TableSchema layout, Ddl ddl, @Nullable String newLocation, List<String> made) {
        JsonObject all = (JsonObject) Schemas.toJson(layout.columns());
        JsonObject inFolders = (JsonObject) Schemas.toJson(layout.partitionColumns());
        if (newLocation == null) {
            return new Table(all, inFolders, described, grownIn(layout), location, statements, spelling);
        }
        List<Struct.Member> members = layout.columns().members();
        List<Struct.Member> added = members.subList(described, members.size());
        // Records were checked as they came, but these may be declared, or from a time without a location.
        added.forEach(column -> checkNames(column, ddl));
        if (described == 0) {
            layout.partitionColumns().members().forEach(column -> checkNames(column, ddl));
            made.add(ddl.create(layout, newLocation));
        } else {
            grownIn(layout).forEach(position -> made.add(ddl.changeColumn(layout, members.get(position))));
            if (!added.isEmpty()) {
                made.add(ddl.addColumns(layout, added));
            }
            if (!location.equals(newLocation)) {
                made.add(ddl.setLocation(newLocation));
            }
        }
        return new Table(all, inFolders, all.size(), List.of(), newLocation, statements + made.size(), spelling);
    }

    /** The positions of the columns that the catalog has with fewer fields than the layout. */
    List<Integer> grownIn(TableSchema layout) {
        return IntStream.range(0, described)
                .filter(i -> grown.contains(i)
                        || !Schemas.toJson(layout.columns().typeAt(i))
                                .toString()
                                .equals(columns.value(i).toString()))
                .boxed()
                .toList();
    }

    private static void checkNames(Struct.Member column, Ddl ddl) {
        CatalogNames.checkMember(null, column, Location.ROOT, ddl.dialect());
    }

    /** Whether the layout, inferred from the basis, still holds: no other task has grown the table in another way. */
    boolean accepts(Table basis, TableSchema layout) {
        return hasColumnsOf(basis) || hasColumnsOf(layout);
    }

    private boolean hasColumnsOf(TableSchema layout) {
        return columns.toString().equals(Schemas.toJson(layout.columns()).toString())
                && partitionColumns
                        .toString()
                        .equals(Schemas.toJson(layout.partitionColumns()).toString());
    }

    private boolean hasColumnsOf(Table other) {
        return columns.toString().equals(other.columns.toString())
                && partitionColumns.toString().equals(other.partitionColumns.toString());
    }
}
