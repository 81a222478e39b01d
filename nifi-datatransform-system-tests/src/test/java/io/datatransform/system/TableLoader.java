package io.datatransform.system;

import static org.assertj.core.api.Assertions.assertThat;

import io.datatransform.system.FlowBuilder.Processor;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** GetFile and PutIcebergTable in a real NiFi. */
final class TableLoader implements AutoCloseable {
    static final String PROCESSOR = "io.datatransform.nifi.iceberg.PutIcebergTable";

    private final FlowBuilder flow;
    private final Path inbox = WorkFolder.create("iceberg").folder().resolve("input");
    private final ProcessorControl put;
    private final Queue input;
    private final Map<String, Queue> outputs;
    private int files;

    TableLoader(FlowBuilder flow, String table, Map<String, String> catalog, Map<String, String> settings)
            throws IOException {
        this.flow = flow;
        Map<String, String> properties = new HashMap<>(catalog);
        properties.putAll(settings);
        properties.put("Table Name", table);
        Processor source =
                flow.add("org.apache.nifi.processors.standard.GetFile", Map.of("Input Directory", inbox.toString()));
        Processor processor = flow.add(PROCESSOR, properties);
        put = flow.control(processor);
        input = flow.connect(source, "success", processor);
        outputs = flow.collect(processor);
        flow.group().services().enable();
        flow.control(source).setYieldDuration(Duration.ofMillis(20));
        flow.control(source).start();
    }

    /** The FlowFiles queue up in this order before the processor starts, so one commit can take them all. */
    void load(List<String> flowFiles) throws IOException {
        queue(flowFiles);
        put.workOff(input);
        assertThat(outputs.get("success").size()).as("FlowFiles on success").isEqualTo(files);
    }

    /** As the last load, since it leaves the processor running. */
    List<String> loadWithWarnings(List<String> flowFiles) throws IOException {
        queue(flowFiles);
        put.start();
        Await.until("the FlowFiles to pass", () -> outputs.get("success").size() == files);
        return flow.group().bulletins();
    }

    private void queue(List<String> flowFiles) throws IOException {
        for (int queued = 1; queued <= flowFiles.size(); queued++) {
            Path hidden = Files.writeString(inbox.resolve(".incoming"), flowFiles.get(queued - 1));
            Files.move(hidden, inbox.resolve(++files + ".jsonl"));
            int expected = queued;
            Await.until(
                    "a file to be queued",
                    Duration.ofMinutes(1),
                    Duration.ofMillis(20),
                    () -> input.size() == expected);
        }
    }

    /** The version that the last FlowFile names. */
    IcebergTable table() {
        return outputs.get("success").flowFiles().stream()
                .map(FlowFile::attributes)
                .filter(attributes -> attributes.get("filename").equals(files + ".jsonl"))
                .map(attributes -> new IcebergTable(attributes.get("iceberg.metadata.location")))
                .findFirst()
                .orElseThrow();
    }

    @Override
    public void close() {
        flow.group().stop();
        flow.group().services().disable();
    }
}
