package io.datatransform.core.io;

import static java.util.Objects.requireNonNull;

import io.datatransform.core.json.ValueParser;
import io.datatransform.core.record.JsonOutput;
import io.datatransform.core.record.Limits;
import io.datatransform.core.record.Value;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Records that wait until their schema is known, in any number of buckets, and content that is read twice. They stay in memory while they are few, and
 * then go to one temporary file.
 */
public final class Spool implements AutoCloseable {
    private static final int MEMORY_BYTES = 16 * Limits.MEGABYTE;
    /** A channel copies through native memory of the transfer's size, which each of NiFi's threads then keeps for good. */
    private static final int TRANSFER_BYTES = 64 * 1024;
    /** The records were within their limits when they came in. */
    private static final Limits CHECKED = new Limits(Integer.MAX_VALUE / 2);

    private final List<Bucket> buckets = new ArrayList<>();
    private long bytesInMemory;
    private int keptBytes;
    private @Nullable FileChannel file;

    private record Extent(long position, int length) {}

    /** It is written whole, and then read. */
    public final class Bucket {
        private final List<Extent> extents = new ArrayList<>();
        private JsonOutput pending = JsonOutput.inMemory();
        private long count;

        public void write(Value record) {
            int before = pending.size();
            record.writeTo(pending);
            pending.write('\n');
            count++;

            grew(pending.size() - before);
        }

        public long count() {
            return count;
        }

        /** For a record in a form of the caller's own. */
        public void write(byte[] record, int length) {
            pending.write(record, 0, length);
            count++;
            grew(length);
        }

        /** All that was written, in pieces that each hold whole records. */
        public Iterable<byte[]> pieces() {
            return () -> new Iterator<>() {
                private int next;

                @Override
                public boolean hasNext() {
                    return next <= extents.size();
                }

                @Override
                public byte[] next() {
                    return next++ < extents.size() ? read(extents.get(next - 1)) : pending.toByteArray();
                }
            };
        }

        public void forEach(Consumer<Value> visitor) {
            pieces().forEach(lines -> visit(lines, visitor));
        }

        private void spill() {
            if (pending.size() == 0) {
                return;
            }
            extents.add(append(pending.toByteArray()));
            pending = JsonOutput.inMemory();
        }
    }

    /** For bytes in a form of the caller's own, which it must not change afterwards. */
    public Supplier<byte[]> keep(byte[] bytes) {
        if (bytes.length <= MEMORY_BYTES - keptBytes) {
            keptBytes += bytes.length;
            return () -> bytes;
        }
        Extent extent = append(bytes);
        return () -> read(extent);
    }

    private Extent append(byte[] bytes) {
        try {
            if (file == null) {
                file = FileChannel.open(
                        Files.createTempFile("datatransform-", ".spool"),
                        StandardOpenOption.READ,
                        StandardOpenOption.WRITE,
                        StandardOpenOption.DELETE_ON_CLOSE);
            }
            Extent extent = new Extent(file.size(), bytes.length);
            OutputStream out = Channels.newOutputStream(file.position(extent.position()));
            for (int from = 0; from < bytes.length; from += TRANSFER_BYTES) {
                out.write(bytes, from, Math.min(TRANSFER_BYTES, bytes.length - from));
            }
            return extent;
        } catch (IOException e) {
            throw new FailedException(e);
        }
    }

    /** Reads all of the content. The streams of the copy go back to their mark from any distance. */
    public Content copy(Content content) {
        Bucket bucket = newBucket();
        long size = 0;
        byte[] buffer = new byte[TRANSFER_BYTES];
        try {
            InputStream in = content.open();
            for (int read = in.read(buffer); read >= 0; read = in.read(buffer)) {
                bucket.pending.write(buffer, 0, read);
                size += read;
                grew(read);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        // Kept apart, since another bucket could spill these bytes while a stream reads them.
        byte[] last = bucket.pending.toByteArray();
        buckets.remove(bucket);
        bucket.pending = JsonOutput.inMemory();
        return content.with(() -> new Replay(bucket.extents, last), true, size);
    }

    private final class Replay extends InputStream {
        private final List<Extent> extents;
        private final byte[] last;
        private byte[] piece = {};
        private int index = -1;
        private int position;
        private int markedIndex = -1;
        private int markedPosition;

        Replay(List<Extent> extents, byte[] last) {
            this.extents = extents;
            this.last = last;
        }

        @Override
        public int read() {
            return hasMore() ? piece[position++] & 0xFF : -1;
        }

        @Override
        public int read(byte[] bytes, int from, int length) {
            if (length > 0 && !hasMore()) {
                return -1;
            }
            int count = Math.min(length, piece.length - position);
            System.arraycopy(piece, position, bytes, from, count);
            position += count;
            return count;
        }

        @Override
        public boolean markSupported() {
            return true;
        }

        @Override
        public void mark(int limit) {
            markedIndex = index;
            markedPosition = position;
        }

        @Override
        public void reset() {
            if (index != markedIndex) {
                load(markedIndex);
            }
            position = markedPosition;
        }

        private boolean hasMore() {
            while (position == piece.length && index < extents.size()) {
                load(index + 1);
            }
            return position < piece.length;
        }

        private void load(int next) {
            piece = next < 0 ? new byte[0] : next < extents.size() ? Spool.this.read(extents.get(next)) : last;
            index = next;
            position = 0;
        }
    }

    private void grew(int bytes) {
        bytesInMemory += bytes;
        if (bytesInMemory > MEMORY_BYTES) {
            buckets.forEach(Bucket::spill);
            bytesInMemory = 0;
        }
    }

    public Bucket newBucket() {
        Bucket bucket = new Bucket();
        buckets.add(bucket);
        return bucket;
    }

    @Override
    public void close() {
        try {
            if (file != null) {
                file.close();
            }
        } catch (IOException e) {
            throw new FailedException(e);
        }
    }

    private byte[] read(Extent extent) {
        try {
            byte[] lines = new byte[extent.length()];
            DataInputStream in = new DataInputStream(
                    Channels.newInputStream(requireNonNull(file).position(extent.position())));
            for (int from = 0; from < lines.length; from += TRANSFER_BYTES) {
                in.readFully(lines, from, Math.min(TRANSFER_BYTES, lines.length - from));
            }
            return lines;
        } catch (IOException e) {
            throw new FailedException(e);
        }
    }

    private static void visit(byte[] lines, Consumer<Value> visitor) {
        byte[] padded = Arrays.copyOf(lines, lines.length + ValueParser.PADDING);
        ValueParser parser = new ValueParser(CHECKED);
        for (int start = 0; start < lines.length; start = parser.position() + 1) {
            visitor.accept(parser.parse(padded, start, 0));
        }
    }

    /** It is no fault of the data. */
    public static final class FailedException extends UncheckedIOException {
        private static final long serialVersionUID = 1;

        private FailedException(IOException cause) {
            super(
                    "Records could not be kept in the temporary folder " + System.getProperty("java.io.tmpdir")
                            + ". It needs room for the records of one input, not compressed.",
                    cause);
        }
    }
}
