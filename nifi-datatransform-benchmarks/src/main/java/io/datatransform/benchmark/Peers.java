package io.datatransform.benchmark;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import org.apache.commons.io.IOUtils;
import org.apache.nifi.json.JsonRecordSetWriter;
import org.apache.nifi.json.JsonTreeReader;
import org.apache.nifi.processor.AbstractProcessor;
import org.apache.nifi.processor.ProcessContext;
import org.apache.nifi.processor.ProcessSession;
import org.apache.nifi.processor.Relationship;
import org.apache.nifi.processor.io.StreamCallback;
import org.apache.nifi.processors.standard.JoltTransformJSON;

/** What the peers of several jobs are made of. */
final class Peers {
    static final Relationship SUCCESS =
            new Relationship.Builder().name("success").build();

    private Peers() {}

    /** A processor that does nothing but rewrite the content. */
    static Stage rewriting(StreamCallback callback) throws Exception {
        return new Stage(
                new AbstractProcessor() {
                    @Override
                    public void onTrigger(ProcessContext context, ProcessSession session) {
                        session.transfer(session.write(session.get(), callback), SUCCESS);
                    }
                },
                Map.of());
    }

    static Stage tokenCopy() throws Exception {
        // Interning would slow it down on keys that are ever new.
        JsonFactory factory = JsonFactory.builder()
                .disable(JsonFactory.Feature.INTERN_FIELD_NAMES)
                .build();
        return rewriting((in, out) -> {
            try (JsonParser parser = factory.createParser(in);
                    JsonGenerator generator = factory.createGenerator(out)) {
                for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
                    if (token.isNumeric()) {
                        // As text, which is faster than converting it twice.
                        generator.writeNumber(
                                parser.getTextCharacters(), parser.getTextOffset(), parser.getTextLength());
                    } else {
                        generator.copyCurrentEvent(parser);
                    }
                }
            }
        });
    }

    static Stage jolt(String specFile) throws Exception {
        return new Stage(new JoltTransformJSON(), Map.of("jolt-spec", resource(specFile)));
    }

    static Stage.Service jsonReader(String schemaFile) throws IOException {
        return new Stage.Service(
                new JsonTreeReader(),
                Map.of("schema-access-strategy", "schema-text-property", "schema-text", resource(schemaFile)));
    }

    /** @param grouping output-array or output-oneline */
    static Stage.Service jsonWriter(String schemaFile, String grouping) throws IOException {
        return jsonWriterOf(resource(schemaFile), grouping);
    }

    static Stage.Service jsonWriterOf(String schema, String grouping) {
        return new Stage.Service(
                new JsonRecordSetWriter(),
                Map.of(
                        "schema-access-strategy",
                        "schema-text-property",
                        "schema-text",
                        schema,
                        "output-grouping",
                        grouping));
    }

    static String resource(String name) throws IOException {
        return IOUtils.resourceToString("/io/datatransform/benchmark/" + name, StandardCharsets.UTF_8);
    }
}
