package io.datatransform.benchmark;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;

/** Files of gigabytes. To be quick, each record is a running id before one of some thousand seeded bodies. */
final class LargeInputs {
    static final int PARTS_PER_RECORD = 2;
    static final int RECORDS_PER_DUPLICATE = 100;
    static final int PARTITIONS = 1000;

    private static final InputSpec BODIES = InputSpec.plain(4_000_000);

    private LargeInputs() {}

    /** About 500 bytes a record. The first records come again at the end, when a processor has most to remember. */
    static void jsonLines(Path file, int distinct) throws IOException {
        List<byte[]> bodies = jsonBodies();
        try (OutputStream out = open(file)) {
            for (int i = 0; i < distinct + distinct / RECORDS_PER_DUPLICATE; i++) {
                write(out, "{\"id\":", i % distinct, bodies);
            }
        }
    }

    /** One object. Its field "source" follows the array, so it is not known when the first element is read. */
    static void document(Path file, int elements) throws IOException {
        List<byte[]> bodies = jsonBodies();
        try (OutputStream out = open(file)) {
            for (int i = 0; i < elements; i++) {
                write(out, i == 0 ? "{\"records\":[{\"id\":" : ",{\"id\":", i, bodies);
            }
            out.write("],\"source\":\"shop\"}".getBytes(UTF_8));
        }
    }

    /** About 200 bytes a row. The stores take turns, so that all partitions grow at once. */
    static void csv(Path file, int rows) throws IOException {
        List<byte[]> bodies = Data.records(
                        BODIES,
                        data -> data.object()
                                .put("time", data.epochMillis())
                                .put("customer", data.code())
                                .put("price", data.price())
                                .put("comment", data.words(28)))
                .stream()
                .map(row -> ",%s,%s,%s,%s\n"
                        .formatted(row.get("time"), row.get("customer"), row.get("price"), row.get("comment"))
                        .getBytes(UTF_8))
                .toList();
        try (OutputStream out = open(file)) {
            out.write("store,id,time,customer,price,comment\n".getBytes(UTF_8));
            for (int i = 0; i < rows; i++) {
                write(out, "s" + i % PARTITIONS + ",", i, bodies);
            }
        }
    }

    private static List<byte[]> jsonBodies() {
        return Data.records(BODIES, LargeInputs::message).stream()
                .map(message -> ("," + message.toString().substring(1) + "\n").getBytes(UTF_8))
                .toList();
    }

    private static ObjectNode message(Data data) {
        ObjectNode message = data.object().put("sent.at", data.epochMillis()).put("subject", data.words(23));
        message.putObject("user").put("code", data.code()).put("name", data.words(2));
        for (int i = 0; i < PARTS_PER_RECORD; i++) {
            String body = Base64.getEncoder().encodeToString(data.words(16).getBytes(UTF_8));
            message.withArrayProperty("parts").addObject().put("seq", i).put("body", body);
        }
        return message;
    }

    private static void write(OutputStream out, String start, int id, List<byte[]> bodies) throws IOException {
        out.write((start + id).getBytes(UTF_8));
        out.write(bodies.get(id % bodies.size()));
    }

    private static OutputStream open(Path file) throws IOException {
        return new BufferedOutputStream(Files.newOutputStream(file), 1 << 20);
    }
}
