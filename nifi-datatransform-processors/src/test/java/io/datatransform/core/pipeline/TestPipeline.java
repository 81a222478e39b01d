package io.datatransform.core.pipeline;

import io.datatransform.core.Limits;
import io.datatransform.core.json.EmbeddedJson;
import io.datatransform.core.path.UnmatchedPaths;
import io.datatransform.core.pipeline.api.Parameters;
import io.datatransform.core.pipeline.text.Sources;
import io.datatransform.core.run.InputRecord;
import io.datatransform.core.value.Location;
import io.datatransform.core.value.Value;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A pipeline without NiFi around it. */
public record TestPipeline(Pipeline pipeline) {
    public static TestPipeline compile(String text) {
        return compile(text, "");
    }

    public static TestPipeline compile(String text, String shared) {
        Pipeline.Setup setup =
                new Pipeline.Setup(Parameters.ofTexts(Map.of(), Set.of(), Set.of()), Limits.DEFAULT, false);
        return new TestPipeline(new Pipeline(new Sources(text, shared).read(), setup, Tracer.NONE));
    }

    public List<Value> run(Value record) {
        List<Value> results = new ArrayList<>();
        pipeline.start(new UnmatchedPaths(new HashSet<>()))
                .apply(new InputRecord(1, record, false, null), true, results::add);
        return results;
    }

    public List<String> run(String record) {
        return run(EmbeddedJson.parse(record, Location.ROOT, Limits.DEFAULT)).stream()
                .map(Value::toString)
                .toList();
    }
}
