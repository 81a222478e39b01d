package io.datatransform.core.pipeline;

import static org.assertj.core.api.Assertions.assertThat;

import io.datatransform.RandomJson;
import io.datatransform.core.record.ConfigException;
import io.datatransform.core.record.DataException;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

class FailedStepTest {
    private static final List<String> PATHS =
            List.of("a", "b", "a.b", "a[0]", "a[*]", "a.*", "*", "..a", "..*", "['x.y']", "a_b");
    private static final List<String> STEPS = List.of(
            "set: {field: @, copy_from: @",
            "append: {field: @, value: 1",
            "remove: {field: [@, @]",
            "rename: {field: @, target_field: @",
            "convert: {field: [@, @], type: long",
            "json: {field: @",
            "dot_expander: {field: '*', path: @",
            "lowercase: {field: @",
            "uppercase: {field: @, target_field: @",
            "trim: {field: @",
            "gsub: {field: @, pattern: a, replacement: b",
            "split: {field: @, separator: ' '",
            "join: {field: @, separator: ' '",
            "foreach: {field: @, processor: {trim: {field: _ingest._value}}",
            "flatten: {field: @",
            "base64_decode: {field: @",
            "explode: {field: @",
            "cardinality: {field: @, to: one",
            "null_if: {field: @",
            "date: {field: @, formats: [UNIX]",
            "date_parts: {field: @, formats: [UNIX], fields: {a: yyyy, a.b: HH}");

    @ParameterizedTest
    @FieldSource("STEPS")
    void leavesTheRecordAsItWas(String shape) {
        RandomJson random = new RandomJson(shape.hashCode());
        int failures = 0;
        for (int i = 0; i < 150; i++) {
            String step =
                    "- " + Pattern.compile("@").matcher(shape).replaceAll(match -> '"' + random.oneOf(PATHS) + '"');
            String record = random.object(3);
            try {
                TestPipeline.compile(step + "}").run(record);
            } catch (DataException e) {
                failures++;
                assertThat(e.step()).as(step).contains("#1");
                assertThat(TestPipeline.compile(step + ", ignore_failure: true}")
                                .run(record))
                        .as(step)
                        .containsExactly(record);
                assertThat(TestPipeline.compile(step + ", on_failure: [sort_keys: {}]}")
                                .run(record))
                        .as(step)
                        .isEqualTo(TestPipeline.compile("- sort_keys: {}").run(record));
            } catch (ConfigException e) {
                assertThat(e).hasMessageContaining("wildcards");
            }
        }
        assertThat(failures).isPositive();
    }
}
