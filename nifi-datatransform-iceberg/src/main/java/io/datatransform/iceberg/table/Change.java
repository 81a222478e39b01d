package io.datatransform.iceberg.table;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.apache.iceberg.AppendFiles;
import org.apache.iceberg.DataFile;
import org.apache.iceberg.DeleteFile;
import org.apache.iceberg.ReplacePartitions;
import org.apache.iceberg.RowDelta;
import org.apache.iceberg.Snapshot;
import org.apache.iceberg.SnapshotSummary;
import org.apache.iceberg.SnapshotUpdate;
import org.apache.iceberg.Table;
import org.apache.iceberg.TableMetadata;
import org.apache.iceberg.util.PartitionMap;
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
    long stageOn(Staging staged, Consumer<String> warnings) {
        TableMetadata before = staged.current();
        Table table = staged.table();
        List<DataFile> added = options.mode() == WriteMode.REPLACE_PARTITIONS ? replace(table, before, warnings) : data;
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
    private List<DataFile> replace(Table table, TableMetadata before, Consumer<String> warnings) {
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
            // The first part of a set is expected to be smaller than the whole that it replaces.
            if (options.set() == null) {
                shrinkage(table, before).ifPresent(warnings);
            }
        }
        return requireNonNull(byKnown.get(true));
    }

    /** @throws io.datatransform.core.record.FatalDataException if a later run has replaced one that this part has rows for */
    @SuppressWarnings("deprecation") // Its successor reads the same manifests.
    private PartitionSet partitionsOfSet(Table table, TableMetadata before) {
        PartitionSet partitions = PartitionSet.create(before.specsById());
        if (options.set() != null) {
            String hash = LoadIds.hash(options.set());
            PartitionSet lost = PartitionSet.create(before.specsById());
            for (Snapshot snapshot : replacements(before)) {
                if (hash.equals(snapshot.summary().get(SET))) {
                    snapshot.addedDataFiles(table.io())
                            .forEach(file -> partitions.add(file.specId(), file.partition()));
                } else if (!partitions.isEmpty()) {
                    for (DataFile file : snapshot.addedDataFiles(table.io())) {
                        if (partitions.contains(file.specId(), file.partition())) {
                            lost.add(file.specId(), file.partition());
                        }
                    }
                }
            }
            if (data.stream().anyMatch(file -> lost.contains(file.specId(), file.partition()))) {
                throw Target.refusal(
                        "Another input has replaced a partition since the earlier parts with this fragment.identifier were written, and this part would mix the two. Drop it if the other is newer, or send all parts again with a new fragment.identifier.");
            }
        }
        return partitions;
    }

    /** Those of Replace Partitions, oldest first. Each partition of a set was begun by one. */
    private static List<Snapshot> replacements(TableMetadata table) {
        List<Snapshot> replacements = new ArrayList<>(LoadIds.history(table));
        replacements.removeIf(snapshot -> snapshot.summary() == null
                || !snapshot.summary().containsKey(LoadIds.OF_SNAPSHOT)
                || !Boolean.parseBoolean(snapshot.summary().get(SnapshotSummary.REPLACE_PARTITIONS_PROP)));
        Collections.reverse(replacements);
        return replacements;
    }

    /** A few late rows in the next day's file replace a whole day, and that must not pass unseen. */
    @SuppressWarnings("deprecation") // Its successor reads the same manifests.
    private Optional<String> shrinkage(Table table, TableMetadata before) {
        Snapshot replacement = table.currentSnapshot();
        PartitionMap<Long> lost = PartitionMap.create(before.specsById());
        for (DataFile file : replacement.removedDataFiles(table.io())) {
            lost.put(
                    file.specId(),
                    file.partition(),
                    file.recordCount() + requireNonNullElse(lost.get(file.specId(), file.partition()), 0L));
        }
        long had = 0;
        long has = 0;
        for (DataFile file : data) {
            long removed = requireNonNullElse(lost.get(file.specId(), file.partition()), 0L);
            if (removed > file.recordCount()) {
                had += removed;
                has += file.recordCount();
            }
        }
        return had == 0
                ? Optional.empty()
                : Optional.of("Partitions that had " + had + " rows were replaced by only " + has
                        + ". If the input was not all of their rows, roll the table back to snapshot "
                        + replacement.parentId()
                        + ". Then use Append or Upsert, or give the parts of one load the same fragment.identifier.");
    }

    private void stage(SnapshotUpdate<?> update) {
        update.set(LoadIds.OF_SNAPSHOT, String.join(",", hashes));
        if (options.set() != null) {
            update.set(SET, LoadIds.hash(options.set()));
        }
        update.commit();
    }
}
