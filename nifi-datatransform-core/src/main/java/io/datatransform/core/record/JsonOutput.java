package io.datatransform.core.record;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A byte buffer for JSON text. Unlike the JDK's it takes no lock for each write, and it starts small. */
public final class JsonOutput {
    private static final int SHORT_BYTES = 2 * Long.BYTES;
    private static final int FIRST_BYTES = 256;
    private static final int STREAM_BUFFER_BYTES = 64 * 1024;

    private final @Nullable OutputStream stream;
    private byte[] buffer;
    private int size;
    private long sent;

    private JsonOutput(@Nullable OutputStream stream, byte[] buffer) {
        this.stream = stream;
        this.buffer = buffer;
    }

    public static JsonOutput to(OutputStream stream) {
        return new JsonOutput(stream, new byte[FIRST_BYTES]);
    }

    public static JsonOutput inMemory() {
        return new JsonOutput(null, new byte[FIRST_BYTES]);
    }

    /** Hands the buffer on, so this one must have been flushed and takes no more writes. */
    public JsonOutput thenTo(OutputStream next) {
        return new JsonOutput(next, buffer);
    }

    public void write(char ascii) {
        if (size == buffer.length) {
            makeRoom(1);
        }
        buffer[size++] = (byte) ascii;
    }

    public void write(byte[] bytes, int start, int end) {
        int length = end - start;
        if (length <= SHORT_BYTES && size <= buffer.length - SHORT_BYTES && start <= bytes.length - SHORT_BYTES) {
            // Two words take less time than a call to copy; what is too much is overwritten later.
            EightBytes.put(buffer, size, EightBytes.at(bytes, start));
            EightBytes.put(buffer, size + Long.BYTES, EightBytes.at(bytes, start + Long.BYTES));
            size += length;
            return;
        }
        if (length > buffer.length - size) {
            if (stream != null && length > STREAM_BUFFER_BYTES) {
                flush();
                send(stream, bytes, start, length);
                return;
            }
            makeRoom(length);
        }
        System.arraycopy(bytes, start, buffer, size, length);
        size += length;
    }

    /** Hands what is buffered to the stream, which its owner flushes and closes. */
    public void flush() {
        if (stream != null) {
            send(stream, buffer, 0, size);
            size = 0;
        }
    }

    /** How many bytes have been written in all. */
    public long total() {
        return sent + size;
    }

    public int size() {
        return size;
    }

    /** Forgets what is buffered. */
    public void clear() {
        size = 0;
    }

    public byte[] toByteArray() {
        return Arrays.copyOf(buffer, size);
    }

    private void makeRoom(int length) {
        if (buffer.length >= STREAM_BUFFER_BYTES) {
            flush();
        }
        if (length > buffer.length - size) {
            buffer = Arrays.copyOf(buffer, Math.max(buffer.length * 2, size + length));
        }
    }

    private void send(OutputStream stream, byte[] bytes, int start, int length) {
        sent += length;
        try {
            stream.write(bytes, start, length);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
