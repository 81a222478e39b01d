package io.datatransform.iceberg.table;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.iceberg.AppendFiles;
import org.apache.iceberg.DataFile;
import org.apache.iceberg.DeleteFile;
import org.apache.iceberg.ReplacePartitions;
import org.apache.iceberg.RowDelta;
import org.apache.iceberg.Snapshot;
import org.apache.iceberg.SnapshotUpdate;
import org.apache.iceberg.Table;
import org.apache.iceberg.TableMetadata;
import org.apache.iceberg.util.PartitionSet;
import org.jspecify.annotations.Nullable;

/**
 * The files of one batch, and the snapshots that they make.
 *
 * @param deletes null but for Upsert into a table that has rows
 * @param hashes of the loads' ids
 */
record Change(
        WriteOptions options, List<DataFile> data, @Nullable DeleteFile deletes, Set<String> hashes) {
    /** The name in a snapshot's summary for the hash of {@link WriteOptions#set}. */
    private static final String SET = "datatransform.set-id";

    /** @return the id of the last snapshot */
    long stageOn(Staging staged) {
        TableMetadata before = staged.current();
        Table table = staged.table();
        List<DataFile> added = options.mode() == WriteMode.REPLACE_PARTITIONS ? replace(table, before) : data;
        if (deletes != null) {
            RowDelta delta = table.newRowDelta().addDeletes(deletes);
            added.forEach(delta::addRows);
            stage(delta);
        } else if (!added.isEmpty() || staged.current() == before) {
            AppendFiles append = table.newAppend();
            added.forEach(append::appendFile);
            stage(append);
        }
        long snapshot = staged.current().currentSnapshot().snapshotId();
        table.updateProperties()
                .set(LoadIds.OF_TABLE, LoadIds.property(before, snapshot, hashes))
                .commit();
        return snapshot;
    }

    /** @return the files for partitions that earlier parts of the set have replaced already */
    private List<DataFile> replace(Table table, TableMetadata before) {
        Snapshot current = before.currentSnapshot();
        if (current != null
                && before.spec().isPartitioned()
                && current.dataManifests(table.io()).stream()
                        .anyMatch(manifest -> manifest.partitionSpecId() != before.defaultSpecId()
                                && (manifest.hasAddedFiles() || manifest.hasExistingFiles()))) {
            throw Target.refusal(
                    "The table has files from before its partitions were changed, and their rows would not be replaced. Rewrite them first, as with Spark's rewrite_data_files and its option rewrite-all.");
        }
        PartitionSet ofSet = partitionsOfSet(table, before);
        Map<Boolean, List<DataFile>> byKnown = data.stream()
                .collect(Collectors.partitioningBy(file -> ofSet.contains(file.specId(), file.partition())));
        List<DataFile> replacing = requireNonNull(byKnown.get(false));
        if (!replacing.isEmpty()) {
            ReplacePartitions replace = table.newReplacePartitions();
            replacing.forEach(replace::addFile);
            stage(replace);
        }
        return requireNonNull(byKnown.get(true));
    }

    @SuppressWarnings("deprecation") // Its successor reads the same manifests.
    private PartitionSet partitionsOfSet(Table table, TableMetadata before) {
        PartitionSet partitions = PartitionSet.create(before.specsById());
        if (options.set() != null) {
            String hash = LoadIds.hash(options.set());
            for (Snapshot snapshot : LoadIds.history(before)) {
                // Each partition of the set was begun by a replacement.
                if (snapshot.summary() != null
                        && hash.equals(snapshot.summary().get(SET))
                        && "overwrite".equals(snapshot.operation())) {
                    snapshot.addedDataFiles(table.io())
                            .forEach(file -> partitions.add(file.specId(), file.partition()));
                }
            }
        }
        return partitions;
    }

    private void stage(SnapshotUpdate<?> update) {
        update.set(LoadIds.OF_SNAPSHOT, String.join(",", hashes));
        if (options.set() != null) {
            update.set(SET, LoadIds.hash(options.set()));
        }
        update.commit();
    }
}
