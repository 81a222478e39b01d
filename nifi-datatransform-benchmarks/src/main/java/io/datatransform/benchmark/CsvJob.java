package io.datatransform.benchmark;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import java.io.IOException;
import java.util.Map;
import org.apache.nifi.csv.CSVReader;
import org.apache.nifi.processors.standard.ConvertRecord;

/** Plain CSV becomes JSON Lines. Ours finds the types by itself, and the peer is given them. */
final class CsvJob implements Job {
    @Override
    public Side ours(Bundle bundle, InputSpec spec) throws Exception {
        return side(spec, bundle.stage("ConvertCsvToJson", Map.of()));
    }

    @Override
    public void addPeers(Contest contest, InputSpec spec) throws Exception {
        contest.addPeer("ConvertRecord", () -> side(spec, convertRecord(spec)));
    }

    private static Stage convertRecord(InputSpec spec) throws Exception {
        String schema = schema(spec);
        Map<String, String> reader = Map.of(
                "schema-access-strategy", "schema-text-property",
                "schema-text", schema,
                "csv-reader-csv-parser", "jackson-csv",
                "CSV Format", "rfc-4180",
                "Skip Header Line", "true");
        return new Stage(
                new ConvertRecord(),
                Map.of(
                        "record-reader",
                        new Stage.Service(new CSVReader(), reader),
                        "record-writer",
                        Peers.jsonWriterOf(schema, "output-oneline")));
    }

    private static String schema(InputSpec spec) throws IOException {
        JsonNode schema = Json.MAPPER.readTree(Peers.resource("csv.avsc"));
        ArrayNode fields = schema.withArrayProperty("fields");
        Sales.csvRows(spec)
                .findFirst()
                .orElseThrow()
                .propertyStream()
                .skip(Sales.COLUMNS)
                .forEach(column -> fields.addObject()
                        .put("name", column.getKey())
                        .put("type", column.getValue().isNumber() ? "int" : "string"));
        return schema.toString();
    }

    private static Side side(InputSpec spec, Stage stage) throws IOException {
        return Side.of(
                Inputs.flowFile(spec, Sales::writeCsv),
                Side.gives(() -> Sales.withRepeats(Sales::csvRows, spec)),
                stage);
    }
}
