package io.datatransform.core.io;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.util.Map;
import java.util.function.Supplier;

/** The bytes that records are read from, with the attributes that came with them. */
public interface Content {
    /** From the start. Its owner closes the stream. */
    InputStream open();

    /** Whether {@link #open} may be called more than once. */
    boolean canReopen();

    /** As it is stored, so compressed content gives more. */
    long size();

    Map<String, String> attributes();

    static Content of(byte[] bytes) {
        return new Stored(() -> new ByteArrayInputStream(bytes), true, bytes.length, Map.of());
    }

    /** The same attributes with other bytes. */
    default Content with(Supplier<InputStream> opener, boolean canReopen, long size) {
        return new Stored(opener, canReopen, size, attributes());
    }

    record Stored(Supplier<InputStream> opener, boolean canReopen, long size, Map<String, String> attributes)
            implements Content {
        @Override
        public InputStream open() {
            return opener.get();
        }
    }
}
