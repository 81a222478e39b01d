package io.datatransform.core.format.avro;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.datatransform.core.io.InputRecord;
import io.datatransform.core.io.Item;
import io.datatransform.core.io.Source;
import io.datatransform.core.record.DataException;
import io.datatransform.core.record.Limits;
import io.datatransform.core.record.Value;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.io.UncheckedIOException;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.avro.NameValidator;
import org.apache.avro.Schema;
import org.apache.avro.file.CodecFactory;
import org.apache.avro.file.DataFileWriter;
import org.apache.avro.generic.GenericDatumWriter;
import org.apache.avro.io.BinaryEncoder;
import org.apache.avro.io.EncoderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class AvroSourceTest {
    private static final List<String> CODECS = List.of("null", "deflate", "snappy", "bzip2", "xz", "zstandard");
    private static final String ROW =
            "{'type':'record','name':'r','fields':[{'name':'id','type':'long'},{'name':'s','type':['null','string']}]}";
    private static final String CHAIN = "{'type':'record','name':'r','fields':[{'name':'a','type':['null','r']}]}";

    static List<String> codecs() {
        return CODECS;
    }

    static Stream<Arguments> values() throws IOException {
        byte[] big = new BigInteger("-123456789012345678901234567890").toByteArray();
        return Stream.of(
                Arguments.of("'long'", datum(Long.MIN_VALUE), "-9223372036854775808"),
                Arguments.of("'boolean'", datum(new byte[] {1}), "true"),
                Arguments.of("'float'", datum(0.1f), "0.1"),
                Arguments.of("'double'", datum(2e23), "2.0E23"),
                Arguments.of("'float'", datum(Float.NaN), "\"NaN\""),
                Arguments.of("'double'", datum(Double.NEGATIVE_INFINITY), "\"-Infinity\""),
                Arguments.of("'string'", datum("우유😀"), "\"우유😀\""),
                Arguments.of("'string'", datum("é\"\\\n\0"), "\"é\\\"\\\\\\n\\u0000\""),
                Arguments.of("{'type':'string','java-class':'java.io.File'}", datum("a"), "\"a\""),
                Arguments.of("'bytes'", datum(2, new byte[] {-1, 0}), "\"/wA=\""),
                Arguments.of("{'type':'enum','name':'e','symbols':['A','B']}", datum(1), "\"B\""),
                Arguments.of("{'type':'map','values':'int'}", datum(2, "z", 1, "a", 2, 0), "{\"z\":1,\"a\":2}"),
                Arguments.of("{'type':'array','items':['null','int']}", datum(-1, 1, 0, 1, 1, 7, 0), "[null,7]"),
                Arguments.of(
                        "{'type':'record','name':'r','fields':[{'name':'가 b','type':'int'}]}", datum(1), "{\"가 b\":1}"),
                Arguments.of(
                        "{'type':'bytes','logicalType':'decimal','precision':38,'scale':2}",
                        datum(big.length, big),
                        "-1234567890123456789012345678.90"),
                Arguments.of(
                        "{'type':'fixed','name':'f','size':8,'logicalType':'decimal','precision':12,'scale':10}",
                        new byte[] {0, 0, 0, 0, 0, 0, 0, 1},
                        "0.0000000001"),
                Arguments.of(logical("bytes", "big-decimal"), datum(3, 1, new byte[] {15}, 1), "1.5"),
                Arguments.of(logical("int", "date"), datum(-719162), "\"0001-01-01\""),
                Arguments.of(logical("int", "time-millis"), datum(60_000), "\"00:01:00\""),
                Arguments.of(logical("long", "time-micros"), datum(1_000_010), "\"00:00:01.00001\""),
                Arguments.of(logical("long", "timestamp-millis"), datum(0), "\"1970-01-01T00:00:00Z\""),
                Arguments.of(logical("long", "timestamp-micros"), datum(-1), "\"1969-12-31T23:59:59.999999Z\""),
                Arguments.of(logical("long", "timestamp-nanos"), datum(1), "\"1970-01-01T00:00:00.000000001Z\""),
                Arguments.of(logical("long", "local-timestamp-millis"), datum(250), "\"1970-01-01T00:00:00.25\""),
                Arguments.of(logical("long", "unknown"), datum(250), "250"),
                Arguments.of(
                        "{'type':'fixed','name':'f','size':16,'logicalType':'uuid'}",
                        new byte[16],
                        "\"" + new UUID(0, 0) + "\""),
                Arguments.of(
                        "{'type':'fixed','name':'f','size':12,'logicalType':'duration'}",
                        new byte[] {1, 0, 0, 0, 2, 0, 0, 0, 100, 0, 0, 0},
                        "\"P1M2DT0.1S\""));
    }

    @ParameterizedTest
    @MethodSource("values")
    void valuesAreExact(String schema, byte[] datum, String json) throws IOException {
        assertThat(read(file(schema, "null", List.of(datum)))).containsExactly(json);
    }

    static Stream<Arguments> refusals() throws IOException {
        String nulls = "{'type':'array','items':'null'}";
        return Stream.of(
                Arguments.of(
                        ROW,
                        datum(1, 1, 1, new byte[] {(byte) 0xE9}),
                        "Record 1, at $.s: The Avro string is not valid UTF-8"),
                Arguments.of(ROW, datum(1, 2), "choice 2"),
                Arguments.of(ROW, datum(1, 0, 0), "more than its records"),
                Arguments.of("'string'", datum(1L << 31), "Max Record Size"),
                Arguments.of("'string'", datum(-1), "damaged"),
                Arguments.of("'string'", datum("\0".repeat(6 << 20)), "Max Record Size"),
                Arguments.of(nulls, datum(1L << 40, 0), "Max Record Size"),
                Arguments.of(nulls, datum(3 << 20, 3 << 20, 0), "Max Record Size"),
                Arguments.of(logical("int", "time-millis"), datum(-1), "within a day"),
                Arguments.of(
                        "{'type':'bytes','logicalType':'decimal','precision':2000000000,'scale':2000000000}",
                        datum(1, 1),
                        "150000 digits"),
                Arguments.of(CHAIN, chain(501), "500 levels"),
                Arguments.of(
                        "{'type':'record','name':'r','fields':[{'name':'a','type':'r'}]}", datum(0), "500 levels"));
    }

    @ParameterizedTest
    @MethodSource("refusals")
    void badValuesAreRefused(String schema, byte[] datum, String message) throws IOException {
        assertRefused(file(schema, "null", List.of(datum)), message);
    }

    @Test
    void theLimitsThemselvesAreAllowed() throws IOException {
        assertThat(read(file(CHAIN, "null", List.of(chain(500)))))
                .containsExactly("{\"a\":".repeat(500) + "null" + "}".repeat(500));
        byte[] file = file(ROW, "null", List.of(datum(1, 1, "x")));
        int size = "{\"id\":1,\"s\":\"x\"}".length();
        assertThat(read(new ByteArrayInputStream(file), new Limits(size))).hasSize(1);
        assertThatThrownBy(() -> read(new ByteArrayInputStream(file), new Limits(size - 1)))
                .hasMessageContaining("Max Record Size");
    }

    @ParameterizedTest
    @MethodSource("codecs")
    void aFileIsReadWholeOrRefused(String codec) throws IOException {
        List<byte[]> rows = List.of(datum(1, 1, "x".repeat(40)), datum(2, 0));
        byte[] file = file(ROW, codec, rows);
        assertThat(read(file)).containsExactly("{\"id\":1,\"s\":\"" + "x".repeat(40) + "\"}", "{\"id\":2,\"s\":null}");

        Set<Integer> blockEnds =
                Set.of(file(ROW, codec, List.of()).length, file(ROW, codec, rows.subList(0, 1)).length);
        for (int length = 4; length < file.length; length++) {
            if (!blockEnds.contains(length)) {
                assertRefused(Arrays.copyOf(file, length), "cut off");
            }
        }
    }

    /** Any other kind of error would roll the FlowFile back for ever. */
    @ParameterizedTest
    @MethodSource("codecs")
    void damageIsAlwaysAnErrorOfTheData(String codec) throws IOException {
        byte[] file = file(ROW, codec, List.of(datum(1, 1, "xy".repeat(40)), datum(2, 0)));
        Random random = new Random(4);
        int refused = 0;
        for (int i = 0; i < 1000; i++) {
            byte[] damaged = file.clone();
            damaged[random.nextInt(file.length)] = (byte) random.nextInt();
            try {
                assertThat(read(damaged)).hasSize(2);
            } catch (DataException e) {
                refused++;
            }
        }
        assertThat(refused).isGreaterThan(500);
    }

    @ParameterizedTest
    @ValueSource(strings = {"deflate", "snappy", "zstandard"})
    void aBlockThatExpandsPastTheLimitIsRefused(String codec) throws IOException {
        assertRefused(file("'null'", codec, List.of(new byte[65 << 20])), "larger than 64 MB");
    }

    @Test
    void claimsOfABlockAreNotBelieved() throws IOException {
        byte[] header = file("'null'", "null", List.of());
        byte[] sync = Arrays.copyOfRange(header, header.length - 16, header.length);

        assertRefused(datum(header, 1, 1L << 40), "Max Record Size");
        assertRefused(datum(Container.MAGIC, 1, 1L << 30), "4 MB");
        AvroSource endless = new AvroSource(
                new ByteArrayInputStream(datum(header, 1L << 60, 0, sync)), Limits.DEFAULT, new SchemaCache());
        assertThatThrownBy(() -> readAll(endless, record -> {})).hasMessageContaining("expands");
    }

    @Test
    void anErrorOfTheStreamIsNoErrorOfTheData() throws IOException {
        byte[] file = file(ROW, "deflate", List.of(datum(1, 0)));
        InputStream broken =
                new SequenceInputStream(new ByteArrayInputStream(file, 0, file.length - 18), new InputStream() {
                    @Override
                    public int read() throws IOException {
                        throw new EOFException("disk");
                    }
                });

        assertThatThrownBy(() -> read(broken, Limits.DEFAULT)).isInstanceOf(UncheckedIOException.class);
    }

    private static void assertRefused(byte[] file, String message) {
        assertThatThrownBy(() -> read(file)).isInstanceOf(DataException.class).hasMessageContaining(message);
    }

    private static List<String> read(byte[] file) {
        return read(new ByteArrayInputStream(file), Limits.DEFAULT);
    }

    private static List<String> read(InputStream file, Limits limits) {
        List<String> records = new ArrayList<>();
        readAll(new AvroSource(file, limits, new SchemaCache()), record -> records.add(record.toString()));
        return records;
    }

    private static void readAll(Source source, Consumer<Value> records) {
        for (Item item = source.next(); item != null; item = source.next()) {
            records.accept(((InputRecord) item).value());
        }
    }

    private static String logical(String type, String name) {
        return "{'type':'%s','logicalType':'%s'}".formatted(type, name);
    }

    private static byte[] chain(int levels) {
        byte[] branches = new byte[levels];
        Arrays.fill(branches, 0, levels - 1, (byte) 2);
        return branches;
    }

    /** Written by Avro's own writer, with a block for each datum. */
    private static byte[] file(String schema, String codec, List<byte[]> data) throws IOException {
        Schema parsed = new Schema.Parser(NameValidator.NO_VALIDATION).parse(schema.replace('\'', '"'));
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (DataFileWriter<Object> writer = new DataFileWriter<>(new GenericDatumWriter<>(parsed))) {
            writer.setCodec(codec.equals("xz") ? CodecFactory.xzCodec(0) : CodecFactory.fromString(codec))
                    .create(parsed, bytes, new byte[16]);
            for (byte[] datum : data) {
                writer.appendEncoded(ByteBuffer.wrap(datum));
                writer.sync();
            }
        }
        return bytes.toByteArray();
    }

    private static byte[] datum(Object... parts) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        BinaryEncoder encoder = EncoderFactory.get().directBinaryEncoder(bytes, null);
        for (Object part : parts) {
            if (part instanceof byte[] raw) {
                encoder.writeFixed(raw);
            } else if (part instanceof String text) {
                encoder.writeString(text);
            } else if (part instanceof Float number) {
                encoder.writeFloat(number);
            } else if (part instanceof Double number) {
                encoder.writeDouble(number);
            } else {
                encoder.writeLong(((Number) part).longValue());
            }
        }
        return bytes.toByteArray();
    }
}
