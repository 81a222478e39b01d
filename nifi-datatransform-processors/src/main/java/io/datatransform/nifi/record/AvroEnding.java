package io.datatransform.nifi.record;

import io.datatransform.core.ErrorKind;
import io.datatransform.core.FatalDataException;
import io.datatransform.core.Limits;
import io.datatransform.core.avro.AvroSource;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.SequenceInputStream;
import java.util.Arrays;
import org.apache.avro.AvroRuntimeException;
import org.apache.avro.file.DataFileConstants;
import org.apache.avro.io.BinaryDecoder;
import org.apache.avro.io.DecoderFactory;
import org.apache.commons.io.input.TeeInputStream;

/** NiFi's Avro reader takes a cut-off block for the end of the file. A whole file ends with the marker that ends its header. */
final class AvroEnding {
    private static final int MAX_HEADER_BYTES = 4 * Limits.MEGABYTE;

    private final byte[] marker;
    private final Tail tail = new Tail();
    private final InputStream stream;

    AvroEnding(InputStream content) throws IOException {
        byte[] start = content.readNBytes(MAX_HEADER_BYTES);
        marker = markerIn(start);
        stream = new TeeInputStream(new SequenceInputStream(new ByteArrayInputStream(start), content), tail);
    }

    /** Leaves the stream at its start. */
    static boolean isAvro(InputStream content) throws IOException {
        content.mark(DataFileConstants.MAGIC.length);
        byte[] start = content.readNBytes(DataFileConstants.MAGIC.length);
        content.reset();
        return AvroSource.isContainer(start);
    }

    /** The content, for the reader. */
    InputStream stream() {
        return stream;
    }

    /** For when the reader has no more records. */
    void check() throws IOException {
        stream.transferTo(OutputStream.nullOutputStream());
        if (!Arrays.equals(marker, tail.last)) {
            throw new FatalDataException(
                    ErrorKind.MALFORMED,
                    "The Avro content does not end as a whole file does. Check whether it was cut off on its way here.");
        }
    }

    private static byte[] markerIn(byte[] start) {
        try {
            BinaryDecoder header = DecoderFactory.get().binaryDecoder(start, null);
            header.skipFixed(DataFileConstants.MAGIC.length);
            for (long entries = header.skipMap(); entries > 0; entries = header.skipMap()) {
                for (long i = 0; i < entries; i++) {
                    header.skipString();
                    header.skipBytes();
                }
            }
            byte[] marker = new byte[DataFileConstants.SYNC_SIZE];
            header.readFixed(marker);
            return marker;
        } catch (IOException | AvroRuntimeException | UnsupportedOperationException e) {
            throw new FatalDataException(
                    ErrorKind.MALFORMED,
                    "The Avro header is cut off, damaged or larger than " + Limits.size(MAX_HEADER_BYTES)
                            + ". Have its source write the file again.");
        }
    }

    private static final class Tail extends OutputStream {
        private final byte[] last = new byte[DataFileConstants.SYNC_SIZE];

        @Override
        public void write(int b) {
            write(new byte[] {(byte) b}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int from, int length) {
            int taken = Math.min(length, last.length);
            System.arraycopy(last, taken, last, 0, last.length - taken);
            System.arraycopy(bytes, from + length - taken, last, last.length - taken, taken);
        }
    }
}
