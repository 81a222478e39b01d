package io.datatransform.benchmark;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.nifi.processors.standard.UpdateRecord;

/** Web log lines go through the eight steps of logs.pipeline.json. */
final class LogsJob extends PipelineJob {
    private static final DateTimeFormatter LOGGED = DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm:ss.SSS");
    private static final DateTimeFormatter WRITTEN = DateTimeFormatter.ofPattern("yyyy-MM-dd'T'HH:mm:ss.SSS'+09:00'");

    LogsJob() {
        super("logs.pipeline.json");
    }

    @Override
    public void addPeers(Contest contest, InputSpec spec) throws Exception {
        super.addPeers(contest, spec);
        contest.addPeer("stock", () -> side(spec, updateRecord(), Peers.jolt("logs.jolt.json")));
    }

    /** With its schemas, which convert and remove, it does all but the split. So the stock chain is as short as can be. */
    private static Stage updateRecord() throws Exception {
        return new Stage(
                new UpdateRecord(),
                Map.of(
                        "record-reader", Peers.jsonReader("logs-in.avsc"),
                        "record-writer", Peers.jsonWriter("logs-out.avsc", "output-array"),
                        "replacement-value-strategy", "record-path-value",
                        "/message", "/msg",
                        "/level", "toLowerCase(/level)",
                        "/source", "concat(/service, '@', /host)",
                        "/timestamp",
                                "format(toDate(/time, \"yyyy-MM-dd HH:mm:ss.SSS\", \"Asia/Seoul\"),"
                                        + " \"yyyy-MM-dd'T'HH:mm:ss.SSSXXX\", \"Asia/Seoul\")"));
    }

    @Override
    Side side(InputSpec spec, Stage... chain) throws IOException {
        return Side.of(
                Inputs.flowFile(spec, Json.lines(LogsJob::lines)),
                Side.gives(() -> lines(spec).map(LogsJob::cleaned)),
                chain);
    }

    private static Stream<ObjectNode> lines(InputSpec spec) {
        return Data.stream(spec, data -> {
            ObjectNode line = data.object()
                    .put(
                            "time",
                            LOGGED.format(
                                    Instant.ofEpochMilli(data.epochMillis()).atOffset(ZoneOffset.UTC)))
                    .put("level", data.oneOf("INFO", "WARN", "ERROR"))
                    .put("service", data.oneOf("cart", "search", "payments"))
                    .put("host", "web-" + data.below(40))
                    .put("status", data.oneOf("200", "302", "404", "500"))
                    .put("bytes", Integer.toString(data.below(1_000_000)))
                    .put("msg", data.words(20))
                    .put("tags", data.oneOf("edge", "core") + "," + data.oneOf("blue", "green") + ",v" + data.below(9))
                    .put("token", data.code())
                    .put("url", "https://shop.example/items/" + data.code())
                    .put("agent", "Mozilla/5.0 (X11; Linux x86_64) Gecko/20100101 Firefox/" + (100 + data.below(30)))
                    .put("took", data.price());
            line.set("labels", data.labels(""));
            return data.withExtraKeys(line, "extra");
        });
    }

    private static ObjectNode cleaned(ObjectNode line) {
        String[] tags = line.path("tags").asText().split(",");
        line.set("tags", Json.MAPPER.valueToTree(tags));
        line.set("message", line.remove("msg"));
        return line.put(
                        "timestamp",
                        WRITTEN.format(LocalDateTime.parse(line.path("time").asText(), LOGGED)))
                .put("status", line.path("status").asInt())
                .put("bytes", line.path("bytes").asLong())
                .put("level", line.path("level").asText().toLowerCase(Locale.ROOT))
                .put(
                        "source",
                        line.path("service").asText() + "@" + line.path("host").asText())
                .remove(List.of("time", "token"));
    }
}
