package io.datatransform.nifi.database;

import io.datatransform.nifi.support.ClusterState;
import java.io.IOException;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.nifi.logging.ComponentLog;
import org.apache.nifi.processor.ProcessSession;
import org.jspecify.annotations.Nullable;

/**
 * Saves cluster state only once the FlowFiles that it accounts for are safe. The session's own setState would not do:
 * in a Stateless group it is written before the rest of the group has succeeded.
 */
public final class SavedState {
    private final ClusterState cluster;
    private final ComponentLog logger;
    private final AtomicInteger unfinished = new AtomicInteger();
    private long commits;
    private long lastSaved;
    private Map<String, String> saved = Map.of();
    private volatile boolean failed;

    public SavedState(ClusterState cluster, ComponentLog logger) {
        this.cluster = cluster;
        this.logger = logger;
    }

    /** Whether every commit has either succeeded or failed, so that the state is up to date. */
    public boolean isSettled() {
        return unfinished.get() == 0;
    }

    public synchronized Map<String, String> load() throws IOException {
        failed = false;
        saved = cluster.get().toMap();
        return saved;
    }

    /** Whether a commit or a save has failed since the last load. */
    public boolean hasFailed() {
        return failed;
    }

    void commitThenSave(ProcessSession session, @Nullable Map<String, String> state) {
        long number = ++commits;
        AtomicBoolean open = new AtomicBoolean(true);
        unfinished.incrementAndGet();
        Runnable finish = () -> unfinished.addAndGet(open.getAndSet(false) ? -1 : 0);
        Runnable fail = () -> {
            failed = true;
            finish.run();
        };
        try {
            session.commitAsync(
                    () -> {
                        try {
                            save(number, state);
                        } finally {
                            finish.run();
                        }
                    },
                    cause -> fail.run());
        } catch (RuntimeException e) {
            fail.run();
            throw e;
        }
    }

    /** The callbacks of several commits may come in any order. */
    private synchronized void save(long number, @Nullable Map<String, String> state) {
        if (state == null || failed || number < lastSaved) {
            return;
        }
        try {
            if (!state.equals(saved)) {
                cluster.set(state);
            }
            saved = state;
            lastSaved = number;
        } catch (IOException e) {
            failed = true;
            logger.error(
                    "The position could not be saved, so the last rows will come again. Check the cluster state provider. {}",
                    e.getMessage());
        }
    }
}
