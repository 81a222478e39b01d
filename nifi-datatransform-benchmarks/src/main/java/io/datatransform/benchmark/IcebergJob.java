package io.datatransform.benchmark;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.datatransform.system.IcebergTable;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.file.PathUtils;

/** The work of the Parquet job, into an Iceberg table in a local folder. Each pass is one more commit to that table. */
final class IcebergJob implements Job {
    private final ParquetJob parquet = new ParquetJob(ParquetJob.Input.CSV);
    private final Path folder = Files.createTempDirectory("iceberg-");

    IcebergJob() throws IOException {}

    @Override
    public Side ours(Bundle bundle, InputSpec spec) throws Exception {
        Map<String, String> properties = new HashMap<>(parquet.properties());
        properties.putAll(Map.of(
                "Warehouse", Files.createTempDirectory(folder, "warehouse-").toString(),
                "Table Name", "shop.sales",
                // The harness gives every pass the same FlowFile.
                "Load Id", "${UUID()}"));
        Side side = parquet.side(spec, bundle.stage("iceberg.PutIcebergTable", properties));
        // Creates the table. Of two tasks that do so at once, one gives its FlowFile back, and here there is no queue.
        side.pass().call();
        return new Side(
                side.bytes(),
                side.pass(),
                output -> Json.requireSame(parquet.rows(spec).iterator(), Json.read(List.of(added(output.get(0))))));
    }

    @Override
    public void addPeers(Contest contest, InputSpec spec) throws Exception {
        contest.addPeer("ConvertToParquet", () -> parquet.ours(Bundle.TODAY, spec));
    }

    @Override
    public boolean isInRelease() {
        return false;
    }

    @Override
    public void close() {
        try {
            PathUtils.deleteDirectory(folder);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The rows of the FlowFile's commit, in the order and the form of the input. */
    private static MemoryFlowFile added(MemoryFlowFile loaded) throws IOException {
        Map<String, String> attributes = loaded.getAttributes();
        List<JsonNode> rows = new ArrayList<>(new IcebergTable(attributes.getOrDefault("iceberg.metadata.location", ""))
                .rowsOf(Long.parseLong(attributes.getOrDefault("iceberg.snapshot.id", ""))));
        rows.sort(Comparator.comparingLong(row -> row.path("order_id").asLong()));
        MemoryFlowFile text = new MemoryFlowFile();
        OutputStream out = text.write();
        for (JsonNode row : rows) {
            long millis = Instant.parse(row.path("event_time").asText()).toEpochMilli();
            out.write(Json.MAPPER.writeValueAsBytes(((ObjectNode) row).put("event_time", millis)));
        }
        return text;
    }
}
