package io.datatransform.core.format.json;

import io.datatransform.core.json.ValueParser;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;

/**
 * The part of a stream that is being parsed. Moving on takes a new array and never overwrites the old one, so values
 * that point into it stay valid for as long as anything holds them.
 */
final class ByteWindow {
    private static final int CHUNK_BYTES = 128 * 1024;

    private final InputStream stream;
    private final int chunkBytes;
    private byte[] bytes = new byte[ValueParser.PADDING];
    private int end;
    private long offset;
    private boolean exhausted;

    /** @param expectedSize spares small content a full-sized array; results never depend on it */
    ByteWindow(InputStream stream, long expectedSize) {
        this.stream = stream;
        this.chunkBytes = (int) Math.min(expectedSize + 1, CHUNK_BYTES);
    }

    /** Zeros follow {@link #end()}, as the parser needs. */
    byte[] bytes() {
        return bytes;
    }

    int end() {
        return end;
    }

    /** Where the window starts in the stream. */
    long offset() {
        return offset;
    }

    boolean isExhausted() {
        return exhausted;
    }

    /**
     * Drops the bytes before an offset in the stream and reads more. What is kept at least doubles, up to
     * {@code enough}, so parsing a long value again after each step takes linear time in all.
     */
    void advance(long keepFrom, long enough) {
        long dropped = keepFrom - offset;
        int kept = (int) Math.max(end - dropped, 0);
        int wanted = (int) Math.max(chunkBytes, Math.min(kept, enough - kept));
        byte[] next = new byte[kept + wanted + ValueParser.PADDING];
        System.arraycopy(bytes, end - kept, next, 0, kept);
        try {
            stream.skipNBytes(dropped - end);
            int read = stream.readNBytes(next, kept, wanted);
            exhausted = read < wanted;
            end = kept + read;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        bytes = next;
        offset = keepFrom;
    }
}
