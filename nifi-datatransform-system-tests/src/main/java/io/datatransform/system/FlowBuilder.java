package io.datatransform.system;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Puts a flow together through the REST API, for tests that need no flow definition. */
public final class FlowBuilder {
    private final ProcessGroup group;

    public FlowBuilder(NiFi nifi, String name) {
        group = ProcessGroup.create(nifi, name);
    }

    /** A processor on the canvas, with the relationships that it has under its properties. */
    public record Processor(String id, List<String> relationships) {}

    public Processor add(String type, Map<String, String> properties) {
        return add(type, properties, 1);
    }

    public Processor add(String type, Map<String, String> properties, int concurrentTasks) {
        return create(type, Map.of("properties", properties, "concurrentlySchedulableTaskCount", concurrentTasks));
    }

    /** @param sensitive names of added properties */
    public Processor add(String type, Map<String, String> properties, List<String> sensitive) {
        return create(type, Map.of("properties", properties, "sensitiveDynamicPropertyNames", sensitive));
    }

    private Processor create(String type, Map<String, ?> config) {
        String id = group.add("processors", Map.of("type", type, "config", config))
                .path("id")
                .asText();
        JsonNode processor = group.rest().get("/nifi-api/processors/" + id);
        return new Processor(id, processor.at("/component/relationships").findValuesAsText("name"));
    }

    /** @return the service's id, which is the value of a property that refers to it */
    public String addService(String type, Map<String, String> properties) {
        return group.add("controller-services", Map.of("type", type, "properties", properties))
                .path("id")
                .asText();
    }

    public Queue connect(Processor source, String relationship, Processor destination) {
        return connect(source, relationship, end("PROCESSOR", destination.id()));
    }

    /** Makes an output of each relationship, under the relationship's name. */
    public Map<String, Queue> collect(Processor source) {
        Map<String, Queue> outputs = new TreeMap<>();
        for (String relationship : source.relationships()) {
            outputs.put(relationship, collect(source, relationship));
        }
        return outputs;
    }

    public Queue collect(Processor source, String relationship) {
        String funnel = group.add("funnels", Map.of()).path("id").asText();
        return connect(source, relationship, end("FUNNEL", funnel));
    }

    /** On the Stateless engine, a FlowFile that takes {@code failure} from one of these fails the group's whole run. */
    void failRunOnFailureOf(List<Processor> sources) {
        String port =
                group.add("output-ports", Map.of("name", "failure")).path("id").asText();
        // NiFi ignores the function of a port that is being created.
        String path = "/nifi-api/output-ports/" + port;
        Map<String, ?> component = Map.of("id", port, "portFunction", "FAILURE");
        group.rest().put(path, Map.of("revision", group.rest().get(path).path("revision"), "component", component));
        sources.forEach(source -> connect(source, "failure", end("OUTPUT_PORT", port)));
        // A port is invalid unless it leads somewhere.
        ProcessGroup root = new ProcessGroup(group.rest(), "root");
        JsonNode funnel = root.add("funnels", Map.of());
        Map<String, ?> outside =
                Map.of("type", "FUNNEL", "id", funnel.path("id"), "groupId", funnel.path("parentGroupId"));
        root.add("connections", Map.of("source", end("OUTPUT_PORT", port), "destination", outside));
    }

    public ProcessorControl control(Processor processor) {
        return new ProcessorControl(group, processor.id());
    }

    public ProcessGroup group() {
        return group;
    }

    private Queue connect(Processor source, String relationship, Map<String, String> destination) {
        JsonNode connection = group.add(
                "connections",
                Map.of(
                        "name",
                        relationship,
                        "source",
                        end("PROCESSOR", source.id()),
                        "selectedRelationships",
                        List.of(relationship),
                        "destination",
                        destination));
        return new Queue(group.rest(), connection.path("id").asText());
    }

    private Map<String, String> end(String type, String id) {
        return Map.of("type", type, "id", id, "groupId", group.id());
    }
}
