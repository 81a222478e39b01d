package io.datatransform.cli;

import io.datatransform.core.io.AttributeNames;
import io.datatransform.core.io.Output;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.zip.GZIPOutputStream;

/** Where the records of one route go: a file, a folder or a standard stream. */
final class Destination {
    private static final int BUFFER_BYTES = 64 * 1024;

    private final String name;
    private final Function<Map<String, String>, OutputStream> opener;
    private long records;
    private int outputs;

    /** @param opener gives the stream for an output that has these attributes */
    Destination(String name, Function<Map<String, String>, OutputStream> opener) {
        this.name = name;
        this.opener = opener;
    }

    static Destination file(Path file, PendingFiles pending) {
        OutputStream stream = pending.file(file);
        return new Destination(file.toString(), attributes -> {
            try {
                return file.toString().toLowerCase(Locale.ROOT).endsWith(".gz")
                        ? new GZIPOutputStream(stream, BUFFER_BYTES)
                        : stream;
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
    }

    static Destination table(Path folder, PendingFiles pending) {
        Function<String, OutputStream> files = pending.folder(folder);
        return new Destination(folder.toString(), attributes -> {
            String partition = attributes.getOrDefault(AttributeNames.PARTITION_PATH, "");
            String path = (partition.isEmpty() ? "" : partition + "/") + attributes.get(AttributeNames.FILENAME);
            return new BufferedOutputStream(files.apply(path), BUFFER_BYTES);
        });
    }

    String name() {
        return name;
    }

    long records() {
        return records;
    }

    int outputs() {
        return outputs;
    }

    Output create() {
        outputs++;
        return new Output() {
            private final Map<String, String> attributes = new HashMap<>();
            private OutputStream stream = OutputStream.nullOutputStream();

            @Override
            public OutputStream open() {
                stream = opener.apply(attributes);
                return stream;
            }

            @Override
            public void close() {
                try {
                    stream.close();
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
            }

            @Override
            public void putAttribute(String attribute, String value) {
                attributes.put(attribute, value);
                if (attribute.equals(AttributeNames.RECORD_COUNT)) {
                    records += Long.parseLong(value);
                }
            }

            /** {@link PendingFiles} removes all that it does not commit. */
            @Override
            public void discard() {}
        };
    }

    /** An empty file takes the place of an earlier run's, which would pass for this run's. */
    void writeEvenIfUnused() {
        if (outputs == 0) {
            Output empty = create();
            empty.open();
            empty.close();
        }
    }
}
