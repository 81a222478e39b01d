package io.datatransform.core.format;

import io.datatransform.core.io.Content;
import io.datatransform.core.io.RunContext;
import io.datatransform.core.record.ErrorKind;
import io.datatransform.core.record.ExpansionLimit;
import io.datatransform.core.record.FatalDataException;
import io.datatransform.core.record.Limits;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;
import org.apache.commons.io.input.ProxyInputStream;

/** Decompresses content. The JDK's own stream would end in silence where a second member is cut off. */
public final class Gzip {
    /** Very repetitive logs reach a few hundred. Gzip can reach a thousand, but only with one byte over and over. */
    private static final int MAX_RATIO = 500;

    private static final int BUFFER_BYTES = 64 * 1024;

    private Gzip() {}

    static boolean startsLike(byte[] start) {
        return GzipCompressorInputStream.matches(start, start.length);
    }

    /** The stream throws a {@link FatalDataException} if the gzip is damaged, or expands past the limit. */
    static InputStream decompress(InputStream compressed, long size, Limits limits) {
        ExpansionLimit limit = new ExpansionLimit(limits, MAX_RATIO, "The gzip content expands", "its size");
        limit.from(size);
        try {
            GzipCompressorInputStream gzip = GzipCompressorInputStream.builder()
                    .setInputStream(new BufferedInputStream(compressed, (int) Math.min(size + 1, BUFFER_BYTES)))
                    .setDecompressConcatenated(true)
                    .get();
            return new ProxyInputStream(gzip) {
                /** The size of a pipe shows only while it is read. */
                private long knownSize = size;

                @Override
                protected void afterRead(int count) {
                    long more = Math.max(gzip.getCompressedCount() - knownSize, 0);
                    knownSize += more;
                    limit.from(more);
                    limit.to(Math.max(count, 0));
                }

                @Override
                protected void handleIOException(IOException e) {
                    throw damaged();
                }
            };
        } catch (IOException e) {
            throw damaged();
        }
    }

    /**
     * For a reader that goes back to its mark from any distance, as the content's own stream must.
     *
     * @return the content, decompressed if it is gzip, of which only the first stream may be opened
     */
    public static Content withMarks(Content content, RunContext run) {
        try {
            InputStream stream = content.open();
            stream.mark(2);
            boolean compressed = startsLike(stream.readNBytes(2));
            stream.reset();
            return compressed
                    ? run.spool()
                            .copy(content.with(
                                    () -> decompress(stream, content.size(), run.limits()), false, content.size()))
                    : content.with(() -> stream, false, content.size());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static FatalDataException damaged() {
        return new FatalDataException(
                ErrorKind.MALFORMED,
                "The gzip file is cut off or damaged. Get it again, and check that it is not picked up while it is still being written.");
    }
}
