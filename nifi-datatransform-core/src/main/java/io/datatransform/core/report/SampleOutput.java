package io.datatransform.core.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.datatransform.core.io.AttributeNames;
import io.datatransform.core.io.Output;
import io.datatransform.core.io.Route;
import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** One output of a sample, of which only the start is kept. */
final class SampleOutput implements Output {
    private static final int MAX_BYTES = 16_000;

    private final Route route;
    private final ByteArrayOutputStream start = new ByteArrayOutputStream();
    private final Map<String, String> attributes = new HashMap<>();
    private long size;

    SampleOutput(Route route) {
        this.route = route;
    }

    Route route() {
        return route;
    }

    /** Its lines. Of a binary format, which a Record Writer may give, only the size. */
    List<String> items() {
        String type = attributes.getOrDefault(AttributeNames.MIME_TYPE, "");
        String text = start.toString(UTF_8);
        if (size == 0) {
            return List.of("No records.");
        }
        if (!type.matches("text/.*|.*(json|xml)")) {
            return List.of(size + " bytes of " + type + ".");
        }
        boolean cut = size > MAX_BYTES;
        // The cut may have gone through a character.
        List<String> lines = new ArrayList<>((cut ? text.replaceFirst("\uFFFD$", "") + "…" : text)
                .lines()
                .map(line -> type.endsWith("json") ? SpacedJson.of(line) : line)
                .toList());
        if (cut) {
            lines.add("and " + (size - MAX_BYTES) + " more bytes");
        }
        return lines;
    }

    @Override
    public OutputStream open() {
        return new OutputStream() {
            @Override
            public void write(int one) {
                write(new byte[] {(byte) one}, 0, 1);
            }

            @Override
            public void write(byte[] bytes, int offset, int length) {
                start.write(bytes, offset, Math.min(length, MAX_BYTES - start.size()));
                size += length;
            }
        };
    }

    @Override
    public void putAttribute(String name, String value) {
        attributes.put(name, value);
    }

    @Override
    public void close() {}

    @Override
    public void discard() {}
}
