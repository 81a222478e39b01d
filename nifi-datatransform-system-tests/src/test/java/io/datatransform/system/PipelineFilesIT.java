package io.datatransform.system;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.datatransform.system.FlowBuilder.Processor;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;

@OnEachNiFi
class PipelineFilesIT {
    @Parameter
    NiFi nifi;

    @TempDir
    Path folder;

    private int sent;

    @Test
    void anEditTakesEffectAndABrokenOneLeavesTheLastGoodVersion() throws IOException {
        Path inbox = Files.createDirectory(folder.resolve("inbox"));
        Path shared = Files.createDirectory(folder.resolve("shared"));
        Path main = Files.writeString(folder.resolve("main.yaml"), main("one"));
        Path stamp = Files.writeString(shared.resolve("stamp.yaml"), stamp("one"));
        FlowBuilder flow = new FlowBuilder(nifi, "edited files");
        Processor source =
                flow.add("org.apache.nifi.processors.standard.GetFile", Map.of("Input Directory", inbox.toString()));
        Processor transform = flow.add(
                "io.datatransform.nifi.TransformJson",
                Map.of("Pipeline", main.toString(), "Shared Pipelines", shared.toString()));
        flow.connect(source, "success", transform);
        flow.collect(transform);
        ProcessGroup group = flow.group();

        group.start();
        try {
            assertThat(send(inbox, group)).isEqualTo("{\"main\":\"one\",\"shared\":\"one\"}");

            Files.writeString(main, main("two"));
            assertThat(send(inbox, group)).isEqualTo("{\"main\":\"two\",\"shared\":\"one\"}");

            Files.writeString(stamp, stamp("two"));
            assertThat(send(inbox, group)).isEqualTo("{\"main\":\"two\",\"shared\":\"two\"}");
            assertThat(group.bulletins()).isEmpty();

            Files.writeString(stamp, stamp("broken").replace("value", "valeu"));
            assertThat(send(inbox, group)).isEqualTo("{\"main\":\"two\",\"shared\":\"two\"}");
            assertThat(group.bulletins())
                    .singleElement()
                    .asString()
                    .contains("last good version", "stamp.yaml, line 2", "Did you mean 'value'?");
            JsonNode state =
                    nifi.rest().get("/nifi-api/processors/" + transform.id()).path("component");
            assertThat(state.path("state").asText()).isEqualTo("RUNNING");
            assertThat(state.path("validationStatus").asText()).isEqualTo("VALID");

            Files.writeString(stamp, stamp("fixed"));
            assertThat(send(inbox, group)).isEqualTo("{\"main\":\"two\",\"shared\":\"fixed\"}");
        } finally {
            group.stop();
        }
    }

    private static String main(String version) {
        return "processors:\n  - set: {field: main, value: " + version + "}\n  - pipeline: {name: stamp}\n";
    }

    private static String stamp(String version) {
        return "processors:\n  - set: {field: shared, value: " + version + "}\n";
    }

    /** Sends an empty record through the running flow, and gives what becomes of it. */
    private String send(Path inbox, ProcessGroup group) throws IOException {
        String name = ++sent + ".json";
        Files.move(Files.writeString(folder.resolve(name), "{}"), inbox.resolve(name), StandardCopyOption.ATOMIC_MOVE);
        Await.until(name + " to come out", () -> group.arrived() == sent);
        Map<String, List<FlowFile>> outputs = group.outputs();
        assertThat(outputs.get("failure")).isEmpty();
        return outputs.get("success").stream()
                .filter(flowFile -> name.equals(flowFile.attributes().get("filename")))
                .findFirst()
                .orElseThrow()
                .text()
                .strip();
    }
}
