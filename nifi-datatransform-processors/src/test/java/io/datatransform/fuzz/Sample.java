package io.datatransform.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import io.datatransform.JsonText;
import io.datatransform.core.json.EmbeddedJson;
import io.datatransform.core.pipeline.TestPipeline;
import io.datatransform.core.record.ConfigException;
import io.datatransform.core.record.DataException;
import io.datatransform.core.record.Limits;
import io.datatransform.core.record.Location;
import io.datatransform.core.record.Value;
import java.util.List;
import java.util.Optional;

/** The record that fuzzed paths, conditions, templates and pipelines run on. */
final class Sample {
    static final Value RECORD = EmbeddedJson.parse("""
            {"a": {"b": [1, -2.50, {"c": null}], "0": true}, "a.b": "x", "s": " Ab,c😀\\n", "n": 7, "e": "",
             "xs": [{"k": "YQ==", "ys": [[], {}]}, {"k": "[1]"}], "d": "2024-02-29T12:00:00Z", "big": 1e999}""", Location.ROOT, Limits.DEFAULT);

    private Sample() {}

    /** Empty if the pipeline is refused, or fails on the record. A mistake in it must not wait for a record. */
    static Optional<List<Value>> through(String pipeline) {
        TestPipeline compiled;
        try {
            compiled = TestPipeline.compile(pipeline);
        } catch (ConfigException e) {
            return Optional.empty();
        }
        try {
            List<Value> results = compiled.run(RECORD);
            results.forEach(
                    result -> assertThat(JsonText.values(result.toString())).hasSize(1));
            return Optional.of(results);
        } catch (DataException e) {
            return Optional.empty();
        }
    }
}
