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
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Records that wait until their schema is known, in any number of buckets, and content that is read twice. They stay in memory while they are few, and
 * then go to one temporary file.
 */
public final class Spool implements AutoCloseable {
    /** Each concurrent task has a spool, so one takes only a small part of the heap. */
    private static final long MEMORY_BYTES =
            Math.max(16L * Limits.MEGABYTE, Math.min(Runtime.getRuntime().maxMemory() / 32, 128L * Limits.MEGABYTE));
    /** A channel copies through native memory of the transfer's size, which each of NiFi's threads then keeps for good. */
    private static final int TRANSFER_BYTES = 64 * 1024;

    private static final int PIECE_BYTES = 60 * 1024;
    /** The records were within their limits when they came in. */
    private static final Limits CHECKED = new Limits(Integer.MAX_VALUE / 2);

    private final List<Bucket> buckets = new ArrayList<>();
    private final Set<Piece> piecesInMemory = new LinkedHashSet<>();
    private final long memoryBytes;
    private long bytesInMemory;
    private @Nullable FileChannel file;

    private record Extent(long position, int length) {}

    public Spool() {
        this(MEMORY_BYTES);
    }

    Spool(long memoryBytes) {
        this.memoryBytes = memoryBytes;
    }

    /** Bytes that are in memory or in the file. */
    public final class Piece {
        private byte @Nullable [] held;
        private @Nullable Extent extent;

        public byte[] bytes() {
            return held != null ? held : read(requireNonNull(extent));
        }

        /** Gives the bytes for the last time, which makes room for others. */
        public byte[] take() {
            byte[] bytes = bytes();
            if (piecesInMemory.remove(this)) {
                bytesInMemory -= bytes.length;
            }
            held = null;
            return bytes;
        }

        private void spill() {
            extent = append(requireNonNull(held));
            held = null;
        }
    }

    /** It is written whole, and then read. */
    public final class Bucket {
        private final List<Piece> pieces = new ArrayList<>();
        private JsonOutput pending = JsonOutput.inMemory();
        private long count;

        public void write(Value record) {
            int before = pending.size();
            record.writeTo(pending);
            pending.write('\n');
            added(pending.size() - before);
        }

        public long count() {
            return count;
        }

        /** For a record in a form of the caller's own. */
        public void write(byte[] record, int length) {
            pending.write(record, 0, length);
            added(length);
        }

        /** All that was written, in pieces that each hold whole records. */
        public Iterable<byte[]> pieces() {
            seal();
            return () -> pieces.stream().map(Piece::bytes).iterator();
        }

        public void forEach(Consumer<Value> visitor) {
            pieces().forEach(lines -> visit(lines, visitor));
        }

        private void added(int bytes) {
            count++;
            if (pending.size() >= PIECE_BYTES) {
                seal();
            }
            grew(bytes);
        }

        /** The buffer is used again, so that it stays in the processor's cache. */
        private void seal() {
            if (pending.size() > 0) {
                Piece piece = new Piece();
                piece.held = pending.toByteArray();
                pieces.add(piece);
                piecesInMemory.add(piece);
                pending.clear();
            }
        }

        private void release() {
            seal();
            pending = JsonOutput.inMemory();
        }
    }

    /** For bytes in a form of the caller's own, which it must not change afterwards. */
    public Piece keep(byte[] bytes) {
        Piece piece = new Piece();
        piece.held = bytes;
        if (bytesInMemory + bytes.length > memoryBytes) {
            piece.spill();
        } else {
            piecesInMemory.add(piece);
            bytesInMemory += bytes.length;
        }
        return piece;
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
        List<Piece> pieces = new ArrayList<>();
        long size = 0;
        byte[] buffer = new byte[TRANSFER_BYTES];
        try {
            InputStream in = content.open();
            int read;
            do {
                read = in.readNBytes(buffer, 0, buffer.length);
                pieces.add(keep(Arrays.copyOf(buffer, read)));
                size += read;
            } while (read == buffer.length);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return content.with(() -> new Replay(pieces), true, size);
    }

    private static final class Replay extends InputStream {
        private final List<Piece> pieces;
        private byte[] piece = {};
        private int index = -1;
        private int position;
        private int markedIndex = -1;
        private int markedPosition;

        Replay(List<Piece> pieces) {
            this.pieces = pieces;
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
            while (position == piece.length && index + 1 < pieces.size()) {
                load(index + 1);
            }
            return position < piece.length;
        }

        private void load(int next) {
            piece = next < 0 ? new byte[0] : pieces.get(next).bytes();
            index = next;
            position = 0;
        }
    }

    private void grew(int bytes) {
        bytesInMemory += bytes;
        if (bytesInMemory > memoryBytes) {
            buckets.forEach(Bucket::release);
            piecesInMemory.forEach(Piece::spill);
            piecesInMemory.clear();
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
