package io.datatransform.nifi.support;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Independent streams over one FlowFile's content. TestRunner refuses to open a FlowFile that is already open, so they
 * take turns: the one that reads closes the other's stream, and opens its own where it left off.
 */
final class ContentReaders implements Closeable {
    private final Supplier<InputStream> content;
    private @Nullable InputStream stream;
    private @Nullable Turn owner;

    ContentReaders(Supplier<InputStream> content) {
        this.content = content;
    }

    InputStream fromStart() {
        return new Turn();
    }

    @Override
    public void close() throws IOException {
        InputStream open = stream;
        stream = null;
        if (open != null) {
            open.close();
        }
    }

    private InputStream streamFor(Turn reader) throws IOException {
        if (stream != null && owner == reader) {
            return stream;
        }
        close();
        InputStream opened = content.get();
        stream = opened;
        owner = reader;
        opened.skipNBytes(reader.offset);
        return opened;
    }

    /** Like NiFi's own streams it goes back to its mark from any distance, which a Record Reader relies on. */
    private final class Turn extends InputStream {
        private long offset;
        private long mark;

        @Override
        public boolean markSupported() {
            return true;
        }

        @Override
        public void mark(int limit) {
            mark = offset;
        }

        @Override
        public void reset() {
            offset = mark;
            owner = null;
        }

        @Override
        public int read() throws IOException {
            int b = streamFor(this).read();
            offset += b < 0 ? 0 : 1;
            return b;
        }

        @Override
        public int read(byte[] bytes, int from, int length) throws IOException {
            int count = streamFor(this).read(bytes, from, length);
            offset += Math.max(count, 0);
            return count;
        }

        @Override
        public long skip(long bytes) throws IOException {
            long count = streamFor(this).skip(bytes);
            offset += count;
            return count;
        }
    }
}
