package io.datatransform.system;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Base64;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/**
 * Leaves a text in a queue between two funnels, where NiFi's content viewer can show it. That is how the demo shows what
 * lies outside NiFi: files, Parquet, tables and a database.
 */
record TextQueue(ProcessGroup group) {
    private static final String GENERATOR = "org.apache.nifi.processors.standard.GenerateFlowFile";
    private static final int FUNNEL_DISTANCE = 336;
    private static final int ABOVE_NOTE = 64;

    /** Above the leftmost label, which is the note that each example has below NiFi's panels. */
    void show(String name, String text) {
        JsonNode note = group.rest()
                .get("/nifi-api/process-groups/" + group.id() + "/labels")
                .path("labels")
                .valueStream()
                .map(label -> label.path("position"))
                .min(Comparator.comparingInt(position -> position.path("x").asInt()))
                .orElseThrow(() -> new HarnessException("An example needs a label at its bottom left"));
        int x = note.path("x").asInt();
        int y = note.path("y").asInt() - ABOVE_NOTE;
        Map<String, String> first = funnel(x, y);
        Queue queue = new Queue(group.rest(), connect(name, first, funnel(x + FUNNEL_DISTANCE, y), List.of()));
        ProcessorControl source = generator(name, text);
        String feed = connect("", end("PROCESSOR", source.id()), first, List.of("success"));
        source.setRunSchedule(Duration.ofDays(1));
        source.start();
        Await.until("the text to reach its queue", () -> queue.size() > 0);
        group.stop();
        delete("/nifi-api/connections/" + feed);
        delete("/nifi-api/processors/" + source.id());
    }

    private ProcessorControl generator(String name, String text) {
        Map<String, ?> config = Map.of("properties", Map.of("mime.type", "text/plain", "filename", name + ".txt"));
        JsonNode generator = group.add("processors", Map.of("type", GENERATOR, "config", config));
        // The property's name differs between NiFi's releases.
        String property = generator
                .at("/config/descriptors")
                .valueStream()
                .filter(descriptor -> descriptor.path("displayName").asText().equals("Custom Text"))
                .findFirst()
                .orElseThrow()
                .path("name")
                .asText();
        // As Base64, so that nothing in the text is taken for an expression or a parameter.
        String encoded = Base64.getEncoder().encodeToString(text.getBytes(StandardCharsets.UTF_8));
        ProcessorControl control =
                new ProcessorControl(group, generator.path("id").asText());
        control.setProperty(property, "${literal('" + encoded + "'):base64Decode()}");
        return control;
    }

    private Map<String, String> funnel(int x, int y) {
        return end("FUNNEL", add("funnels", Map.of("position", Map.of("x", x, "y", y))));
    }

    private String connect(String name, Map<String, String> from, Map<String, String> to, List<String> relationships) {
        return add(
                "connections",
                Map.of("name", name, "source", from, "destination", to, "selectedRelationships", relationships));
    }

    private Map<String, String> end(String type, String id) {
        return Map.of("type", type, "id", id, "groupId", group.id());
    }

    private String add(String kind, Map<String, ?> component) {
        return group.add(kind, component).path("id").asText();
    }

    private void delete(String path) {
        JsonNode version = group.rest().get(path).at("/revision/version");
        group.rest().delete(path + "?version=" + version.asLong());
    }
}
