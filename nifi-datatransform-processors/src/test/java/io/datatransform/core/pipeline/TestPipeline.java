package io.datatransform.core.pipeline;

import io.datatransform.core.io.Copied;
import io.datatransform.core.io.Emitter;
import io.datatransform.core.io.InputRecord;
import io.datatransform.core.io.Route;
import io.datatransform.core.io.RunContext;
import io.datatransform.core.json.EmbeddedJson;
import io.datatransform.core.pipeline.api.Parameters;
import io.datatransform.core.pipeline.text.Sources;
import io.datatransform.core.record.Limits;
import io.datatransform.core.record.Location;
import io.datatransform.core.record.Value;
import io.datatransform.core.steps.geoip.TinyDatabases;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A pipeline without NiFi around it. */
public record TestPipeline(Pipeline pipeline) {
    public static TestPipeline compile(String text) {
        return compile(text, "");
    }

    public static TestPipeline compile(String text, String shared) {
        return compile(new Sources(text, shared, "", TinyDatabases.FOLDER));
    }

    /** @param folder stands for GeoIP Databases */
    public static TestPipeline withFiles(String text, String folder) {
        return compile(new Sources(text, "", "", folder));
    }

    private static TestPipeline compile(Sources sources) {
        Pipeline.Setup setup = new Pipeline.Setup(
                Parameters.ofTexts(Map.of(), Set.of(), Set.of()), Limits.DEFAULT, false, Set.of("errors"));
        return new TestPipeline(new Pipeline(sources.read(), setup, Tracer.NONE));
    }

    public List<Value> run(Value record) {
        List<Value> results = new ArrayList<>();
        try (RunContext run = Copied.newRun()) {
            pipeline.start(run).apply(new InputRecord(1, record, false, record::toJsonBytes), new Emitter() {
                @Override
                public void emit(Route route, Value result) {
                    results.add(result);
                }

                @Override
                public boolean holdsResults() {
                    return true;
                }

                @Override
                public void stopHolding() {}
            });
        }
        return results;
    }

    public List<String> run(String record) {
        return run(EmbeddedJson.parse(record, Location.ROOT, Limits.DEFAULT)).stream()
                .map(Value::toString)
                .toList();
    }
}
