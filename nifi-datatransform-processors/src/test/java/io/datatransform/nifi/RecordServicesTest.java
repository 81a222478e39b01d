package io.datatransform.nifi;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.avro.Schema;
import org.apache.avro.file.DataFileStream;
import org.apache.avro.file.DataFileWriter;
import org.apache.avro.generic.GenericData;
import org.apache.avro.generic.GenericDatumReader;
import org.apache.avro.generic.GenericDatumWriter;
import org.apache.avro.generic.GenericRecord;
import org.apache.avro.generic.GenericRecordBuilder;
import org.apache.nifi.avro.AvroReader;
import org.apache.nifi.avro.AvroRecordSetWriter;
import org.apache.nifi.controller.ControllerService;
import org.apache.nifi.csv.CSVReader;
import org.apache.nifi.csv.CSVRecordSetWriter;
import org.apache.nifi.reporting.InitializationException;
import org.apache.nifi.schema.access.SchemaAccessUtils;
import org.apache.nifi.util.TestRunner;
import org.apache.nifi.xml.XMLReader;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RecordServicesTest {
    private static final Schema ORDER = new Schema.Parser().parse("""
        {"type":"record","name":"order","fields":[
          {"name":"id","type":"int"},
          {"name":"item","type":{"type":"record","name":"item","fields":[
            {"name":"at","type":{"type":"long","logicalType":"timestamp-millis"}},
            {"name":"day","type":{"type":"int","logicalType":"date"}},
            {"name":"price","type":{"type":"bytes","logicalType":"decimal","precision":5,"scale":2}},
            {"name":"raw","type":"bytes"}]}}]}""");

    @Test
    void aReaderGivesJsonLines() throws Exception {
        TestRunner runner = run("FlattenKeys", new AvroReader(), null, order());

        assertThat(Run.text(runner, "success"))
                .isEqualTo(
                        "{\"id\":7,\"item_at\":\"1970-01-01T00:00:01.5Z\",\"item_day\":\"1970-01-03\",\"item_price\":1.10,\"item_raw\":\"/wA=\"}\n");
    }

    @Test
    void untouchedValuesKeepTheirTypesFromReaderToWriter() throws Exception {
        GenericRecord row = avro(run("FlattenKeys", new AvroReader(), new AvroRecordSetWriter(), order()))
                .get(0);

        assertThat(Stream.of("id", "item_at", "item_day", "item_price", "item_raw")
                        .map(row::get))
                .containsExactly(7, 1500L, 2, ByteBuffer.wrap(new byte[] {110}), ByteBuffer.wrap(new byte[] {-1, 0}));
        assertThat(row.getSchema().toString()).contains("timestamp-millis", "\"date\"", "\"scale\":2");
    }

    @Test
    void theWrittenSchemaCoversAllRecords() throws Exception {
        TestRunner runner = run(
                "FlattenKeys",
                null,
                new AvroRecordSetWriter(),
                "{\"a\":1} {\"a\":2.5,\"b\":{\"c\":[\"x\"]}}".getBytes(UTF_8));

        assertThat(avro(runner))
                .map(Object::toString)
                .containsExactly("{\"a\": 1.0, \"b_c\": null}", "{\"a\": 2.5, \"b_c\": [\"x\"]}");
    }

    @Test
    void mixedKindsKeepTheirKindsOrFail() throws Exception {
        assertThat(avro(run(
                        "FlattenKeys",
                        null,
                        new AvroRecordSetWriter(),
                        "{\"a\":1} {\"a\":\"x\"} {\"a\":true}".getBytes(UTF_8))))
                .map(Object::toString)
                .containsExactly("{\"a\": 1}", "{\"a\": \"x\"}", "{\"a\": true}");
        assertThat(Run.error(
                        run("FlattenKeys", null, new AvroRecordSetWriter(), "{\"a\":1} {\"a\":\"1\"}".getBytes(UTF_8))))
                .contains("$.a", "convert step", "record 2");
    }

    @ParameterizedTest
    @CsvSource({"MergeJsonLines, merged", "ConvertToParquet, success"})
    void xmlIsRead(String processor, String relationship) throws Exception {
        TestRunner runner = run(processor, new XMLReader(), null, "<r><name>tea</name></r>".getBytes(UTF_8));

        assertThat(Run.text(runner, relationship).strip()).isEqualTo("{\"name\":\"tea\"}");
    }

    @ParameterizedTest
    @CsvSource({"FlattenKeys, success", "ConvertToParquet, success", "MergeJsonLines, merged"})
    void aReaderMayInferItsSchemaFromMegabytes(String processor, String relationship) throws Exception {
        byte[] content = ("a,b\n" + ("x".repeat(1000) + ",1\n").repeat(3000)).getBytes(UTF_8);

        Run.only(run(processor, new CSVReader(), null, content), relationship)
                .assertAttributeEquals("record.count", "3000");
    }

    @Test
    void avroThatIsCutOffFailsWhole() throws Exception {
        byte[] whole = order();
        for (int length : new int[] {4, 30, whole.length - 20, whole.length - 1}) {
            assertThat(Run.error(run("FlattenKeys", new AvroReader(), null, Arrays.copyOf(whole, length))))
                    .as("%d bytes", length)
                    .contains("cut off");
        }
    }

    @Test
    void aReadersReasonOnItsSecondLineIsKept() throws Exception {
        assertThat(Run.error(run("FlattenKeys", new XMLReader(), null, "<r><a>1</b></r>".getBytes(UTF_8))))
                .contains("</a>");
    }

    @Test
    void contentThatTheReaderCannotReadFails() throws Exception {
        assertThat(Run.error(run("FlattenKeys", new AvroReader(), null, "not Avro".getBytes(UTF_8))))
                .contains("Record Reader")
                .doesNotContain("Exception");
    }

    @Test
    void aWritersOwnSchemaMayNotDropAField() throws Exception {
        assertThat(Run.error(withOwnSchema("{\"a\":1,\"b\":2}"))).contains("$.b", "would be lost");
    }

    @Test
    void aWritersOwnSchemaMayNotRoundANumber() throws Exception {
        assertThat(Run.error(withOwnSchema("{\"a\":1} {\"a\":1.5}"))).contains("$.a", "1.5");
        assertThat(Run.error(withOwnSchema("{\"a\":4294967297}"))).contains("$.a");
        assertThat(avro(withOwnSchema("{\"a\":2.0}"))).map(row -> row.get("a")).containsExactly(2);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {"a":{"b":1.5}}   | {"type":"map","values":"int"}                                      | $.a.b
            {"a":{"b":1}}     | "string"                                                           | takes only text
            {"a":[1]}         | "string"                                                           | takes only text
            {"a":"16777217"}  | "float"                                                            | cannot hold
            {"a":"1.555"}     | {"type":"bytes","logicalType":"decimal","precision":5,"scale":2}   | cannot hold
            {"a":1.5}         | {"type":"long","logicalType":"timestamp-millis"}                   | cannot hold
            {"a":null}        | ["string","null"],"default":"x"                                    | default in place
            {"a":"2024-03-01T10:00:00Z"} | {"type":"int","logicalType":"date"}                     | only one of them
            {"a":"x"}         | ["int","boolean"]                                                  | would be lost
            """)
    void aWritersOwnSchemaMayNotChangeAValue(String content, String type, String mention) throws Exception {
        assertThat(Run.error(withOwnSchema(content, type))).contains("$.a", mention);
    }

    @Test
    void aWritersOwnSchemaTakesWhatItHoldsExactly() throws Exception {
        assertThat(avro(withOwnSchema("{\"a\":{\"b\":\"12\"}}", "{\"type\":\"map\",\"values\":\"int\"}")))
                .map(Object::toString)
                .containsExactly("{\"a\": {\"b\": 12}}");
    }

    @Test
    void aWritersDoubleTakesADoubleThatIsPrintedWithManyDigits() throws Exception {
        assertThat(avro(withOwnSchema("{\"a\":3.141592653589793116e+00}", "\"double\"")))
                .map(row -> row.get("a"))
                .containsExactly(Math.PI);
        assertThat(Run.error(withOwnSchema("{\"a\":9007199254740993}", "\"double\"")))
                .contains("cannot hold");
    }

    @Test
    void avroRenamesNoField() throws Exception {
        assertThat(Run.error(run("FlattenKeys", null, new AvroRecordSetWriter(), "{\"a b\":1}".getBytes(UTF_8))))
                .contains("a b", "Column Name");
        assertThat(avro(run("FlattenKeys", null, new AvroRecordSetWriter(), "{\"가격_1\":1}".getBytes(UTF_8))))
                .map(row -> row.get("가격_1"))
                .containsExactly(1L);
    }

    @Test
    void aReadersNullIsNotItsSchemasDefault() throws Exception {
        Schema schema = new Schema.Parser().parse("""
            {"type":"record","name":"r","fields":[{"name":"a","type":["string","null"],"default":"x"}]}""");
        ByteArrayOutputStream content = new ByteArrayOutputStream();
        try (DataFileWriter<GenericRecord> writer = new DataFileWriter<>(new GenericDatumWriter<>(schema))) {
            writer.create(schema, content).append(new GenericData.Record(schema));
        }

        assertThat(Run.text(run("FlattenKeys", new AvroReader(), null, content.toByteArray()), "success"))
                .isEqualTo("{\"a\":null}\n");
    }

    @Test
    void aWideArrayOfEmptyObjectsIsRefused() throws Exception {
        String wide = IntStream.range(0, 1900).mapToObj(i -> "\"k" + i + "\":1").collect(Collectors.joining(","));
        byte[] content = ("{\"xs\":[{" + wide + "}" + ",{}".repeat(300_000) + "]}").getBytes(UTF_8);

        assertThat(Run.error(run("FlattenKeys", null, new AvroRecordSetWriter(), content)))
                .contains("$.xs", "33554432 cells");
    }

    @Test
    void csvTakesOnlyFlatRecords() throws Exception {
        assertThat(Run.text(
                        run("FlattenKeys", null, new CSVRecordSetWriter(), "{\"a\":{\"b\":1}}".getBytes(UTF_8)),
                        "success"))
                .isEqualTo("a_b\n1\n");
        assertThat(Run.error(run("FlattenKeys", null, new CSVRecordSetWriter(), "{\"a\":[{\"b\":1}]}".getBytes(UTF_8))))
                .contains("$.a", "JSON String");
    }

    @Test
    void halfASurrogatePairIsAnError() throws Exception {
        assertThat(Run.error(
                        run("FlattenKeys", null, new AvroRecordSetWriter(), "{\"a\":\"\\ud83d\"}".getBytes(UTF_8))))
                .contains("$.a", "surrogate");
    }

    private static TestRunner withOwnSchema(String content) throws InitializationException {
        return withOwnSchema(content, "\"int\"");
    }

    private static TestRunner withOwnSchema(String content, String type) throws InitializationException {
        TestRunner runner = Run.runner("FlattenKeys", Map.of("Record Writer", "writer", "Nested Objects", "Keep"));
        AvroRecordSetWriter writer = new AvroRecordSetWriter();
        runner.addControllerService("writer", writer);
        runner.setProperty(writer, SchemaAccessUtils.SCHEMA_ACCESS_STRATEGY, "schema-text-property");
        runner.setProperty(
                writer,
                SchemaAccessUtils.SCHEMA_TEXT,
                "{\"type\":\"record\",\"name\":\"r\",\"fields\":[{\"name\":\"a\",\"type\":" + type + "}]}");
        runner.enableControllerService(writer);
        runner.enqueue(content);
        runner.run();
        return runner;
    }

    private static TestRunner run(String processor, ControllerService reader, ControllerService writer, byte[] content)
            throws InitializationException {
        TestRunner runner = Run.runner(processor, Map.of());
        use(runner, "Record Reader", reader);
        use(runner, "Record Writer", writer);
        runner.enqueue(content);
        runner.run();
        return runner;
    }

    private static void use(TestRunner runner, String property, ControllerService service)
            throws InitializationException {
        if (service != null) {
            runner.addControllerService(property, service);
            runner.enableControllerService(service);
            runner.setProperty(property, property);
        }
    }

    static byte[] order() throws IOException {
        GenericRecord item = new GenericRecordBuilder(ORDER.getField("item").schema())
                .set("at", 1500L)
                .set("day", 2)
                .set("price", ByteBuffer.wrap(new byte[] {110}))
                .set("raw", ByteBuffer.wrap(new byte[] {-1, 0}))
                .build();
        ByteArrayOutputStream content = new ByteArrayOutputStream();
        try (DataFileWriter<GenericRecord> writer = new DataFileWriter<>(new GenericDatumWriter<>(ORDER))) {
            writer.create(ORDER, content)
                    .append(new GenericRecordBuilder(ORDER)
                            .set("id", 7)
                            .set("item", item)
                            .build());
        }
        return content.toByteArray();
    }

    private static List<GenericRecord> avro(TestRunner runner) throws IOException {
        List<GenericRecord> rows = new ArrayList<>();
        new DataFileStream<>(
                        Run.only(runner, "success").getContentStream(),
                        new GenericDatumReader<GenericRecord>(null, null, new GenericData()))
                .forEach(rows::add);
        return rows;
    }
}
