package io.datatransform.benchmark;

import static io.datatransform.benchmark.Station.OURS;
import static io.datatransform.benchmark.Station.STOCK;
import static io.datatransform.benchmark.Station.requireCount;

import io.datatransform.system.Distribution;
import io.datatransform.system.FlowBuilder;
import io.datatransform.system.FlowBuilder.Processor;
import io.datatransform.system.IcebergTable;
import io.datatransform.system.NiFi;
import io.datatransform.system.Queue;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;

/** Shows that FlowFiles of ten times the heap go through a real NiFi whole. */
final class SmallHeap {
    static final String NAME = "memory";

    private static final int HEAP_MEGABYTES = 512;
    private static final String PIPELINE = """
            {"processors": [
              {"rename": {"field": "subject", "target_field": "title"}},
              {"uppercase": {"field": "user.name"}},
              {"set": {"field": "source", "value": "shop"}}
            ]}""";

    private final NiFi nifi;
    private final Path folder;
    private final Path input;
    private final int records;

    private enum Part {
        JSON,
        DOCUMENT,
        CSV,
        ICEBERG
    }

    /** @param lines how many must come out, by relationship */
    private record Step(String processor, Map<String, String> properties, Map<String, Integer> lines) {}

    private SmallHeap(NiFi nifi, Path folder, int records) {
        this.nifi = nifi;
        this.folder = folder;
        this.input = folder.resolve("input");
        this.records = records;
    }

    static void run(int records, List<String> jvmOptions, Predicate<String> wanted) throws Exception {
        List<Part> parts = Stream.of(Part.values())
                .filter(part -> wanted.test(part.name()))
                .toList();
        if (parts.isEmpty()) {
            throw new IllegalArgumentException("The sides of memory are json, document, csv and iceberg");
        }
        List<String> jvm = new ArrayList<>(jvmOptions);
        // NiFi would otherwise catch the error and try again.
        jvm.add("-XX:+ExitOnOutOfMemoryError");
        Path folder = Files.createTempDirectory("memory-");
        try (NiFi nifi =
                NiFi.start(Distribution.of("2.3.0"), new NiFi.Options(HEAP_MEGABYTES, jvm, Station.UNLIMITED_QUEUES))) {
            System.out.printf("%s with a heap of %d MB%n%n", nifi, HEAP_MEGABYTES);
            System.out.println("| Input | MB | Processor | Records out | Seconds |");
            System.out.println("|---|--:|---|--:|--:|");
            SmallHeap job = new SmallHeap(nifi, folder, records);
            for (Part part : parts) {
                switch (part) {
                    case JSON -> job.jsonLines();
                    case DOCUMENT -> job.document();
                    case CSV -> job.csv();
                    case ICEBERG -> job.iceberg();
                }
            }
        } finally {
            PathUtils.deleteDirectory(folder);
        }
    }

    private void jsonLines() throws IOException {
        LargeInputs.jsonLines(input, records);
        int duplicates = records / LargeInputs.RECORDS_PER_DUPLICATE;
        int all = records + duplicates;
        runEach(
                "JSON Lines",
                new Step("FlattenKeys", Map.of(), Map.of("success", all)),
                new Step("DecodeBase64InArray", Map.of("Paths", "parts[*].body"), Map.of("success", all)),
                split("parts", "id", all * LargeInputs.PARTS_PER_RECORD),
                new Step("TransformJson", Map.of("Pipeline", PIPELINE), Map.of("success", all)),
                new Step("MergeJsonLines", Map.of(), Map.of("merged", all)),
                new Step("DropDuplicates", Map.of(), Map.of("success", records, "duplicate", duplicates)));
    }

    private void document() throws IOException {
        LargeInputs.document(input, records);
        runEach("one document", split("records", "source", records));
    }

    private static Step split(String array, String parentField, int rows) {
        return new Step(
                "SplitJsonArray",
                Map.of("Array Path", array, "Parent Fields", parentField, "Records Per Split", "0"),
                Map.of("split", rows));
    }

