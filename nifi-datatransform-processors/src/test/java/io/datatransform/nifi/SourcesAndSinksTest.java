package io.datatransform.nifi;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.avro.Schema;
import org.apache.avro.SchemaBuilder;
import org.apache.avro.file.DataFileWriter;
import org.apache.avro.generic.GenericDatumWriter;
import org.apache.avro.generic.GenericRecord;
import org.apache.avro.generic.GenericRecordBuilder;
import org.apache.nifi.controller.ControllerService;
import org.apache.nifi.csv.CSVReader;
import org.apache.nifi.csv.CSVRecordSetWriter;
import org.apache.nifi.reporting.InitializationException;
import org.apache.nifi.util.TestRunner;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** The same two records go from every source into every sink. A new format adds a constant. */
class SourcesAndSinksTest {
    private static final String LINES = "{\"message\":\"tea\"}\n{\"message\":\"café\"}\n";
    private static final String TABLE = "message\ntea\ncafé\n";

    enum From {
        JSON_ARRAY("[{\"message\":\"tea\"}, {\"message\":\"café\"}]", null),
        JSON_LINES(LINES, null),
        CSV(TABLE, "CSV"),
        TEXT_LINES("tea\ncafé\n", "Text Lines"),
        AVRO(null, null),
        RECORD_READER(TABLE, null);

        final String text;
        final String inputFormat;

        From(String text, String inputFormat) {
            this.text = text;
            this.inputFormat = inputFormat;
        }
    }

    enum Into {
        JSON("TransformJson", Map.of("Pipeline", "[]", "Output Format", "JSON Lines"), "success"),
        SPLITS("SplitJsonArray", Map.of("Array Path", "$", "Output Format", "JSON Lines"), "split"),
        MERGE("MergeJsonLines", Map.of(), "merged"),
        PARQUET("ConvertToParquet", Map.of(), "success"),
        RECORD_WRITER("TransformJson", Map.of("Pipeline", "[]"), "success"),
        ROUTE(
                "TransformJson",
                Map.of("Pipeline", "- route: {to: all}", "Routes", "all", "Output Format", "JSON Lines"),
                "all");

        final String processor;
        final Map<String, String> properties;
        final String relationship;

        Into(String processor, Map<String, String> properties, String relationship) {
            this.processor = processor;
            this.properties = properties;
            this.relationship = relationship;
        }
    }

    static List<Arguments> pairs() {
        List<Arguments> pairs = new ArrayList<>();
        for (From from : From.values()) {
            for (Into into : Into.values()) {
                // The processors that split and merge have no Input Format, and the first has no Record Reader.
                boolean lacksFormat = from.inputFormat != null && (into == Into.SPLITS || into == Into.MERGE);
                if (!lacksFormat && !(from == From.RECORD_READER && into == Into.SPLITS)) {
                    pairs.add(Arguments.of(from, false, into));
                    pairs.add(Arguments.of(from, true, into));
                }
            }
        }
        return pairs;
    }

    @ParameterizedTest(name = "{0}, gzip {1}, into {2}")
    @MethodSource("pairs")
    void theRecordsArrive(From from, boolean gzip, Into into) throws Exception {
        TestRunner runner = Run.runner(into.processor, into.properties);
        if (from.inputFormat != null) {
            runner.setProperty("Input Format", from.inputFormat);
        }
        if (from == From.RECORD_READER) {
            use(runner, "Record Reader", new CSVReader());
        }
        if (into == Into.RECORD_WRITER) {
            use(runner, "Record Writer", new CSVRecordSetWriter());
        }
        byte[] content = from == From.AVRO ? avro() : from.text.getBytes(UTF_8);
        runner.enqueue(gzip ? Run.gzip(content) : content);

        runner.run();

        assertThat(runner.getFlowFilesForRelationship("failure"))
                .map(failed -> failed.getAttribute("error.message"))
                .isEmpty();
        assertThat(runner.getFlowFilesForRelationship(into.relationship).stream()
                        .map(output -> Run.text(output).strip() + "\n")
                        .collect(Collectors.joining()))
                .isEqualTo(into == Into.RECORD_WRITER ? TABLE : LINES);
    }

    private static void use(TestRunner runner, String property, ControllerService service)
            throws InitializationException {
        runner.addControllerService(property, service);
        runner.enableControllerService(service);
        runner.setProperty(property, property);
    }

    private static byte[] avro() throws IOException {
        Schema schema =
                SchemaBuilder.record("line").fields().requiredString("message").endRecord();
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (DataFileWriter<GenericRecord> file = new DataFileWriter<>(new GenericDatumWriter<>(schema))) {
            file.create(schema, bytes);
            for (String message : List.of("tea", "café")) {
                file.append(
                        new GenericRecordBuilder(schema).set("message", message).build());
            }
        }
        return bytes.toByteArray();
    }
}
