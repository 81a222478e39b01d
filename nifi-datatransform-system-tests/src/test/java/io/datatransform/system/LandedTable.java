package io.datatransform.system;

import static org.assertj.core.api.Assertions.assertThat;

import io.datatransform.system.FlowBuilder.Processor;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The Parquet files and statements at the end of a trial's flow. Ids count from 1, and a row's values follow from its id. */
record LandedTable(Path folder) {
    static final int PARTITION_ROWS = 2500;
    static final String NOTE = "행 ";

    private static final Duration LIMIT = Duration.ofMinutes(3);

    /** @return the added processors, whose {@code failure} is the caller's to connect */
    List<Processor> writeIn(FlowBuilder flow, Processor source) {
        Processor parquet = flow.add(
                "io.datatransform.nifi.ConvertToParquet",
                Map.of(
                        "Partition Fields",
                        "part",
                        "Table Name",
                        "trial",
                        "Table Location",
                        "s3://example-bucket/trial"),
                2);
        Processor files = putFile(flow, folder.resolve("data") + "/${partition.path}");
        Processor statements = putFile(flow, folder.resolve("ddl").toString());
        flow.connect(source, "success", parquet);
        flow.connect(parquet, "success", files);
        flow.connect(parquet, "ddl", statements);
        flow.control(parquet).terminate("original");
        return List.of(parquet, files, statements);
    }

    Path partitionOf(int id) {
        return folder.resolve("data/part=" + (id - 1) / PARTITION_ROWS);
    }

    int files() {
        return Folders.visibleFiles(folder.resolve("data")).size();
    }

    /** Repeats included. */
    int rows() {
        return count("count(*)");
    }

    int distinctRows() {
        return count("count(DISTINCT id)");
    }

    void awaitFiles(int count) {
        Await.until(count + " files in " + folder, LIMIT, Duration.ofMillis(10), () -> files() >= count);
    }

    void awaitRows(int expected, ProcessGroup group) {
        try {
            Await.until(
                    "all rows", LIMIT, Duration.ofSeconds(1), () -> distinctRows() >= expected && group.isDrained());
        } catch (HarnessException e) {
            throw new AssertionError(
                    "%d of %d rows have landed. Bulletins: %s".formatted(distinctRows(), expected, group.bulletins()),
                    e);
        }
    }

    /** Every row is there as it was sent, and every file is whole. */
    void assertRows(int rows) throws IOException {
        assertThat(distinctRows()).as("different rows").isEqualTo(rows);
        String isRight = "id BETWEEN 1 AND %d AND part = (id - 1) // %d AND note = '%s' || id"
                .formatted(rows, PARTITION_ROWS, NOTE);
        assertThat(count("count(*) FILTER ((" + isRight + ") IS NOT TRUE)"))
                .as("changed rows")
                .isZero();
        try (Stream<Path> tree = Files.walk(folder)) {
            assertThat(tree.filter(Files::isRegularFile).toList())
                    .as("all files, unfinished ones too")
                    .hasSameSizeAs(Folders.visibleFiles(folder));
        }
    }

    /** They create the table, and tell of all its columns and partitions. A database gives its own type for the id. */
    void assertStatements(String idType, List<String> addedColumns) throws IOException {
        List<String> statements = new ArrayList<>();
        for (Path file : Folders.visibleFiles(folder.resolve("ddl"))) {
            statements.add(Files.readString(file));
        }
        assertThat(statements.get(0)).startsWith("CREATE EXTERNAL TABLE").contains("`id` " + idType, "`note` string");
        String all = String.join("\n", statements);
        assertThat(addedColumns.stream().filter(column -> !all.contains("`" + column + "` ")))
                .as("columns without a statement")
                .isEmpty();
        assertThat(Folders.entries(folder.resolve("data")))
                .filteredOn(partition -> !all.contains("/" + partition.getFileName() + "/'"))
                .as("partitions without a statement")
                .isEmpty();
    }

    private int count(String aggregate) {
        if (files() == 0) {
            return 0;
        }
        String sql = "SELECT " + aggregate + " FROM read_parquet(?, hive_partitioning = true)";
        return Integer.parseInt(DuckDb.query(sql, folder + "/data/*/[!.]*").get(0));
    }

    /** A file that is there is kept, so that a second attempt cannot cover up a partial first one. */
    private static Processor putFile(FlowBuilder flow, String directory) {
        Processor put = flow.add(
                "org.apache.nifi.processors.standard.PutFile",
                Map.of("Directory", directory, "Conflict Resolution Strategy", "ignore"));
        flow.control(put).terminate("success");
        return put;
    }
}
