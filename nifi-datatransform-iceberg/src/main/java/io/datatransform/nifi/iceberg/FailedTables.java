package io.datatransform.nifi.iceberg;

import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.apache.iceberg.catalog.TableIdentifier;

/** The tables that could not be written a moment ago. Their FlowFiles keep their order, which a penalty would not. */
final class FailedTables {
    /** From the last failure of any table, so that several that are slow to fail still leave time for the others. */
    private static final long PAUSE_NANOS = TimeUnit.SECONDS.toNanos(3);

    private final Set<TableIdentifier> tables = new HashSet<>();
    private long lastFailure;

    synchronized void add(TableIdentifier table) {
        tables.add(table);
        lastFailure = System.nanoTime();
    }

    synchronized Set<TableIdentifier> paused() {
        if (System.nanoTime() - lastFailure > PAUSE_NANOS) {
            tables.clear();
        }
        return Set.copyOf(tables);
    }

    synchronized void clear() {
        tables.clear();
    }
}
