package io.datatransform.benchmark;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import org.apache.nifi.processors.standard.CompressContent;

/** Gzipped records get lower-case names and a timestamp, lose their repeats, and become Snappy Parquet by day. */
final class ParquetJob implements Job {
    enum Input {
        CSV,
        FLAT_JSON,
        /** Its names are in lower case already, and it stays nested. */
        NESTED_JSON
    }

    private static final Map<String, String> TABLE =
            Map.of("Partition Fields", "day", "Column Types", "event_time: timestamp");
    private static final String NAMES = "- flatten: {key_style: column_name}\n";
    private static final String NO_REPEATS = "- drop_duplicates: {}\n";
    private static final String DATES = """
            - date_parts: {field: event_time, formats: [UNIX_MS], fields: {day: yyyy-MM-dd}}
            - date: {field: event_time, target_field: event_time, formats: [UNIX_MS]}
            """;

    private final Input input;

    ParquetJob(Input input) {
        this.input = input;
    }

    @Override
    public Side ours(Bundle bundle, InputSpec spec) throws Exception {
        if (bundle.isReleased()) {
            return side(
                    spec,
                    input == Input.CSV
                            ? bundle.stage("ConvertCsvToJson", Map.of())
                            : new Stage(
                                    new CompressContent(), Map.of("Mode", "decompress", "Compression Format", "gzip")),
                    bundle.stage("TransformJson", Map.of("Pipeline", names() + DATES)),
                    bundle.stage("DropDuplicates", Map.of()),
                    bundle.stage("ConvertToParquet", TABLE));
        }
        return side(spec, bundle.stage("ConvertToParquet", properties()));
    }

    Map<String, String> properties() {
        Map<String, String> properties = new HashMap<>(TABLE);
        properties.put("Input Format", input == Input.CSV ? "CSV" : "JSON");
        properties.put("Pipeline", names() + NO_REPEATS + DATES);
        return properties;
    }

    /** What the table must hold. */
    Stream<ObjectNode> rows(InputSpec spec) {
        return distinct(spec).map(ParquetJob::stored);
    }

    private String names() {
        return input == Input.NESTED_JSON ? "" : NAMES;
    }

    @Override
    public void addPeers(Contest contest, InputSpec spec) throws Exception {
        String columns = distinct(spec)
                .findFirst()
                .orElseThrow()
                .propertyStream()
                .map(column -> column.getKey() + " AS " + column.getKey().toLowerCase(Locale.ROOT))
                .collect(Collectors.joining(", "));
        String reader = input == Input.CSV ? "read_csv" : "read_ndjson";
        contest.addPeer("duckdb", () -> side(spec, new Stage(new DuckDbToParquet(reader, columns), Map.of())));
    }

    private Stream<ObjectNode> distinct(InputSpec spec) {
        return switch (input) {
            case CSV -> Sales.csvRows(spec);
            case FLAT_JSON -> Sales.flat(spec);
            case NESTED_JSON -> Sales.nested(spec);
        };
    }

    Side side(InputSpec spec, Stage... chain) throws IOException {
        Inputs.Generator plain =
                input == Input.CSV ? Sales::writeCsv : Json.lines(sized -> Sales.withRepeats(this::distinct, sized));
        MemoryFlowFile gzip = Inputs.flowFile(spec.compact(), Inputs.gzipped(plain));
        return new Side(
                Files.size(Inputs.file(spec.compact(), plain)),
                () -> Side.run(gzip, chain),
                output -> requireRows(rows(spec), output));
    }

    private static ObjectNode stored(ObjectNode sale) {
        ObjectNode row = Json.MAPPER.createObjectNode();
        sale.forEachEntry((name, value) -> row.set(name.toLowerCase(Locale.ROOT), value));
        Instant time = Instant.ofEpochMilli(row.path("event_time").asLong());
        return row.put("day", LocalDate.ofInstant(time, ZoneOffset.UTC).toString());
    }

    private static void requireRows(Stream<ObjectNode> expected, List<MemoryFlowFile> files)
            throws IOException, SQLException {
        Path table = Files.createTempDirectory("parquet-");
        try (Connection connection = DuckDbToParquet.connect();
                Statement statement = connection.createStatement()) {
            for (MemoryFlowFile file : files) {
                Path partition = Files.createDirectories(table.resolve(file.getAttribute(DuckDbToParquet.PARTITION)));
                Files.copy(file.read(), partition.resolve(UUID.randomUUID() + ".parquet"));
            }
            ResultSet result = statement.executeQuery("""
                    SELECT to_json(sale)::VARCHAR FROM (
                      SELECT * REPLACE (epoch_ms(event_time) AS event_time) FROM read_parquet(%s, hive_partitioning = true)
                    ) sale ORDER BY order_id
                    """.formatted(statement.enquoteLiteral(table + "/*/*.parquet")));
            MemoryFlowFile rows = new MemoryFlowFile();
            OutputStream out = rows.write();
            while (result.next()) {
                out.write(result.getString(1).getBytes(StandardCharsets.UTF_8));
            }
            Json.requireSame(expected.iterator(), Json.read(List.of(rows)));
        } finally {
            PathUtils.deleteDirectory(table);
        }
    }
}
