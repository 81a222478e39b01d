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

    private final class Codec implements CompressionCodecFactory.BytesInputCompressor {
        @Override
        public BytesInput compress(BytesInput page) throws IOException {
            return switch (Compression.this) {
                case SNAPPY -> BytesInput.from(Snappy.compress(bytesOf(page)));
                case ZSTANDARD -> BytesInput.from(Zstd.compress(bytesOf(page)));
                case GZIP -> {
                    ByteArrayOutputStream compressed = new ByteArrayOutputStream();
                    try (OutputStream gzip = new GZIPOutputStream(compressed)) {
                        gzip.write(bytesOf(page));
                    }
                    yield BytesInput.from(compressed);
                }
                case NONE -> page;
            };
        }

        @Override
        public CompressionCodecName getCodecName() {
            return codec;
        }

        @Override
        public void release() {}

        private static byte[] bytesOf(BytesInput page) throws IOException {
            ByteArrayOutputStream bytes = new ByteArrayOutputStream((int) page.size());
            page.writeAllTo(bytes);
            return bytes.toByteArray();
        }
    }
}
