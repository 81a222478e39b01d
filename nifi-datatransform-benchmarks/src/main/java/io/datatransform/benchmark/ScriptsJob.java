package io.datatransform.benchmark;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.time.Instant;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** A firewall's events go through the six scripts of scripts.pipeline.yaml. */
final class ScriptsJob extends PipelineJob {
    private static final List<String> FLAGS = List.of("fin", "syn", "rst", "psh", "ack", "urg");

    ScriptsJob() {
        super("scripts.pipeline.yaml");
    }

    @Override
    public boolean isInRelease() {
        return false;
    }

    @Override
    Side side(InputSpec spec, Stage... chain) throws IOException {
        return Side.of(
                Inputs.flowFile(spec, Json.lines(ScriptsJob::events)),
                Side.gives(() -> events(spec).map(ScriptsJob::cleaned)),
                chain);
    }

    private static Stream<ObjectNode> events(InputSpec spec) {
        return Data.stream(spec, data -> {
            ObjectNode event = data.object()
                    .put("time", Instant.ofEpochMilli(data.epochMillis()).toString())
                    .put("session", data.code())
                    .put("action", data.oneOf("Allow", "Allow", "Deny", "Reset", "Inspect"))
                    .put("millis", Integer.toString(data.below(90_000)))
                    .put("flags", data.below(64))
                    .put("forwarded", data.below(3) == 0 ? "" : address(data) + "," + address(data))
                    .put("message", data.words(12));
            event.set("source", endpoint(data));
            event.set("destination", endpoint(data));
            event.putObject("rule")
                    .put("id", data.below(300))
                    .put("name", data.words(3))
                    .put("comment", "");
            ArrayNode threats = event.putObject("threat").putNull("score").putArray("names");
            if (data.below(5) == 0) {
                threats.add(data.code()).add("");
            }
            ArrayNode headers = event.putArray("headers");
            headers.addObject().put("name", "Content-Type").put("value", data.oneOf(" text/html", "application/json"));
            headers.addObject().put("name", "X-Request-Id").put("value", data.code());
            headers.addObject().put("name", "Cache-Control").put("value", data.oneOf("no-cache", " "));
            event.set("labels", data.labels(""));
            return data.withExtraKeys(event, "extra");
        });
    }

    private static ObjectNode endpoint(Data data) {
        ObjectNode endpoint = data.object()
                .put("ip", address(data))
                .put("port", data.below(65_536))
                .put("bytes", data.below(10) == 0 ? null : Integer.valueOf(data.below(1_000_000)))
                .put("zone", data.oneOf("inside", "outside", ""));
        endpoint.putObject("user")
                .put("name", data.oneOf("", "user" + data.below(500)))
                .putNull("domain");
        return endpoint;
    }

    private static String address(Data data) {
        return "192.0.2." + data.below(20);
    }

    private static ObjectNode cleaned(ObjectNode record) {
        ObjectNode event = record.putObject("event").put("kind", "event");
        switch (record.path("action").asText()) {
            case "Allow" -> event.put("outcome", "success").put("type", "allowed");
            case "Deny" -> event.put("outcome", "failure").put("type", "denied");
            case "Reset" -> event.put("outcome", "unknown").put("type", "end");
            default -> {}
        }
        JsonNode sent = record.at("/source/bytes");
        JsonNode received = record.at("/destination/bytes");
        if (sent.isNumber() && received.isNumber()) {
            record.putObject("network").put("bytes", sent.asInt() + received.asInt());
            event.put("duration", record.path("millis").asLong() * 1_000_000);
        }
        int bits = record.path("flags").asInt();
        FLAGS.stream().filter(flag -> (bits >> FLAGS.indexOf(flag) & 1) == 1).forEach(record.putArray("flags")::add);
        JsonNode listed = record.path("headers");
        ObjectNode headers = record.putObject("headers");
        for (JsonNode header : listed) {
            headers.put(
                    header.path("name").asText().toLowerCase(Locale.ROOT).replace('-', '_'),
                    header.path("value").asText().trim());
        }
        String addresses = record.at("/source/ip").asText() + ","
                + record.path("forwarded").asText();
        Stream.of(addresses.split(","))
                .distinct()
                .forEach(record.putObject("related").putArray("ip")::add);
        dropEmptyValues(record.remove(List.of("millis", "forwarded")));
        return record;
    }

    private static void dropEmptyValues(JsonNode parent) {
        for (Iterator<JsonNode> values = parent.elements(); values.hasNext(); ) {
            JsonNode value = values.next();
            dropEmptyValues(value);
            if (value.isContainerNode()
                    ? value.isEmpty()
                    : value.isNull() || value.asText().isEmpty()) {
                values.remove();
            }
        }
    }
}
