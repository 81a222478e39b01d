package io.datatransform.benchmark;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.Map;
import java.util.stream.Stream;

/** Dotted keys, and one nested object, become flat keys with underscores. */
final class KeysJob implements Job {
    @Override
    public Side ours(Bundle bundle, InputSpec spec) throws Exception {
        return Side.of(input(spec), flat(spec), bundle.stage("FlattenKeys", Map.of()));
    }

    @Override
    public void addPeers(Contest contest, InputSpec spec) throws Exception {
        contest.addPeer("jolt", () -> Side.of(input(spec), flat(spec), Peers.jolt("keys.jolt.json")));
    }

    private static MemoryFlowFile input(InputSpec spec) throws IOException {
        return Inputs.flowFile(spec, Json.array(KeysJob::records));
    }

    private static Stream<ObjectNode> records(InputSpec spec) {
        return Data.stream(spec, data -> {
            ObjectNode record = data.object()
                    .put("id", data.id())
                    .put("event.time", data.epochMillis())
                    .put("event.type", data.oneOf("view", "cart", "purchase"))
                    .put("user.id", data.code())
                    .put("user.name", data.words(2))
                    .put("user.address.city", data.words(1))
                    .put("user.verified", data.below(2) == 0)
                    .put("product.title", data.words(6))
                    .put("product.price", data.price())
                    .put("policy.min", data.below(10))
                    .put("policy.max", data.below(1000))
                    .put("url", "https://shop.example/items/" + data.code())
                    .put("comment", data.words(25) + " \"" + data.words(1) + "\"")
                    .putNull("coupon");
            record.putArray("tags").add(data.words(1)).add(data.words(1));
            record.set("labels", data.labels("app."));
            return data.withExtraKeys(record, "extra.");
        });
    }

    private static Side.Check flat(InputSpec spec) {
        return Side.gives(() -> records(spec).map(record -> flatten(record, "", Json.MAPPER.createObjectNode())));
    }

    static ObjectNode flatten(ObjectNode object, String prefix, ObjectNode flat) {
        object.forEachEntry((key, value) -> {
            String name = prefix + key.replace('.', '_');
            if (value instanceof ObjectNode nested) {
                flatten(nested, name + "_", flat);
            } else {
                flat.set(name, value);
            }
        });
        return flat;
    }
}
