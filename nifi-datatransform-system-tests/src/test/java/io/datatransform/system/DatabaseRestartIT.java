package io.datatransform.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.nio.file.Path;
import java.sql.Connection;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;

/** PostgreSQL restarts in the middle of a result that NiFi is landing as Parquet. */
@OnEachNiFi
@ExtendWith(SharedDatabases.class)
class DatabaseRestartIT {
    private static final int LOAD = LandedTable.PARTITION_ROWS * 2;
    private static final int GATE_SPACING = 250;

    /** The result stalls at a row whose id is locked, so the restart cannot come too late. */
    private static final String GATES =
            "CASE WHEN id % " + GATE_SPACING + " = 0 THEN pg_advisory_xact_lock_shared(id) IS NOT NULL ELSE true END";

    @Parameter
    NiFi nifi;

    @TempDir
    Path output;

    @Test
    void landsEveryRowOnce(SharedDatabases.Servers servers) throws Exception {
        assumeFalse(nifi.distribution().isNiFi1(), "The assembled NiFi 1.x has no DBCPConnectionPool");
        TestDatabase database = servers.through(JdbcDriver.POSTGRESQL);
        SourceTable table = new SourceTable(database);
        LandedTable landed = new LandedTable(output);
        FlowBuilder flow = new FlowBuilder(nifi, "database restarts");
        landed.writeIn(flow, table.readIn(flow, Map.of("Additional WHERE Clause", GATES)))
                .forEach(step -> flow.collect(step, "failure"));
        Random random = Trial.random();
        flow.group().start();
        try {
            for (int restart = 0; restart < Trial.FAULTS; restart++) {
                // After two FlowFiles at least, and inside another.
                int sent = table.rows()
                        + SourceTable.ROWS_PER_FLOWFILE * random.nextInt(2, LOAD / SourceTable.ROWS_PER_FLOWFILE);
                try (Connection gatekeeper = database.writer()) {
                    TestDatabase.execute(gatekeeper, "SELECT pg_advisory_lock(" + (sent + GATE_SPACING) + ")");
                    table.insert(LOAD);
                    landed.awaitRows(sent, flow.group());
                    assertThat(landed.rows()).isEqualTo(sent);
                    database.server().startAgain();
                }
                landed.awaitRows(table.rows(), flow.group());
            }
        } finally {
            flow.group().stop();
        }

        landed.assertRows(table.rows());
        landed.assertStatements("int", List.of());
        assertThat(landed.rows()).isEqualTo(table.rows());
        assertThat(flow.group().arrived()).as("failed FlowFiles").isZero();
        assertThat(flow.group().bulletins()).anyMatch(text -> text.contains("goes on from the saved position"));
    }
}
