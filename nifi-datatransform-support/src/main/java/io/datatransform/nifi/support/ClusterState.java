package io.datatransform.nifi.support;

import io.datatransform.core.table.SharedState;
import io.datatransform.core.table.TableState;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.function.BooleanSupplier;
import org.apache.nifi.components.state.Scope;
import org.apache.nifi.components.state.StateManager;
import org.apache.nifi.components.state.StateMap;
import org.apache.nifi.controller.NodeTypeProvider;
import org.apache.nifi.logging.ComponentLog;
import org.apache.nifi.processor.ProcessContext;

/** NiFi's cluster state, changed only by comparing and setting. */
public record ClusterState(StateManager manager, BooleanSupplier connected) implements SharedState {
    private static final String DISCONNECTED =
            "This node is disconnected from its cluster, and cannot reach the cluster's state. The work waits until it is connected again.";

    /** Tasks of one node would otherwise race where a state has to be created. */
    private static final Object CREATION = new Object();

    /** A node that has left its cluster is silently given its local state in place of the cluster's. */
    public static ClusterState of(ProcessContext context, NodeTypeProvider node) {
        return new ClusterState(
                context.getStateManager(), () -> !node.isConfiguredForClustering() || context.isConnectedToCluster());
    }

    /** Yields, and says why, if the node is disconnected. */
    public boolean mustWait(ProcessContext context, ComponentLog logger) {
        if (connected.getAsBoolean()) {
            return false;
        }
        logger.warn(DISCONNECTED);
        context.yield();
        return true;
    }

    public StateMap get() throws IOException {
        requireConnection();
        StateMap state = manager.getState(Scope.CLUSTER);
        requireConnection();
        return state;
    }

    public void set(Map<String, String> state) throws IOException {
        requireConnection();
        manager.setState(state, Scope.CLUSTER);
        requireConnection();
    }

    @Override
    public Map<String, String> read() {
        try {
            return get().toMap();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public boolean replace(Map<String, String> read, Map<String, String> changed) {
        try {
            StateMap now = get();
            if (!now.toMap().equals(read)) {
                return false;
            }
            if (manager.replace(now, changed, Scope.CLUSTER)) {
                requireConnection();
                return true;
            }
            createIfAbsent(TableState.EMPTY);
            return false;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Older releases of NiFi cannot replace a state that has never been set. */
    public void createIfAbsent(Map<String, String> initial) throws IOException {
        if (!connected.getAsBoolean()) {
            return;
        }
        synchronized (CREATION) {
            StateMap now = get();
            if (now.toMap().isEmpty() && !manager.replace(now, initial, Scope.CLUSTER) && read().isEmpty()) {
                set(initial);
            }
        }
    }

    /** Asked after each access too, since the node may leave at any moment. */
    private void requireConnection() throws IOException {
        if (!connected.getAsBoolean()) {
            throw new IOException(DISCONNECTED);
        }
    }
}
