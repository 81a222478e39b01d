package io.datatransform.core.table;

import io.datatransform.core.record.ErrorKind;
import io.datatransform.core.record.Excerpts;
import io.datatransform.core.record.FatalDataException;
import io.datatransform.core.record.JsonObject;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.record.Setting;
import io.datatransform.core.schema.Schemas;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What is remembered of one table. Columns are as {@link Schemas#toJson} gives them.
 *
 * @param described how many of the columns statements have been made for; 0 before the table's creation
 * @param location that of the last statement, or empty
 * @param statements how many have been made
 */
public record Table(
        JsonObject columns,
        JsonObject partitionColumns,
        int described,
        String location,
        long statements,
        PartitionNumbers spelling) {
    public static final Table NEW = new Table(JsonObject.EMPTY, JsonObject.EMPTY, 0, "", 0, PartitionNumbers.BY_TYPE);

    /** @throws FatalDataException if files with these settings would not be found as part of the table */
    public void check(List<JsonString> partitionFields, @Nullable String newLocation) {
        List<JsonString> own = IntStream.range(0, partitionColumns.size())
                .mapToObj(partitionColumns::key)
                .toList();
        if (columns.size() > 0 && !own.equals(partitionFields)) {
            throw new FatalDataException(
                    ErrorKind.SETTINGS,
                    "The table is partitioned by " + own + ", but " + Setting.PARTITION_FIELDS + " is "
                            + partitionFields + ". Set that back, or take a new " + Setting.TABLE_NAME + ".");
        }
        if (described > 0 && !own.isEmpty() && newLocation != null && !location.equals(newLocation)) {
            throw new FatalDataException(
                    ErrorKind.SETTINGS,
                    "The table is at " + Excerpts.shortened(location, 200)
                            + ", and only an unpartitioned table's location may change. Set " + Setting.TABLE_LOCATION
                            + " back, or take a new " + Setting.TABLE_NAME + ".");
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
            return new Table(all, inFolders, described, location, statements, spelling);
        }
        if (described == 0) {
            made.add(ddl.create(layout, newLocation));
        } else {
            if (all.size() > described) {
                made.add(ddl.addColumns(layout.columns().members().subList(described, all.size())));
            }
            if (!location.equals(newLocation)) {
                made.add(ddl.setLocation(newLocation));
            }
        }
        return new Table(all, inFolders, all.size(), newLocation, statements + made.size(), spelling);
    }

    boolean hasColumnsOf(Table other) {
        return columns.toString().equals(other.columns.toString())
                && partitionColumns.toString().equals(other.partitionColumns.toString());
    }
}
