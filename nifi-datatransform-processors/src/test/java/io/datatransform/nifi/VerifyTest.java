package io.datatransform.nifi;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.apache.nifi.processor.VerifiableProcessor;
import org.apache.nifi.util.TestRunner;
import org.junit.jupiter.api.Test;

class VerifyTest {
    @Test
    void showsWhatEachStepDoes() {
        List<String> report = verify(Map.of(
                "feed", "${feed}",
                "Sample", "{\"n\":\"1\"}\n{\"n\":\"x\"}",
                "Pipeline", """
                    - set: {field: feed, value: "{{params.feed}}"}
                    - drop: {if: ctx.n == 'bot'}
                    - trim: {field: "xs[*]"}
                    - convert: {field: n, type: integer, tag: numbers}
                    """));

        assertThat(report).anySatisfy(line -> assertThat(line).contains("SUCCESSFUL", "set #1", "$.feed", "\"web\""));
        assertThat(report).anySatisfy(line -> assertThat(line).contains("SKIPPED", "drop #2"));
        assertThat(report).anySatisfy(line -> assertThat(line).contains("matched nothing", "xs[*]"));
        assertThat(report).anySatisfy(line -> assertThat(line).contains("{\"n\": 1, \"feed\": \"web\"}"));
        assertThat(report).anySatisfy(line -> assertThat(line).contains("FAILED", "Record 2", "numbers", "$.n"));
    }

    @Test
    void readsWellInANarrowPanel() {
        List<String> report = verify(Map.of(
                "Sample", "{\"a\":\"  x,\\\":y\"} {\"bot\":1} {\"a\":7}",
                "Pipeline", """
                    - drop: {if: ctx.bot == 1}
                    - rename: {field: a, target_field: b}
                    - trim: {field: b}
                    - remove: {field: c, ignore_missing: true}
                    """));

        assertThat(report.subList(1, 8))
                .containsExactly(
                        "FAILED Sample: 1 passed, 1 dropped, 1 failed: record 3.",
                        "SKIPPED Paths that matched nothing: c (remove #4). Check the spelling.",
                        "SKIPPED Record 1: drop #1: Skipped: its condition is false.",
                        "SUCCESSFUL Record 1: rename #2: Moved $.a to $.b",
                        "SUCCESSFUL Record 1: trim #3: $.b: \"\u00A0 x,\\\":y\" → \"x,\\\":y\"",
                        "SUCCESSFUL Record 1: remove #4: No change • Matched nothing: c",
                        "SUCCESSFUL Record 1: result: {\"b\": \"x,\\\":y\"}");
        assertThat(report).last().asString().startsWith("FAILED Record 3: trim #3: Failed at $.b");
    }

    @Test
    void countsTheBytesOfTheSampleAsTyped() {
        assertThat(verify(Map.of("Pipeline", "[]", "Sample", "{\"a\": oops}")))
                .anyMatch(line -> line.contains("(byte 7)"));
    }

    @Test
    void aHandledErrorIsNoFailure() {
        List<String> report = verify(Map.of("Sample", "{}", "Pipeline", "- trim: {field: a, ignore_failure: true}"));

        assertThat(report).noneMatch(line -> line.startsWith("FAILED")).anyMatch(line -> line.contains("handled"));
    }

    @Test
    void reportsAMistakeInThePipelineOrTheSample() {
        assertThat(verify(Map.of("Pipeline", "- trimm: {}")))
                .singleElement()
                .asString()
                .contains("FAILED", "'trim'");
        assertThat(verify(Map.of("Pipeline", "- sort_keys:", "Sample", "[{")))
                .anyMatch(line -> line.startsWith("FAILED"));
    }

    @Test
    void runsTheTestsOfThePipelineAndOfThoseThatItCalls() {
        Map<String, String> properties = Map.of(
                "key", "s3cr3t",
                "Pipeline", """
                    processors: [pipeline: {name: clean}]
                    tests: [{name: main, params: {key: k}, input: {}, output: {a: k}}]
                    """,
                "Shared Pipelines", """
                    clean:
                      processors: [set: {field: a, value: "{{params.key}}"}]
                      tests: [{name: shared, input: {}, output: {}}]
                    other: {processors: [], tests: [{name: other, input: {}, outputs: []}]}
                    """);

        List<String> report = verify(properties);

        assertThat(report).hasSize(3).contains("FAILED Tests: 1 passed, 1 failed.");
        assertThat(report.get(2))
                .contains("Test 'shared' (Shared Pipelines, line 3", "no parameter 'key'")
                .doesNotContain("s3cr3t");
        Run.runner("TransformJson", properties).assertValid();
    }

    @Test
    void namesTheMistakesOfTestsWithAllOthers() {
        Map<String, String> properties = Map.of("Pipeline", """
                processors: [trimm: {}]
                tests:
                  - {name: a, input: {}, output: {}}
                  - {name: a, input: {}, output: {}}
                """);

        assertThat(verify(properties)).hasSize(2).last().asString().contains("line 4", "Two tests are named 'a'");
        Run.runner("TransformJson", properties).assertNotValid();
    }

    private static List<String> verify(Map<String, String> properties) {
        return verify("TransformJson", properties);
    }

    static List<String> verify(String processor, Map<String, String> properties) {
        TestRunner runner = Run.runner(processor, properties);
        return ((VerifiableProcessor) runner.getProcessor())
                .verify(runner.getProcessContext(), runner.getLogger(), Map.of("feed", "web")).stream()
                        .map(result -> result.getOutcome() + " " + result.getVerificationStepName() + ": "
                                + result.getExplanation())
                        .toList();
    }
}
