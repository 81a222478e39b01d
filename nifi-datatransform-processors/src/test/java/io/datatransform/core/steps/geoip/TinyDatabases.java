package io.datatransform.core.steps.geoip;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;

/** Writes MaxMind DB files that know one network, 192.0.2.0/24. */
public final class TinyDatabases {
    /** With the City and ASN databases that the steps' examples read. */
    public static final String FOLDER = forExamples();

    private static final int NETWORK = 0xC00002;
    private static final int NODES = 24;
    private static final int SEPARATOR = 16;

    private TinyDatabases() {}

    private static String forExamples() {
        try {
            Path folder = Files.createTempDirectory("databases");
            folder.toFile().deleteOnExit();
            write(
                            folder.resolve("GeoLite2-City.mmdb"),
                            "GeoLite2-City",
                            Map.of(
                                    "continent", named("code", "EU", "Europe"),
                                    "country", named("iso_code", "NO", "Norway"),
                                    "subdivisions",
                                            List.of(
                                                    named("iso_code", "V", "West"),
                                                    named("iso_code", "46", "Vestland")),
                                    "city", named("geoname_id", 1L, "Bergen"),
                                    "location", Map.of("latitude", 60.39, "longitude", 5.32)))
                    .toFile()
                    .deleteOnExit();
            write(
                            folder.resolve("GeoLite2-ASN.mmdb"),
                            "GeoLite2-ASN",
                            Map.of("autonomous_system_number", 64496L, "autonomous_system_organization", "Example"))
                    .toFile()
                    .deleteOnExit();
            return folder.toString();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Map<String, Object> named(String key, Object code, String name) {
        return Map.of(key, code, "names", Map.of("en", name));
    }

    static Path write(Path file, String type, Map<String, ?> entry) throws IOException {
        ByteBuffer out = ByteBuffer.allocate(4096);
        for (int node = 0; node < NODES; node++) {
            int next = node + 1 < NODES ? node + 1 : NODES + SEPARATOR;
            boolean right = (NETWORK >> NODES - 1 - node & 1) == 1;
            out.putInt(right ? NODES : next).putInt(right ? next : NODES);
        }
        encode(entry, out.put(new byte[SEPARATOR]));
        out.put(HexFormat.of().parseHex("abcdef")).put("MaxMind.com".getBytes(UTF_8));
        encode(
                Map.of(
                        "binary_format_major_version",
                        2,
                        "binary_format_minor_version",
                        0,
                        "build_epoch",
                        BigInteger.ONE,
                        "database_type",
                        type,
                        "description",
                        Map.of(),
                        "languages",
                        List.of("en"),
                        "ip_version",
                        4,
                        "node_count",
                        (long) NODES,
                        "record_size",
                        32),
                out);
        return Files.write(file, Arrays.copyOf(out.array(), out.position()));
    }

    private static void encode(Object value, ByteBuffer out) {
        if (value instanceof String text) {
            head(2, text.length(), out).put(text.getBytes(UTF_8));
        } else if (value instanceof Double number) {
            head(3, 8, out).putDouble(number);
        } else if (value instanceof Integer number) {
            head(5, 2, out).putShort(number.shortValue());
        } else if (value instanceof Long number) {
            head(6, 4, out).putInt(number.intValue());
        } else if (value instanceof BigInteger number) {
            head(9, 8, out).putLong(number.longValue());
        } else if (value instanceof Boolean truth) {
            head(14, truth ? 1 : 0, out);
        } else if (value instanceof List<?> list) {
            head(11, list.size(), out);
            list.forEach(element -> encode(element, out));
        } else {
            head(7, ((Map<?, ?>) value).size(), out);
            ((Map<?, ?>) value).forEach((key, member) -> {
                encode(key, out);
                encode(member, out);
            });
        }
    }

    private static ByteBuffer head(int type, int size, ByteBuffer out) {
        out.put((byte) ((type > 7 ? 0 : type << 5) | Math.min(size, 29)));
        if (type > 7) {
            out.put((byte) (type - 7));
        }
        return size < 29 ? out : out.put((byte) (size - 29));
    }
}