    /** The steps get clones of one FlowFile, which share its content on disk. */
    private void runEach(String kind, Step... steps) throws IOException {
        long bytes = Files.size(input);
        FlowBuilder flow = new FlowBuilder(nifi, kind);
        Processor source = addSource(flow);
        List<Station> stations = new ArrayList<>();
        for (Step step : steps) {
            stations.add(Station.after(flow, source, OURS + step.processor(), step.properties()));
        }
        flow.control(source).fill(stations.get(0).input());
        for (int i = 0; i < steps.length; i++) {
            Station station = stations.get(i);
            double seconds = station.workOff();
            long total = 0;
            for (Map.Entry<String, Integer> expected : steps[i].lines().entrySet()) {
                long lines = countLines(station.output(expected.getKey()));
                requireCount(
                        "lines on " + expected.getKey() + " of " + steps[i].processor(), expected.getValue(), lines);
                total += lines;
            }
            print(kind, bytes, steps[i].processor(), total, seconds);
            station.dropOutputs();
        }
    }

    private void csv() throws IOException, SQLException {
        LargeInputs.csv(input, records);
        long bytes = Files.size(input);
        Path table = folder.resolve("table");
        FlowBuilder flow = new FlowBuilder(nifi, "CSV");
        Processor source = addSource(flow);
        Processor toJson = flow.add(OURS + "ConvertCsvToJson", Map.of());
        Processor toParquet = flow.add(OURS + "ConvertToParquet", Map.of("Partition Fields", "store"));
        Queue csv = flow.connect(source, "success", toJson);
        Queue json = flow.connect(toJson, "success", toParquet);
        Station put =
                Station.after(flow, toParquet, STOCK + "PutFile", Map.of("Directory", table + "/${partition.path}"));
        flow.collect(toJson, "failure");
        flow.collect(toParquet, "failure");
        flow.collect(toParquet, "original");

        flow.control(source).fill(csv);
        long millis = flow.control(toJson)
                .workOff(csv)
                .plus(flow.control(toParquet).workOff(json))
                .toMillis();
        put.workOff();
        print("CSV", bytes, "ConvertCsvToJson, ConvertToParquet", checkedRows(table), millis / 1e3);
    }

    private void iceberg() throws IOException {
        LargeInputs.csv(input, records);
        long bytes = Files.size(input);
        FlowBuilder flow = new FlowBuilder(nifi, "Iceberg");
        Processor source = addSource(flow);
        Map<String, String> properties = Map.of(
                "Input Format", "CSV",
                "Warehouse", folder.resolve("warehouse").toString(),
                "Table Name", "shop.sales",
                "Partition Fields", "store");
        Station put = Station.after(flow, source, OURS + "iceberg.PutIcebergTable", properties);

        flow.control(source).fill(put.input());
        double seconds = put.workOff();

        BitSet ids = new BitSet();
        long[] rows = {0};
        new IcebergTable(put.output("success").firstAttribute("iceberg.metadata.location")).forEachRow(row -> {
            ids.set(row.path("id").asInt());
            rows[0]++;
        });
        requireCount("rows of the table", records, rows[0]);
        requireCount("different ids", records, ids.cardinality());
        print("CSV", bytes, "PutIcebergTable", rows[0], seconds);
    }

    private long checkedRows(Path table) throws SQLException {
        try (Connection connection = DuckDbToParquet.connect();
                Statement statement = connection.createStatement()) {
            ResultSet counts = statement.executeQuery("""
                    SELECT count(*), count(DISTINCT id), count(DISTINCT store)
                    FROM read_parquet(%s, hive_partitioning = true)
                    """.formatted(statement.enquoteLiteral(table + "/*/*.parquet")));
            counts.next();
            requireCount("rows of Parquet", records, counts.getLong(1));
            requireCount("different ids", records, counts.getLong(2));
            requireCount("partitions", LargeInputs.PARTITIONS, counts.getLong(3));
            return counts.getLong(1);
        }
    }

    /** It deletes the file that it has taken. */
    private Processor addSource(FlowBuilder flow) {
        return flow.add(
                STOCK + "GetFile", Map.of("Input Directory", folder.toString(), "Recurse Subdirectories", "false"));
    }

    private static long countLines(Queue output) throws IOException {
        requireCount("FlowFile", 1, output.size());
        long lines = 0;
        byte[] buffer = new byte[1 << 16];
        try (InputStream content = output.readFirst()) {
            for (int length = content.read(buffer); length >= 0; length = content.read(buffer)) {
                for (int i = 0; i < length; i++) {
                    lines += buffer[i] == '\n' ? 1 : 0;
                }
            }
        }
        return lines;
    }

    private static void print(String kind, long bytes, String processor, long records, double seconds) {
        System.out.printf("| %s | %,d | %s | %,d | %.0f |%n", kind, bytes / 1_000_000, processor, records, seconds);
    }
}
