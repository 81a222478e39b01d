package io.datatransform.core.format.avro;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.datatransform.core.record.ErrorKind;
import io.datatransform.core.record.ExpansionLimit;
import io.datatransform.core.record.FatalDataException;
import io.datatransform.core.record.Limits;
import io.datatransform.core.record.Setting;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The header and the blocks of a container file. Avro's own reader takes a cut-off block for the end of the file, and
 * allocates whatever a block claims.
 */
final class Container {
    static final byte[] MAGIC = {'O', 'b', 'j', 1};

    private static final int SYNC_BYTES = 16;
    private static final int MAX_HEADER_BYTES = 4 * Limits.MEGABYTE;

    private final InputStream stream;
    private final int maxBlockBytes;
    private final ExpansionLimit expansion;
    private final Codec codec;
    private final byte[] sync;
    private final String schema;
    private long offset;
    private long blocks;

    record Block(long records, AvroBytes data) {}

    private record Stored(long records, byte[] bytes) {}

    Container(InputStream stream, Limits limits) {
        this.stream = stream;
        // A writer ends a block after the record that fills it, so a block may be larger than the largest record.
        this.maxBlockBytes = limits.maxRecordBytes() + Limits.DEFAULT_RECORD_BYTES;
        this.expansion = new ExpansionLimit(limits, 2000, "The Avro content expands", "its size");
        if (!AvroSource.isContainer(read(MAGIC.length))) {
            throw AvroErrors.found("it does not start like a container file");
        }
        Map<String, String> metadata = readMetadata();
        this.sync = read(SYNC_BYTES);
        this.codec = Codec.named(metadata.getOrDefault("avro.codec", "null"));
        this.schema = Optional.ofNullable(metadata.get("avro.schema"))
                .orElseThrow(() -> AvroErrors.found("its header holds no schema"));
    }

    String schema() {
        return schema;
    }

    /** Null at the end of the file. */
    @Nullable
    Block next() {
        Stored stored = nextStored();
        if (stored == null) {
            return null;
        }
        byte[] data = unpack(stored.bytes());
        expansion.from(stored.bytes().length);
        expansion.to(data.length);
        return new Block(stored.records(), new AvroBytes(data));
    }

    void skipBlocks() {
        Stored stored = nextStored();
        while (stored != null) {
            stored = nextStored();
        }
    }

    private @Nullable Stored nextStored() {
        int first = readByteOrEnd();
        if (first < 0) {
            return null;
        }
        blocks++;
        long records = AvroBytes.varint(first, this::readByte);
        long size = readLong();
        if (records < 0 || size < 0) {
            throw AvroErrors.found(place() + " has a negative size");
        }
        requireBlockSize(size);
        byte[] bytes = read((int) size);
        if (!Arrays.equals(read(SYNC_BYTES), sync)) {
            throw AvroErrors.found(place() + " does not end with the file's marker");
        }
        return new Stored(records, bytes);
    }

    private byte[] unpack(byte[] packed) {
        byte[] data;
        try {
            data = codec.unpack(packed, maxBlockBytes);
        } catch (IOException e) {
            // The bytes are in memory, so this is no error of the place that they came from.
            throw AvroErrors.found(place() + " cannot be decompressed as " + codec.label());
        }
        if (data == null) {
            throw blockTooLarge();
        }
        return data;
    }

    private void requireBlockSize(long size) {
        if (size > maxBlockBytes) {
            throw blockTooLarge();
        }
    }

    private FatalDataException blockTooLarge() {
        return new FatalDataException(
                ErrorKind.LIMIT,
                "Block " + blocks + " of the Avro content is larger than " + Limits.size(maxBlockBytes)
                        + ", the limit at this " + Setting.MAX_RECORD_SIZE + ". If the content is valid, raise "
                        + Setting.MAX_RECORD_SIZE + ", or make its source write smaller blocks.");
    }

    private Map<String, String> readMetadata() {
        Map<String, String> metadata = new HashMap<>();
        for (long count = readLong(); count != 0; count = readLong()) {
            if (count < 0) {
                readLong();
            }
            for (long i = Math.abs(count); i != 0; i--) {
                metadata.put(readHeaderText(), readHeaderText());
            }
        }
        return metadata;
    }

    private String readHeaderText() {
        long length = readLong();
        if (length < 0) {
            throw AvroErrors.found("its header holds a negative length");
        }
        if (length > MAX_HEADER_BYTES - offset) {
            throw new FatalDataException(
                    ErrorKind.LIMIT,
                    "The Avro header is larger than " + Limits.size(MAX_HEADER_BYTES)
                            + ", which is the limit. If the content is valid, make its source write a smaller schema.");
        }
        return new String(read((int) length), UTF_8);
    }

    private long readLong() {
        return AvroBytes.varint(readByte(), this::readByte);
    }

    private int readByte() {
        int b = readByteOrEnd();
        if (b < 0) {
            throw AvroErrors.cutOff(place());
        }
        return b;
    }

    private int readByteOrEnd() {
        try {
            offset++;
            return stream.read();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private byte[] read(int length) {
        try {
            byte[] bytes = stream.readNBytes(length);
            if (bytes.length < length) {
                throw AvroErrors.cutOff(place());
            }
            offset += length;
            return bytes;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private String place() {
        return blocks == 0 ? "its header" : "block " + blocks;
    }
}
