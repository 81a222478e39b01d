package io.datatransform.core.table;

import io.datatransform.core.format.parquet.Compression;
import io.datatransform.core.path.Path;
import io.datatransform.core.record.ConfigException;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.schema.ColumnNames;
import io.datatransform.core.schema.ColumnTypes;
import io.datatransform.core.schema.DriftRules;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How records become a table's files.
 *
 * @param name null if the table's columns are not remembered
 * @param location null if no statements are wanted
 */
public record TableOptions(
        List<JsonString> partitionFields,
        ColumnTypes declared,
        DriftRules drift,
        Compression compression,
        int maxPartitions,
        @Nullable String name,
        @Nullable String location,
        SqlDialect dialect) {
    /** Users may spell a field as the data does or as the table will. */
    public TableOptions {
        if (drift.renames()) {
            partitionFields = partitionFields.stream()
                    .map(field -> JsonString.of(ColumnNames.field(field.text())))
                    .distinct()
                    .toList();
            declared = declared.respelt(ColumnNames::field);
        }
        if (name != null && location != null) {
            CatalogNames.checkTable(name, dialect);
        }
    }

    /** Names as they are, or paths of one key. */
    public static List<JsonString> partitionFields(String text) {
        List<JsonString> names = text.contains("[") || text.contains("$.")
                ? Path.parseList(text).stream().map(TableOptions::topLevelName).toList()
                : Stream.of(text.split("[,\r\n]"))
                        .map(String::strip)
                        .filter(name -> !name.isEmpty())
                        .map(name -> name.contains(".") ? topLevelName(Path.parse(name)) : JsonString.of(name))
                        .toList();
        if (names.stream()
                        .map(name -> name.text().toLowerCase(Locale.ROOT))
                        .distinct()
                        .count()
                < names.size()) {
            throw new ConfigException("It names a field twice.");
        }
        return names;
    }

    private static JsonString topLevelName(Path path) {
        JsonString name =
                path.segments().size() == 1 && path.isDefinite() ? path.last().name() : null;
        if (name == null) {
            throw new ConfigException(
                    path
                            + " is not a top-level field. Move it to the top first with the flatten or rename step; write a key with a dot as ['a.b'].");
        }
        return name;
    }
}
