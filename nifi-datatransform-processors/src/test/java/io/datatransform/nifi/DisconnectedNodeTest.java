package io.datatransform.nifi;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.datatransform.nifi.support.ClusterState;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.nifi.components.state.Scope;
import org.apache.nifi.util.TestRunner;
import org.junit.jupiter.api.Test;

class DisconnectedNodeTest {
    @Test
    void aTablesFlowFilesWaitInTheirQueue() throws IOException {
        TestRunner runner = disconnected(Map.of("Table Name", "sales"));
        runner.run();
        runner.assertQueueNotEmpty();
        runner.assertTransferCount("failure", 0);
        assertThat(runner.getStateManager().getState(Scope.CLUSTER).toMap()).isEmpty();

        runner.setConnected(true);
        runner.run();
        runner.assertTransferCount("success", 1);
    }

    @Test
    void withoutATableNothingWaits() {
        TestRunner runner = disconnected(Map.of());
        runner.run();
        runner.assertTransferCount("success", 1);
    }

    @Test
    void whatWasReadWhileTheNodeLeftIsNotUsed() {
        AtomicInteger asked = new AtomicInteger();
        ClusterState state =
                new ClusterState(disconnected(Map.of()).getStateManager(), () -> asked.getAndIncrement() == 0);
        assertThatThrownBy(state::read).isInstanceOf(UncheckedIOException.class).hasMessageContaining("disconnected");
    }

    private static TestRunner disconnected(Map<String, String> properties) {
        TestRunner runner = Run.runner("ConvertToParquet", properties);
        runner.setIsConfiguredForClustering(true);
        runner.setConnected(false);
        runner.enqueue("{\"a\":1}");
        return runner;
    }
}
