package io.datatransform.iceberg.table;

import io.datatransform.core.record.JsonString;
import io.datatransform.core.schema.ColumnNames;
import io.datatransform.core.schema.DriftRules;
import java.util.List;
import org.apache.iceberg.catalog.TableIdentifier;
import org.jspecify.annotations.Nullable;

/**
 * What all contents of one commit have in common.
 *
 * @param keys empty but for Upsert
 * @param set under Replace Partitions, what the parts of one whole have in common, since they must not replace each other
 */
public record WriteOptions(
        TableIdentifier table,
        WriteMode mode,
        List<PartitionRule> partitions,
        List<JsonString> keys,
        @Nullable String set) {
    /** Users may spell a field as the data does or as the table will. */
    public WriteOptions spelt(DriftRules drift) {
        return new WriteOptions(
                table,
                mode,
                partitions.stream()
                        .map(rule -> new PartitionRule(List.of(spelt(rule.path().get(0), drift)), rule.transform()))
                        .toList(),
                keys.stream().map(key -> spelt(key, drift)).distinct().toList(),
                set);
    }

    static JsonString spelt(JsonString key, DriftRules drift) {
        return drift.renames() ? JsonString.of(ColumnNames.start(key.text())) : key;
    }
}
