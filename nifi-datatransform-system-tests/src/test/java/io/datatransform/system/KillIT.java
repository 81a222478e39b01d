package io.datatransform.system;

import static org.assertj.core.api.Assertions.assertThat;

import io.datatransform.system.FlowBuilder.Processor;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

/** NiFi is killed again and again while it lands a PostgreSQL table and CSV files as Parquet. */
@ExtendWith(SharedDatabases.class)
class KillIT {
    private static final int FLOWFILES_PER_LOAD = 60;
    private static final int CSV_FILES_PER_LOAD = 10;
    private static final int CSV_FILE_ROWS = 2500;
    private static final int LATE_ROWS = 10;

    @TempDir
    Path inbox;

    @TempDir
    Path staging;

    @TempDir
    Path output;

    /** Each CSV file brings one, so that there are always statements under way. */
    private final List<String> addedColumns = new ArrayList<>();

    @Test
    void losesNoRowAndLeavesNoPartialFile(SharedDatabases.Servers servers) throws Exception {
        TestDatabase database = servers.through(JdbcDriver.POSTGRESQL);
        SourceTable table = new SourceTable(database);
        LandedTable fromTable = new LandedTable(output.resolve("table"));
        LandedTable fromCsv = new LandedTable(output.resolve("csv"));
        Random random = Trial.random();
        int killsInsideBothLoads = 0;
        try (NiFi nifi = Trial.startOwnNiFi();
                Connection slowWriter = database.writer()) {
            FlowBuilder flow = new FlowBuilder(nifi, "kills");
            fromTable.writeIn(flow, table.readIn(flow, Map.of())).forEach(step -> flow.collect(step, "failure"));
            fromCsv.writeIn(flow, readCsvIn(flow)).forEach(step -> flow.collect(step, "failure"));
            flow.group().start();
            Trial.awaitSavedAsRunning(nifi);

            for (int kill = 1; kill <= Trial.FAULTS; kill++) {
                stageCsvFiles();
                int tableFiles = fromTable.files();
                table.insertUncommitted(slowWriter, LATE_ROWS);
                table.insert(FLOWFILES_PER_LOAD * SourceTable.ROWS_PER_FLOWFILE);
                // By progress and not by the clock, so that the moment is inside both loads at any speed.
                fromTable.awaitFiles(tableFiles + 1 + random.nextInt(FLOWFILES_PER_LOAD / 6));
                int csvFiles = fromCsv.files();
                deliverCsvFiles();
                fromCsv.awaitFiles(csvFiles + 1 + random.nextInt(CSV_FILES_PER_LOAD / 3));
                Thread.sleep(random.nextInt(50));
                nifi.kill();
                int ofTable = table.rows() - LATE_ROWS - fromTable.distinctRows();
                int ofCsv = csvRows() - fromCsv.distinctRows();
                System.out.printf(
                        "Kill %d: %d rows of the table and %d of CSV had yet to land%n", kill, ofTable, ofCsv);
                killsInsideBothLoads += ofTable > 0 && ofCsv > 0 ? 1 : 0;
                slowWriter.commit();
                nifi.startAgain();
            }

            fromTable.awaitRows(table.rows(), flow.group());
            fromCsv.awaitRows(csvRows(), flow.group());
            flow.group().stop();
            assertThat(flow.group().arrived()).as("failed FlowFiles").isZero();
        }
        fromTable.assertRows(table.rows());
        fromTable.assertStatements("int", List.of());
        fromCsv.assertRows(csvRows());
        fromCsv.assertStatements("bigint", addedColumns);
        System.out.printf(
                "Landed %d rows of the table as %d, and %d of CSV as %d%n",
                table.rows(), fromTable.rows(), csvRows(), fromCsv.rows());
        assertThat(killsInsideBothLoads).as("kills inside both loads").isPositive();
        // A kill may repeat the one FlowFile that a source had sent and not yet noted.
        assertThat(fromTable.rows() - table.rows()).isLessThanOrEqualTo(Trial.FAULTS * SourceTable.ROWS_PER_FLOWFILE);
        assertThat(fromCsv.rows() - csvRows()).isLessThanOrEqualTo(Trial.FAULTS * CSV_FILE_ROWS);
    }

    private Processor readCsvIn(FlowBuilder flow) {
        Processor files = flow.add(
                "org.apache.nifi.processors.standard.GetFile",
                Map.of("Input Directory", inbox.toString(), "Batch Size", "1"));
        Processor csv = flow.add("io.datatransform.nifi.ConvertCsvToJson", Map.of());
        flow.control(files).setYieldDuration(Duration.ofMillis(20));
        flow.connect(files, "success", csv);
        flow.collect(csv, "failure");
        return csv;
    }

    private int csvRows() {
        return addedColumns.size() * CSV_FILE_ROWS;
    }

    private void stageCsvFiles() throws IOException {
        for (int file = 0; file < CSV_FILES_PER_LOAD; file++) {
            String column = "added_" + addedColumns.size();
            StringBuilder text = new StringBuilder("id,part,note," + column + "\n");
            for (int id = csvRows() + 1; id <= csvRows() + CSV_FILE_ROWS; id++) {
                text.append(id + "," + (id - 1) / LandedTable.PARTITION_ROWS + "," + LandedTable.NOTE + id + ",1\n");
            }
            Files.writeString(staging.resolve(column + ".csv"), text);
            addedColumns.add(column);
        }
    }

    private void deliverCsvFiles() throws IOException {
        for (Path file : Folders.entries(staging)) {
            Files.move(file, inbox.resolve(file.getFileName()));
        }
    }
}
