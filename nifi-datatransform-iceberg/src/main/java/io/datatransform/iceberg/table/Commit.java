package io.datatransform.iceberg.table;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.iceberg.Schema;
import org.apache.iceberg.TableMetadata;
import org.apache.iceberg.TableOperations;
import org.apache.iceberg.exceptions.CleanableFailure;
import org.apache.iceberg.exceptions.CommitFailedException;
import org.apache.iceberg.exceptions.CommitStateUnknownException;

/** Makes a change real, on the very state of the table that it was checked against. */
final class Commit {
    private static final int ATTEMPTS = 20;
    private static final int WAIT_STEP_MILLIS = 50;

    /** Tasks of one JVM take turns, which costs less than losing a race. */
    private static final List<Object> TURNS =
            Stream.generate(Object::new).limit(64).toList();

    private final TableOperations table;
    private final TableMetadata basis;
    private final Schema schema;
    private final NewFiles dataFiles;

    /**
     * @param basis the state that the files were written for
     * @param schema what that was evolved to
     * @param dataFiles told to keep its files as soon as the table may have them
     */
    Commit(TableOperations table, TableMetadata basis, Schema schema, NewFiles dataFiles) {
        this.table = table;
        this.basis = basis;
        this.schema = schema;
        this.dataFiles = dataFiles;
    }

    /**
     * @return the id of its snapshot
     * @throws Batch.Outdated if the files no longer suit the table
     */
    long make(Change change, Consumer<String> warnings) {
        for (int attempt = 1; ; attempt++) {
            try {
                synchronized (TURNS.get(Math.floorMod(basis.location().hashCode(), TURNS.size()))) {
                    return attempt(change, warnings);
                }
            } catch (CommitFailedException e) {
                if (attempt == ATTEMPTS) {
                    throw e;
                }
                LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(
                        ThreadLocalRandom.current().nextInt(attempt * WAIT_STEP_MILLIS)));
            }
        }
    }

    private long attempt(Change change, Consumer<String> warnings) {
        TableMetadata base = table.refresh();
        if (!suits(base, change)) {
            throw new Batch.Outdated();
        }
        Staging staged = new Staging(table, base);
        try {
            List<String> onceReal = new ArrayList<>();
            long snapshot = change.stageOn(staged.prepared(schema, change.deletes() != null), onceReal::add);
            send(base, staged, snapshot);
            onceReal.forEach(warnings);
            return snapshot;
        } finally {
            staged.io().remove();
        }
    }

    private boolean suits(TableMetadata base, Change change) {
        boolean lacksDeletes = change.options().mode() == WriteMode.UPSERT
                && change.deletes() == null
                && base.currentSnapshot() != null;
        return Objects.equals(base.uuid(), basis.uuid())
                && base.currentSchemaId() == basis.currentSchemaId()
                && base.lastColumnId() == basis.lastColumnId()
                && base.defaultSpecId() == basis.defaultSpecId()
                && base.specsById().keySet().equals(basis.specsById().keySet())
                && !lacksDeletes
                && LoadIds.of(base).keySet().stream().noneMatch(change.hashes()::contains);
    }

    /**
     * Even a refusal is checked: a client that lost the answer sends again, and is then refused for its own commit. Files
     * are removed only after a refusal that the table bears out.
     */
    private void send(TableMetadata base, Staging staged, long snapshot) {
        boolean refused = false;
        try {
            table.commit(base, staged.current());
        } catch (RuntimeException e) {
            if (!hasLanded(snapshot, e)) {
                refused = e instanceof CleanableFailure;
                throw refused ? e : new CommitStateUnknownException(e);
            }
        } finally {
            if (!refused) {
                staged.io().keep();
                dataFiles.keep();
            }
        }
    }

    private boolean hasLanded(long snapshot, RuntimeException failure) {
        try {
            TableMetadata now = table.refresh();
            return now.snapshot(snapshot) != null || LoadIds.of(now).containsValue(snapshot);
        } catch (RuntimeException e) {
            failure.addSuppressed(e);
            throw new CommitStateUnknownException(failure);
        }
    }
}
