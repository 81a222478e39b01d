package io.datatransform.limits;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.datatransform.core.pipeline.TestPipeline;
import io.datatransform.core.record.ConfigException;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Short pipelines that stand for enormous ones. */
class PipelineTextTest {
    private static final String LONG = "x".repeat(200_000);
    private static final String CALL = "- pipeline: {name: p0, params: {a: xxxxxxxx}}";

    @Test
    void aliasesOfLists() {
        String lists = lines(30, i -> "  k%d: &a%d [*a%d, *a%3$d]".formatted(i, i + 1, i));

        assertRefused("processors: []\n_meta:\n  first: &a0 [1]\n" + lists, "", "500000 values");
    }

    @ParameterizedTest
    @ValueSource(strings = {"*a, ", "{*a : 1}, "})
    void aliasesOfLongText(String use) {
        assertRefused("- set: {field: a, value: [&a " + LONG + ", " + use.repeat(20_000) + "1]}", "", "12 MB");
    }

    @Test
    void callsOfLongText() {
        String calls = lines(11, i -> "p%d: [{pipeline: {name: p%d}}, {pipeline: {name: p%2$d}}]".formatted(i, i + 1));

        assertRefused(CALL, calls + "p11: [{set: {field: a, value: " + LONG + "}}]", "12 MB");
    }

    @ParameterizedTest
    @ValueSource(strings = {"'{{params.a}}{{params.a}}'", "['{{params.a}}', '{{params.a}}']"})
    void parametersThatDoubleWithEachCall(String twice) {
        String calls = lines(60, i -> "p%d: [{pipeline: {name: p%d, params: {a: %s}}}]".formatted(i, i + 1, twice));

        assertRefused(CALL, calls + "p60: [{set: {field: a, value: '{{params.a}}'}}]", "12 MB");
    }

    @Test
    void theDeepestCallsWorkOnTheDeepestRecord() {
        String calls = lines(98, i -> "p%d: [{pipeline: {name: p%d, if: ctx != null}}]".formatted(i, i + 1));
        String record = "{\"a\":".repeat(500) + "1" + "}".repeat(500);
        String last = "p98: [{sort_keys: {}}, {null_if: {}}, {jolt: {spec: [{operation: sort}]}}]";

        assertThat(TestPipeline.compile(CALL, calls + last).run(record)).containsExactly(record);
    }

    @Test
    void theMostStepsRun() {
        String step = "- set: {field: a, value: 1}\n";

        assertThat(TestPipeline.compile(step.repeat(10_000)).run("{}")).containsExactly("{\"a\":1}");
        assertRefused(step.repeat(10_001), "", "10000 steps");
    }

    private static String lines(int count, IntFunction<String> line) {
        return IntStream.range(0, count).mapToObj(line).collect(Collectors.joining("\n", "", "\n"));
    }

    private static void assertRefused(String pipeline, String shared, String limit) {
        assertThatThrownBy(() -> TestPipeline.compile(pipeline, shared))
                .isInstanceOf(ConfigException.class)
                .hasMessageContaining(limit);
    }
}
