package io.datatransform.system;

import static org.assertj.core.api.Assertions.assertThat;

import io.datatransform.system.FlowBuilder.Processor;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.Parameter;

/** Makes the requests that the Verify button makes. */
@OnEachNiFi
class VerifyIT {
    private static final String PIPELINE = """
            processors:
              - set: {field: feed, value: "{{params.feed}}"}
              - drop: {if: "ctx.agent == 'probe'"}
              - remove: {field: pasword, ignore_missing: true}
              - convert: {field: status, type: integer}
            """;

    @Parameter
    NiFi nifi;

    @Test
    void showsWhatEachStepDoesToTheSample() {
        List<VerifyResult> results = verify(
                Map.of(
                        "Pipeline",
                        PIPELINE,
                        "feed",
                        "${source}",
                        "Sample",
                        "{\"status\":\"200\"}\n{\"status\":\"OK\"}"),
                Map.of("source", "웹"));

        assertHas(results, "Record 1: set #1", "SUCCESSFUL", "feed", "\"웹\"");
        assertHas(results, "Record 1: drop #2", "SKIPPED", "condition is false");
        assertHas(results, "Record 1: convert #4", "SUCCESSFUL", "status", "\"200\"", " 200");
        assertHas(results, "Record 1: result", "SUCCESSFUL", "\"status\": 200", "\"feed\": \"웹\"");
        assertHas(results, "Record 2: convert #4", "FAILED", "$.status", "'OK'");
        assertHas(results, "Sample", "FAILED", "1 passed, 1 failed: record 2");
        assertHas(results, "Paths that matched nothing", "SKIPPED", "pasword");
    }

    @Test
    void namesAMistakeInThePipeline() {
        List<VerifyResult> results = verify(
                Map.of("Pipeline", "processors:\n  - set: {field: a, value: \"{{params.zone}}\"}", "zones", "${zone}"),
                Map.of());

        assertThat(results).anySatisfy(result -> {
            assertThat(result.outcome()).isEqualTo("FAILED");
            assertThat(result.explanation()).contains("line 2", "Did you mean 'zones'?");
        });
    }

    @Test
    void neverShowsASensitiveParameter() {
        Map<String, String> properties =
                Map.of("Pipeline", "- set: {field: a, value: '{{params.key}}'}", "key", "s3cr3t", "Sample", "{}");
        Processor processor =
                new FlowBuilder(nifi, "verify").add("io.datatransform.nifi.TransformJson", properties, List.of("key"));

        List<VerifyResult> results = VerifyResult.of(nifi, processor, Map.of(), Map.of());

        assertHas(results, "Record 1: result", "SUCCESSFUL", "(sensitive)");
        assertThat(results.toString()).doesNotContain("s3cr3t");
    }

    @Test
    void runsThePipelinesTests() {
        String tests = """
                tests:
                  - {name: probe, params: {feed: a}, input: {agent: probe}, outputs: []}
                  - {name: status, params: {feed: a}, input: {status: "200"}, output: {status: "200", feed: a}}
                """;

        List<VerifyResult> results = verify(Map.of("Pipeline", PIPELINE + tests, "feed", "web"), Map.of());

        assertHas(results, "Tests", "FAILED", "1 passed, 1 failed");
        assertHas(
                results,
                "Test 'status' (Pipeline, line 8, column 5)",
                "FAILED",
                "$.status: expected \"200\", but got 200");
    }

    @Test
    void showsWhatAProcessorWithoutAPipelineMakesOfTheSample() {
        Processor processor = new FlowBuilder(nifi, "verify").add("io.datatransform.nifi.ConvertCsvToJson", Map.of());

        List<VerifyResult> results = VerifyResult.of(
                nifi,
                processor,
                Map.of("Sample", "city;price\n서울;1,50\nBonn;-", "Null Values", "${none}"),
                Map.of("none", "-"));

        assertHas(results, "How it was read", "SUCCESSFUL", "Separator: ';'", "Header: line 1", "price: number");
        assertHas(results, "Output, to success", "SUCCESSFUL", "\"서울\", \"price\": 1.50", "\"price\": null");
    }

    private static void assertHas(List<VerifyResult> results, String subject, String outcome, String... texts) {
        assertThat(results)
                .filteredOn(result -> result.subject().equals(subject))
                .as("%s in %s", subject, results)
                .singleElement()
                .satisfies(result -> {
                    assertThat(result.outcome()).isEqualTo(outcome);
                    assertThat(result.explanation()).contains(texts);
                });
    }

    private List<VerifyResult> verify(Map<String, String> properties, Map<String, String> attributes) {
        Processor processor = new FlowBuilder(nifi, "verify").add("io.datatransform.nifi.TransformJson", Map.of());
        return VerifyResult.of(nifi, processor, properties, attributes);
    }
}
