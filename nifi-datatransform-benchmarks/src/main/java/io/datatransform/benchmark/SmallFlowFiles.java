package io.datatransform.benchmark;

import static io.datatransform.benchmark.Station.OURS;
import static io.datatransform.benchmark.Station.STOCK;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.datatransform.system.Distribution;
import io.datatransform.system.FlowBuilder;
import io.datatransform.system.FlowBuilder.Processor;
import io.datatransform.system.NiFi;
import io.datatransform.system.ProcessorControl;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;

/** FlowFiles a second through a real NiFi, where its repositories take their share: FlattenKeys beside FlattenJson. */
final class SmallFlowFiles {
    static final String NAME = "flowfiles";

    private static final int HEAP_MEGABYTES = 2048;
    private static final int WARM_UP_TURNS = 2;
    private static final int ROUNDS = 5;
    private static final List<Duration> RUN_DURATIONS =
            List.of(Duration.ZERO, Duration.ofMillis(25), Duration.ofMillis(100), Duration.ofMillis(500));

    private static final Duration IDLE_WINDOW = Duration.ofMillis(300);
    private static final int MOST_IDLE_WINDOWS = 100;

    private final NiFi nifi;
    private final int flowFiles;
    private final ObjectNode record =
            Data.records(InputSpec.plain(1), SmallFlowFiles::event).get(0);

    private record Lane(ProcessorControl source, Station station) {}

    private SmallFlowFiles(NiFi nifi, int flowFiles) {
        this.nifi = nifi;
        this.flowFiles = flowFiles;
    }

    static void run(int flowFiles, List<String> jvmOptions) throws IOException, InterruptedException {
        try (NiFi nifi = NiFi.start(
                Distribution.of("2.3.0"), new NiFi.Options(HEAP_MEGABYTES, jvmOptions, Station.UNLIMITED_QUEUES))) {
            new SmallFlowFiles(nifi, flowFiles).compare();
        }
    }

    private void compare() throws IOException, InterruptedException {
        Lane ours = lane(OURS + "FlattenKeys", Map.of());
        Lane stock = lane(STOCK + "FlattenJson", Map.of("flatten-json-separator", "_"));
        System.out.printf(
                "%s; %,d FlowFiles of %,d bytes a turn%n%n",
                nifi, flowFiles, record.toString().length());
        for (int i = 0; i < WARM_UP_TURNS; i++) {
            turn(ours, RUN_DURATIONS.get(1));
            turn(stock, RUN_DURATIONS.get(1));
        }
        System.out.println(
                "| Turns | Run Duration, ms | FlattenKeys, FlowFiles/s | FlattenJson, FlowFiles/s | Ratio |");
        System.out.println("|---|--:|--:|--:|--:|");
        Duration best = bestForStock(ours, stock);
        List<Double> ourSpeeds = new ArrayList<>();
        List<Double> stockSpeeds = new ArrayList<>();
        for (int i = 0; i < ROUNDS; i++) {
            ourSpeeds.add(turn(ours, best));
            stockSpeeds.add(turn(stock, best));
            print("round " + (i + 1), best, ourSpeeds.get(i), stockSpeeds.get(i));
        }
        print("median", best, median(ourSpeeds), median(stockSpeeds));
    }

    private Duration bestForStock(Lane ours, Lane stock) throws IOException, InterruptedException {
        Duration best = Duration.ZERO;
        double bestSpeed = 0;
        for (Duration runDuration : RUN_DURATIONS) {
            double ourSpeed = turn(ours, runDuration);
            double stockSpeed = turn(stock, runDuration);
            print("trial", runDuration, ourSpeed, stockSpeed);
            if (stockSpeed > bestSpeed) {
                best = runDuration;
                bestSpeed = stockSpeed;
            }
        }
        return best;
    }

    private Lane lane(String type, Map<String, String> properties) {
        FlowBuilder flow = new FlowBuilder(nifi, type);
        Processor source = flow.add(
                STOCK + "GenerateFlowFile",
                Map.of("generate-ff-custom-text", record.toString(), "Batch Size", Integer.toString(flowFiles)));
        return new Lane(flow.control(source), Station.after(flow, source, type, properties));
    }

    /** The source has stopped before the clock starts. Returns FlowFiles a second. */
    private double turn(Lane lane, Duration runDuration) throws IOException, InterruptedException {
        Station station = lane.station();
        station.control().setRunDuration(runDuration);
        lane.source().fill(station.input());
        awaitIdle();
        double seconds = station.workOff();
        Station.requireCount(
                "FlowFiles on success", flowFiles, station.output("success").size());
        try (InputStream content = station.output("success").readFirst()) {
            Json.requireSame(
                    List.of(KeysJob.flatten(record, "", Json.MAPPER.createObjectNode())),
                    List.of(Json.MAPPER.readTree(content)));
        }
        station.dropOutputs();
        return flowFiles / seconds;
    }

    /** NiFi goes on indexing provenance after the source and the last turn have ended. */
    private void awaitIdle() throws InterruptedException {
        for (int i = 0; i < MOST_IDLE_WINDOWS; i++) {
            Duration before = nifi.cpuTime();
            Thread.sleep(IDLE_WINDOW.toMillis());
            if (nifi.cpuTime().minus(before).compareTo(IDLE_WINDOW.dividedBy(5)) < 0) {
                return;
            }
        }
        throw new IllegalStateException(nifi + " stays busy although no processor runs");
    }

    /** No key has a dot or an underscore, which FlattenJson would put in brackets. */
    private static ObjectNode event(Data data) {
        ObjectNode event = data.object()
                .put("id", data.id())
                .put("time", data.epochMillis())
                .put("type", data.oneOf("view", "cart", "purchase"))
                .put("comment", data.words(40))
                .putNull("coupon");
        for (String role : List.of("buyer", "seller")) {
            ObjectNode party = event.putObject(role).put("id", data.code()).put("name", data.words(2));
            party.put("verified", data.below(2) == 0)
                    .putObject("address")
                    .put("street", data.words(4))
                    .put("city", data.words(1))
                    .put("zip", data.below(100_000));
        }
        event.putObject("product")
                .put("title", data.words(6))
                .put("description", data.words(25))
                .put("price", data.price())
                .put("url", "https://shop.example/items/" + data.code());
        event.putArray("tags").add(data.words(1)).add(data.words(1));
        return event.set("labels", data.labels(""));
    }

    private static double median(List<Double> speeds) {
        List<Double> sorted = new ArrayList<>(speeds);
        Collections.sort(sorted);
        return sorted.get(sorted.size() / 2);
    }

    private static void print(String turns, Duration runDuration, double ours, double stock) {
        System.out.printf(
                "| %s | %d | %,.0f | %,.0f | %.2fx |%n", turns, runDuration.toMillis(), ours, stock, ours / stock);
    }
}
