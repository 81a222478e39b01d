package io.datatransform.core.format.avro;

import com.github.luben.zstd.ZstdInputStreamNoFinalizer;
import io.datatransform.core.record.ErrorKind;
import io.datatransform.core.record.Excerpts;
import io.datatransform.core.record.FatalDataException;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Locale;
import java.util.zip.CRC32;
import java.util.zip.Inflater;
import java.util.zip.InflaterInputStream;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;
import org.jspecify.annotations.Nullable;
import org.tukaani.xz.BasicArrayCache;
import org.tukaani.xz.XZInputStream;
import org.xerial.snappy.Snappy;

/** How a block is compressed. Avro's own codecs unpack without a limit. */
enum Codec {
    NULL,
    DEFLATE,
    SNAPPY,
    BZIP2,
    XZ,
    ZSTANDARD;

    /** Enough for the highest level. */
    private static final int XZ_MEMORY_KB = 80 * 1024;

    static Codec named(String name) {
        return Arrays.stream(values())
                .filter(codec -> codec.label().equals(name))
                .findFirst()
                .orElseThrow(() -> new FatalDataException(
                        ErrorKind.MALFORMED,
                        "The Avro content is compressed with " + Excerpts.quoted(name)
                                + ". Make its source use deflate, snappy, bzip2, xz, zstandard or no compression."));
    }

    String label() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** Null if the result would be longer than the limit. */
    byte @Nullable [] unpack(byte[] packed, int limit) throws IOException {
        InputStream stream = new ByteArrayInputStream(packed);
        return switch (this) {
            case NULL -> packed;
            case DEFLATE -> inflate(stream, limit);
            case SNAPPY -> unsnap(packed, limit);
            case BZIP2 -> drain(new BZip2CompressorInputStream(stream, true), limit);
            case XZ -> drain(new XZInputStream(stream, XZ_MEMORY_KB, BasicArrayCache.getInstance()), limit);
            case ZSTANDARD -> drain(new ZstdInputStreamNoFinalizer(stream), limit);
        };
    }

    private static byte @Nullable [] inflate(InputStream stream, int limit) throws IOException {
        Inflater inflater = new Inflater(true);
        try {
            return drain(new InflaterInputStream(stream, inflater, 8192), limit);
        } finally {
            inflater.end();
        }
    }

    private static byte @Nullable [] unsnap(byte[] packed, int limit) throws IOException {
        int length = packed.length - Integer.BYTES;
        if (length <= 0) {
            throw new EOFException();
        }
        int size = Snappy.uncompressedLength(packed, 0, length);
        if (size < 0 || size > limit) {
            return null;
        }
        byte[] data = new byte[size];
        Snappy.uncompress(packed, 0, length, data, 0);
        CRC32 checksum = new CRC32();
        checksum.update(data);
        if ((int) checksum.getValue() != ByteBuffer.wrap(packed).getInt(length)) {
            throw new IOException("The checksum differs");
        }
        return data;
    }

    private static byte @Nullable [] drain(InputStream stream, int limit) throws IOException {
        try (stream) {
            byte[] data = stream.readNBytes(limit);
            return stream.read() < 0 ? data : null;
        }
    }
}
