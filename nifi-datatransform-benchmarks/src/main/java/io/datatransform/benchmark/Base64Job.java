package io.datatransform.benchmark;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import groovy.lang.GroovyShell;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.nifi.processor.io.StreamCallback;
import org.apache.nifi.processors.standard.UpdateRecord;

/** One field in each element of an array is decoded from Base64. */
final class Base64Job implements Job {
    @Override
    public Side ours(Bundle bundle, InputSpec spec) throws Exception {
        return decoding(spec, bundle.stage("DecodeBase64InArray", Map.of("Paths", "parts[*].body")));
    }

    @Override
    public void addPeers(Contest contest, InputSpec spec) throws Exception {
        contest.addPeer("tokens", () -> Side.of(input(spec), Side.gives(() -> encoded(spec)), Peers.tokenCopy()));
        contest.addPeer("groovy", () -> decoding(spec, groovy()));
        contest.addPeer("UpdateRecord", () -> decoding(spec, updateRecord()));
    }

    private static Stage groovy() throws Exception {
        return Peers.rewriting((StreamCallback) new GroovyShell().evaluate(Peers.resource("base64.groovy")));
    }

    private static Stage updateRecord() throws Exception {
        return new Stage(
                new UpdateRecord(),
                Map.of(
                        "record-reader",
                        Peers.jsonReader("base64.avsc"),
                        "record-writer",
                        Peers.jsonWriter("base64.avsc", "output-array"),
                        "replacement-value-strategy",
                        "record-path-value",
                        "/parts[*]/body",
                        "base64Decode(.)"));
    }

    private static Side decoding(InputSpec spec, Stage stage) throws IOException {
        return Side.of(input(spec), Side.gives(() -> decoded(spec)), stage);
    }

    private static MemoryFlowFile input(InputSpec spec) throws IOException {
        return Inputs.flowFile(spec, Json.array(Base64Job::encoded));
    }

    private static Stream<ObjectNode> decoded(InputSpec spec) {
        return Data.stream(spec, data -> {
            ObjectNode record = data.object()
                    .put("id", data.id())
                    .put("sent", data.epochMillis())
                    .put("sender", data.code())
                    .put("subject", data.words(8));
            ArrayNode parts = record.putArray("parts");
            for (int i = 2 + data.below(3); i > 0; i--) {
                parts.addObject().put("seq", i).put("type", "text/plain").put("body", data.words(5 + data.below(15)));
            }
            record.set("labels", data.labels(""));
            return data.withExtraKeys(record, "extra");
        });
    }

    private static Stream<ObjectNode> encoded(InputSpec spec) {
        return decoded(spec).map(record -> {
            for (JsonNode part : record.path("parts")) {
                byte[] body = part.path("body").asText().getBytes(StandardCharsets.UTF_8);
                ((ObjectNode) part).put("body", Base64.getEncoder().encodeToString(body));
            }
            return record;
        });
    }
}
