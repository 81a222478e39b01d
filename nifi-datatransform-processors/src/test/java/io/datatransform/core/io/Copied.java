package io.datatransform.core.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.datatransform.core.format.json.JsonOptions;
import io.datatransform.core.format.json.JsonSink;
import io.datatransform.core.format.json.JsonSource;
import io.datatransform.core.format.json.OutputFormat;
import io.datatransform.core.record.DataException;
import io.datatransform.core.record.Limits;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.HashSet;
import java.util.List;

/** What a source gives when it is copied to JSON in memory. The error is null unless the content fails whole. */
public record Copied(String output, String rejected, String error) {
    public static Copied of(Source.Factory source, Content content, Limits limits, ErrorHandling handling) {
        ByteArrayOutputStream output = new ByteArrayOutputStream();
        ByteArrayOutputStream rejected = new ByteArrayOutputStream();
        Flow flow = new Flow(
                source, Stage.Factory.UNCHANGED, JsonSink.factory(OutputFormat.SAME_AS_INPUT), handling, limits, 0);
        try {
            flow.run(List.of(content), route -> Output.into(route == Route.MAIN ? output : rejected), new HashSet<>());
        } catch (DataException e) {
            return new Copied("", "", e.getMessage());
        }
        return new Copied(output.toString(UTF_8), rejected.toString(UTF_8), null);
    }

    /** @param expectedSize decides where buffers end */
    public static Copied ofJson(byte[] input, int expectedSize, Limits limits, ErrorHandling handling) {
        Content content = Content.of(input).with(() -> new ByteArrayInputStream(input), true, expectedSize);
        return of((bytes, run) -> new JsonSource(bytes, new JsonOptions(false), limits), content, limits, handling);
    }

    /** For a step or a condition that runs outside a flow. */
    public static RunContext newRun() {
        return new RunContext(Limits.DEFAULT, Outputs.NOWHERE, new HashSet<>());
    }
}
