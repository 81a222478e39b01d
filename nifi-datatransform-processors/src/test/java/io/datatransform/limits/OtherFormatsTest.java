package io.datatransform.limits;

import static io.datatransform.limits.Outcome.PROCESSED;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.datatransform.core.record.Limits;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import org.apache.avro.Schema;
import org.apache.avro.file.CodecFactory;
import org.apache.avro.file.DataFileWriter;
import org.apache.avro.generic.GenericDatumWriter;
import org.apache.avro.io.BinaryData;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** CSV, Avro and content that is no JSON, at and past the limits. */
class OtherFormatsTest {
    private static final int LIMIT = Limits.DEFAULT_RECORD_BYTES;
    private static final Map<String, String> REJECTING = Map.of("Error Handling", "Reject Record");

    /** Half of it is control characters, which take six each in JSON. The second row has a cell too many, and is rejected. */
    @ParameterizedTest
    @ValueSource(strings = {"a,b\n1,한%s", "a,b\n1,2\n1,한%s,3\n1,2"})
    void aRowAtTheLimitIsProcessed(String csv) {
        assertThat(Outcome.of(
                        "ConvertCsvToJson",
                        Map.of("Separator", ",", "Error Handling", "Reject Record"),
                        () -> csv.formatted("\1x".repeat(LIMIT / 2 - 3)).getBytes(UTF_8)))
                .isEqualTo(PROCESSED);
    }

    @Test
    void aRowThatWouldGrowTooMuchIsRefused() {
        assertThat(Outcome.of(
                        "ConvertCsvToJson",
                        Map.of("Separator", ","),
                        () -> ("a,b\n1,한" + "\1".repeat(LIMIT - 5)).getBytes(UTF_8)))
                .contains("128 MB", "Max Record Size");
    }

    @Test
    void aLineOfJsonAtTheLimitIsRejected() {
        assertThat(Outcome.of("FlattenKeys", REJECTING, () -> {
                    byte[] zeros = new byte[LIMIT];
                    zeros[0] = (byte) 0xFF;
                    return zeros;
                }))
                .isEqualTo(PROCESSED);
    }

    @Test
    void gzipThatHoldsACellOfTenGigabytesIsRefused() throws IOException {
        assertThat(csv(gzip("a,b\n1,\"", "x".repeat(1 << 20), 10_000))).contains("line 2", "Max Record Size (32 MB)");
    }

    @Test
    void gzipThatHoldsARowOfBillionsOfCellsIsRefused() throws IOException {
        assertThat(csv(gzip("a,b\n1", ",".repeat(1 << 20), 10_000))).contains("100000 cells");
    }

    @Test
    void longNamesAboveManyShortRowsAreRefused() throws IOException {
        assertThat(csv(gzip("a," + "b".repeat(1 << 20) + "\n", "1,2\n".repeat(1000), 100)))
                .contains("column names", "128 MB plus 1000 times");
    }

    @Test
    void theMostCellsAreProcessed() {
        String header = IntStream.range(0, 100_000).mapToObj(i -> "c" + i).collect(Collectors.joining(","));

        assertThat(csv((header + "\n" + "1,".repeat(99_999) + "1").getBytes(UTF_8)))
                .isEqualTo(PROCESSED);
    }

    @Test
    void anAvroRecordOfTheMostValuesIsProcessed() throws IOException {
        String empties = "{'type':'array','items':{'type':'record','name':'r','fields':[]}}";
        int most = Limits.DEFAULT.maxValues() - 1;

        assertThat(avro(empties, datum(most, 1), 1)).isEqualTo(PROCESSED);
        assertThat(avro(empties, datum(most + 1, 1), 1)).contains("2097152 values");
    }

    @Test
    void anAvroStringAtTheLimitIsProcessed() throws IOException {
        assertThat(avro("'string'", datum(LIMIT / 6 - 1, LIMIT / 6 - 1), 1)).isEqualTo(PROCESSED);
        assertThat(avro("'string'", datum(LIMIT - 2, LIMIT - 2), 1)).contains("Max Record Size (32 MB)");
    }

    @Test
    void avroThatExpandsEnormouslyIsRefused() throws IOException {
        String longName = "{'type':'record','name':'r','fields':[{'name':'%s','type':'int'}]}";

        assertThat(avro("'bytes'", datum(2 * LIMIT, 2 * LIMIT), 1)).contains("larger than 64 MB");
        assertThat(avro("{'type':'fixed','name':'f','size':1048576}", new byte[1 << 20], 200))
                .contains("128 MB plus 2000 times");
        assertThat(avro(longName.formatted("n".repeat(1 << 20)), new byte[1], 10_000))
                .contains("128 MB plus 1000 times");
    }

    private static String csv(byte[] content) {
        return Outcome.of("ConvertCsvToJson", Map.of(), () -> content);
    }

    /** Members that follow one another are one file. */
    private static byte[] gzip(String start, String repeated, int times) throws IOException {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        file.write(gzip(start));
        byte[] member = gzip(repeated);
        for (int i = 0; i < times; i++) {
            file.write(member);
        }
        return file.toByteArray();
    }

    private static byte[] gzip(String text) throws IOException {
        ByteArrayOutputStream member = new ByteArrayOutputStream();
        try (GZIPOutputStream out = new GZIPOutputStream(member)) {
            out.write(text.getBytes(UTF_8));
        }
        return member.toByteArray();
    }

    private static byte[] datum(int count, int zerosAfterIt) {
        byte[] varint = new byte[5];
        int length = BinaryData.encodeInt(count, varint, 0);
        return ByteBuffer.allocate(length + zerosAfterIt).put(varint, 0, length).array();
    }

    private static String avro(String schema, byte[] datum, int times) throws IOException {
        Schema parsed = new Schema.Parser().parse(schema.replace('\'', '"'));
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        try (DataFileWriter<Object> writer = new DataFileWriter<>(new GenericDatumWriter<>(parsed))) {
            writer.setCodec(CodecFactory.zstandardCodec(1)).create(parsed, file);
            for (int i = 0; i < times; i++) {
                writer.appendEncoded(ByteBuffer.wrap(datum));
            }
        }
        return Outcome.of("MergeJsonLines", Map.of(), file::toByteArray);
    }
}
