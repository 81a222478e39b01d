package io.datatransform.core.format.parquet;

import com.github.luben.zstd.Zstd;
import io.datatransform.core.record.Choice;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.zip.GZIPOutputStream;
import org.apache.parquet.bytes.BytesInput;
import org.apache.parquet.compression.CompressionCodecFactory;
import org.apache.parquet.hadoop.metadata.CompressionCodecName;
import org.xerial.snappy.Snappy;

/** How pages are compressed. Each has a compressor of its own, since parquet-java's needs Hadoop. */
public enum Compression implements Choice {
    SNAPPY("Snappy", CompressionCodecName.SNAPPY),
    ZSTANDARD("Zstandard", CompressionCodecName.ZSTD),
    GZIP("Gzip", CompressionCodecName.GZIP),
    NONE("None", CompressionCodecName.UNCOMPRESSED);

    private final String label;
    private final CompressionCodecName codec;

    Compression(String label, CompressionCodecName codec) {
        this.label = label;
        this.codec = codec;
    }

    @Override
    public String label() {
        return label;
    }

    /** As in ".snappy.parquet". */
    public String fileExtension() {
        return codec.getExtension() + ".parquet";
    }

    CompressionCodecFactory.BytesInputCompressor compressor() {
        return new Codec();
    }

    /** As in the library's own, a result holds only until the next page. */
    private final class Codec implements CompressionCodecFactory.BytesInputCompressor {
        private final PlainBytes joined = new PlainBytes();
        private byte[] compressed = {};

        @Override
        public BytesInput compress(BytesInput page) throws IOException {
            if (Compression.this == NONE) {
                return page;
            }
            joined.truncate(0);
            page.writeAllTo(joined.asStream());
            byte[] bytes = joined.bytes();
            int size = joined.size();
            if (Compression.this == GZIP) {
                ByteArrayOutputStream result = new ByteArrayOutputStream();
                try (OutputStream gzip = new GZIPOutputStream(result)) {
                    gzip.write(bytes, 0, size);
                }
                return BytesInput.from(result);
            }
            int room = Compression.this == SNAPPY ? Snappy.maxCompressedLength(size) : (int) Zstd.compressBound(size);
            compressed = compressed.length < room ? new byte[room] : compressed;
            return BytesInput.from(
                    compressed,
                    0,
                    Compression.this == SNAPPY
                            ? Snappy.compress(bytes, 0, size, compressed, 0)
                            : Math.toIntExact(Zstd.compressByteArray(
                                    compressed, 0, room, bytes, 0, size, Zstd.defaultCompressionLevel())));
        }

        @Override
        public CompressionCodecName getCodecName() {
            return codec;
        }

        @Override
        public void release() {}
    }
}
