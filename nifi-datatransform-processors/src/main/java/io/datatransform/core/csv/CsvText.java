package io.datatransform.core.csv;

import io.datatransform.core.ErrorKind;
import io.datatransform.core.FatalDataException;
import java.io.BufferedInputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.charset.CodingErrorAction;
import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;

/**
 * The characters of plain or gzip content.
 *
 * @param charset the one that a byte-order mark names, or else the one that the user does
 */
record CsvText(Reader reader, Charset charset) {
    /** Stands for bytes that are not valid, so that the row and the column that hold them can be named. */
    static final char INVALID = '\uDFFF';

    private static final int BUFFER_BYTES = 64 * 1024;

    static CsvText open(InputStream content, Charset named) {
        try {
            BufferedInputStream bytes = new BufferedInputStream(content, BUFFER_BYTES);
            bytes.mark(2);
            boolean gzip = GzipCompressorInputStream.matches(new byte[] {(byte) bytes.read(), (byte) bytes.read()}, 2);
            bytes.reset();
            BOMInputStream marked = BOMInputStream.builder()
                    .setInputStream(gzip ? gunzip(bytes) : bytes)
                    .setByteOrderMarks(
                            ByteOrderMark.UTF_8,
                            ByteOrderMark.UTF_16LE,
                            ByteOrderMark.UTF_16BE,
                            ByteOrderMark.UTF_32LE,
                            ByteOrderMark.UTF_32BE)
                    .get();
            Charset charset = marked.hasBOM() ? Charset.forName(marked.getBOMCharsetName()) : named;
            Reader reader = new InputStreamReader(
                    marked,
                    charset.newDecoder()
                            .onMalformedInput(CodingErrorAction.REPLACE)
                            .onUnmappableCharacter(CodingErrorAction.REPLACE)
                            .replaceWith(String.valueOf(INVALID)));
            return new CsvText(reader, charset);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static FatalDataException invalidBytes(Charset charset, long line) {
        return new FatalDataException(
                ErrorKind.MALFORMED,
                "Line " + line + " has bytes that are not valid " + charset.name()
                        + ". Set Character Set to the one that the file was saved in, such as windows-1252, EUC-KR or UTF-16."
                        + " A byte-order mark at the start of the file wins over that property.");
    }

    /** The JDK's own stream ends in silence where a second member is cut off. */
    private static InputStream gunzip(InputStream compressed) {
        try {
            return new FilterInputStream(GzipCompressorInputStream.builder()
                    .setInputStream(compressed)
                    .setDecompressConcatenated(true)
                    .get()) {
                @Override
                public int read() {
                    try {
                        return in.read();
                    } catch (IOException e) {
                        throw damaged();
                    }
                }

                @Override
                public int read(byte[] bytes, int from, int length) {
                    try {
                        return in.read(bytes, from, length);
                    } catch (IOException e) {
                        throw damaged();
                    }
                }
            };
        } catch (IOException e) {
            throw damaged();
        }
    }

    private static FatalDataException damaged() {
        return new FatalDataException(
                ErrorKind.MALFORMED,
                "The gzip file is cut off or damaged. Fetch it again, and check that it is not picked up while it is still being written.");
    }
}
