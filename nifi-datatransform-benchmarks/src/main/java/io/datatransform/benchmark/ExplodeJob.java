package io.datatransform.benchmark;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.nifi.processors.standard.ForkRecord;
import org.apache.nifi.processors.standard.SplitJson;

/** Each item of an order becomes a row, with three fields of its order. */
final class ExplodeJob implements Job {
    private static final List<String> PARENT_FIELDS = List.of("order_id", "customer", "ordered_at");
    private static final String SPLIT_JSON = "SplitJson";
    private static final int ORDERS_FOR_SPLIT_JSON = 50;

    private final boolean flowFilePerRow;

    ExplodeJob(boolean flowFilePerRow) {
        this.flowFilePerRow = flowFilePerRow;
    }

    @Override
    public Side ours(Bundle bundle, InputSpec spec) throws Exception {
        return Side.of(input(spec), rows(spec, PARENT_FIELDS), ourStage(bundle));
    }

    private Stage ourStage(Bundle bundle) throws Exception {
        Map<String, String> properties = Map.of(
                "Array Path",
                "items",
                "Parent Fields",
                String.join(",", PARENT_FIELDS),
                "Records Per Split",
                flowFilePerRow ? "1" : "0");
        return bundle.stage("SplitJsonArray", properties);
    }

    @Override
    public void addPeers(Contest contest, InputSpec spec) throws Exception {
        if (flowFilePerRow) {
            contest.addPeer(SPLIT_JSON, () -> splitJson(spec));
            contest.addVariant(
                    "small-inputs", SPLIT_JSON, () -> onSmallInputs(ourStage(Bundle.TODAY), spec, PARENT_FIELDS));
        } else {
            contest.addPeer("ForkRecord", () -> Side.of(input(spec), rows(spec, PARENT_FIELDS), forkRecord()));
        }
    }

    /**
     * It gets the orders in small FlowFiles, because its time grows with the square of a wildcard's matches. It cannot
     * add parent fields.
     */
    private Side splitJson(InputSpec spec) throws Exception {
        Stage stage = new Stage(new SplitJson(), Map.of("JsonPath Expression", "$[*].items[*]"));
        return onSmallInputs(stage, spec, List.of());
    }

    /** The splits of a small input are still in the CPU's cache when they get their attributes, so its size matters. */
    private Side onSmallInputs(Stage stage, InputSpec spec, List<String> parentFields) throws IOException {
        Iterator<ObjectNode> orders = orders(spec).iterator();
        List<MemoryFlowFile> inputs = new ArrayList<>();
        while (orders.hasNext()) {
            List<ObjectNode> batch = new ArrayList<>();
            while (orders.hasNext() && batch.size() < ORDERS_FOR_SPLIT_JSON) {
                batch.add(orders.next());
            }
            MemoryFlowFile input = new MemoryFlowFile();
            Json.array(any -> batch.stream()).write(spec, input.write());
            inputs.add(input);
        }
        return new Side(
                inputs.stream().mapToLong(MemoryFlowFile::getSize).sum(),
                () -> inputs.stream()
                        .flatMap(input -> stage.run(input).stream())
                        .toList(),
                rows(spec, parentFields));
    }

    private static Stage forkRecord() throws Exception {
        return new Stage(
                new ForkRecord(),
                Map.of(
                        "record-reader", Peers.jsonReader("explode-order.avsc"),
                        "record-writer", Peers.jsonWriter("explode-row.avsc", "output-oneline"),
                        "fork-mode", "extract",
                        "include-parent-fields", "true",
                        "items", "/items"));
    }

    private static MemoryFlowFile input(InputSpec spec) throws IOException {
        return Inputs.flowFile(spec, Json.array(ExplodeJob::orders));
    }

    private static Stream<ObjectNode> orders(InputSpec spec) {
        return Data.stream(spec, data -> {
            ObjectNode order = data.object()
                    .put("order_id", data.id())
                    .put("customer", data.words(2))
                    .put("ordered_at", data.epochMillis())
                    .put("note", data.words(6));
            ArrayNode items = order.putArray("items");
            for (int i = 2 + data.below(5); i > 0; i--) {
                ObjectNode item = items.addObject()
                        .put("sku", data.code())
                        .put("title", data.words(4))
                        .put("quantity", 1 + data.below(9))
                        .put("price", data.price());
                item.set("labels", data.labels(""));
                data.withExtraKeys(item, "extra");
            }
            return order;
        });
    }

    private Side.Check rows(InputSpec spec, List<String> parentFields) {
        Side.Check records = Side.gives(() -> orders(spec)
                .flatMap(order -> order.path("items").valueStream().map(item -> {
                    parentFields.forEach(name -> ((ObjectNode) item).set(name, order.get(name)));
                    return item;
                })));
        return output -> {
            records.accept(output);
            long expected = flowFilePerRow
                    ? orders(spec)
                            .mapToLong(order -> order.path("items").size())
                            .sum()
                    : 1;
            Station.requireCount("FlowFiles", expected, output.size());
        };
    }
}
