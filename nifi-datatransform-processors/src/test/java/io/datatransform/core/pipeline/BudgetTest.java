package io.datatransform.core.pipeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BudgetTest {
    private static final String NUMBERS =
            IntStream.range(0, 5000).mapToObj(String::valueOf).collect(Collectors.joining(",", "[", "]"));
    private static final String RECORD = "{\"xs\":" + NUMBERS + ",\"text\":\"" + "t".repeat(40_000) + "\"}";

    @ParameterizedTest
    @ValueSource(
            strings = {
                "set: {field: out, value: '{{text}}'}",
                "set: {field: out, copy_from: xs}",
                "append: {field: out, copy_from: text, allow_duplicates: false}",
                "trim: {field: text, target_field: out}",
                "set: {field: text.out, value: '{{text}}', ignore_failure: true}"
            })
    void whatALoopReadsOrOverwritesIsNotGrowth(String step) {
        assertThat(loop(step, "- remove: {field: out, ignore_missing: true}")).isEqualTo(RECORD);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "append: {field: out, copy_from: text}",
                "append: {field: _ingest.out, copy_from: text}",
                "set: {field: _ingest._value, copy_from: text}"
            })
    void whatALoopKeepsIs(String step) {
        assertThatThrownBy(() -> loop(step, "")).hasMessageContaining("128 MB");
    }

    @Test
    void aLoopSetsFindsAndRemovesManyKeys() {
        assertThat(loop("set: {field: 'seen.k{{_ingest._value}}', value: 1}", """
                - foreach: {field: xs, processor: {remove: {field: 'seen.k{{_ingest._value}}', if: 'ctx._ingest._value != 77'}}}
                - select: {fields: [seen]}
                """))
                .isEqualTo("{\"seen\":{\"k77\":1}}");
    }

    @Test
    void aLoopAppendsEachValueOnce() {
        String append = "append: {field: out, copy_from: _ingest._value, allow_duplicates: false}";
        assertThat(loop(append, "- foreach: {field: xs, processor: {" + append + "}}\n- select: {fields: [out]}"))
                .isEqualTo("{\"out\":" + NUMBERS + "}");
    }

    private static String loop(String step, String after) {
        return TestPipeline.compile("- foreach: {field: xs, processor: {" + step + "}}\n" + after)
                .run(RECORD)
                .get(0);
    }
}
