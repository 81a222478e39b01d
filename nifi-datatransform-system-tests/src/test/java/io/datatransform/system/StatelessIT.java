package io.datatransform.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import io.datatransform.system.FlowBuilder.Processor;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;

/** On the Stateless engine a failure discards all FlowFiles of the run, so the source must read their rows again. */
@OnEachNiFi
@ExtendWith(SharedDatabases.class)
class StatelessIT {
    private static final int LOAD = LandedTable.PARTITION_ROWS * 2;

    @Parameter
    NiFi nifi;

    @TempDir
    Path output;

    private SourceTable table;
    private LandedTable landed;
    private ProcessGroup group;
    private ProcessorControl source;

    @BeforeEach
    void startFlow(SharedDatabases.Servers servers) throws Exception {
        assumeFalse(nifi.distribution().isNiFi1(), "A process group of NiFi 1.x has no Stateless engine");
        table = new SourceTable(servers.through(JdbcDriver.POSTGRESQL));
        landed = new LandedTable(output);
        FlowBuilder flow = new FlowBuilder(nifi, "stateless");
        Processor query = table.readIn(flow, Map.of());
        flow.failRunOnFailureOf(landed.writeIn(flow, query));
        source = flow.control(query);
        group = flow.group();
        group.useStatelessEngine();
        group.start();
    }

    @AfterEach
    void stopFlow() {
        if (group != null) {
            group.stop();
        }
    }

    @Test
    void aFailureDownstreamLosesNoRow() throws Exception {
        for (int failure = 0; failure < Trial.FAULTS; failure++) {
            // A file in the place of a partition's folder fails half of the load.
            Path obstacle = landed.partitionOf(table.rows() + LOAD);
            Files.createDirectories(obstacle.getParent());
            Files.createFile(obstacle);
            table.insert(LOAD);
            Await.until(
                    "PutFile to fail",
                    () -> group.bulletins().stream().anyMatch(text -> text.contains(obstacle.toString())));

            Files.delete(obstacle);
            landed.awaitRows(table.rows(), group);
        }
        group.stop();

        landed.assertRows(table.rows());
        landed.assertStatements("int", List.of());
    }

    @Test
    void thePositionAndTheTableOutlastAStop() throws Exception {
        Await.until(
                "the first position to be saved", () -> !source.stateValues().isEmpty());
        List<String> first = source.stateValues();
        table.insert(LOAD);
        Await.until(
                "the load's position to be saved", () -> !source.stateValues().equals(first));
        group.stop();
        Folders.delete(output.resolve("ddl"));

        table.insert(LOAD);
        group.start();
        landed.awaitRows(table.rows(), group);

        assertThat(landed.rows()).isEqualTo(table.rows());
        assertThat(Folders.visibleFiles(output.resolve("ddl")))
                .map(Files::readString)
                .isNotEmpty()
                .noneMatch(statement -> statement.startsWith("CREATE"));
    }
}
