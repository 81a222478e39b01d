package io.datatransform.nifi;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.apache.nifi.util.TestRunner;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class RoutesTest {
    private static final String LATER_STEP = "\n- convert: {field: n, type: long}";
    private static final String ROUTED = "{\"xs\":[\"far\"],\"n\":\"1\"}\n";
    private static final String GOOD = "{\"xs\":[\"2\"],\"n\":\"2\"}\n";
    private static final String BAD = "{\"xs\":[\"3\"],\"n\":\"x\"}\n";

    static String[] waysToRoute() {
        return new String[] {
            "- route: {to: other, if: \"ctx.xs[0] == 'far'\"}",
            "- foreach: {field: xs, processor: {route: {to: other, if: \"ctx.xs[0] == 'far'\"}}}",
            "- pipeline: {name: shared}",
            "- convert: {field: xs, type: long, target_field: _ingest.xs, on_failure: [{route: {to: other}}]}"
        };
    }

    @ParameterizedTest
    @MethodSource("waysToRoute")
    void noLaterStepRunsForARoutedRecord(String step) {
        TestRunner runner = run(step + LATER_STEP, "Reject Record", ROUTED + BAD + GOOD);

        assertThat(Run.text(runner, "other")).isEqualTo(ROUTED);
        assertThat(Run.text(runner, "success")).isEqualTo("{\"xs\":[\"2\"],\"n\":2}\n");
        Run.only(runner, "other").assertAttributeEquals("record.count", "1");
        Run.only(runner, "rejected").assertAttributeEquals("record.count", "1");
    }

    @ParameterizedTest
    @MethodSource("waysToRoute")
    void aLaterErrorLeavesNothingOnAnyRoute(String step) {
        TestRunner runner = run(step + LATER_STEP, "Fail FlowFile", ROUTED + GOOD + BAD);

        runner.assertAllFlowFilesTransferred("failure", 1);
        assertThat(Run.text(runner, "failure")).isEqualTo(ROUTED + GOOD + BAD);
    }

    @ParameterizedTest
    @MethodSource("waysToRoute")
    void damageLeavesNeitherRoutesNorRejects(String step) {
        run(step + LATER_STEP, "Reject Record", "[" + ROUTED + "," + BAD + ",{")
                .assertAllFlowFilesTransferred("failure", 1);
    }

    @Test
    void noRowOfARejectedRecordIsRouted() {
        TestRunner runner = run(
                "- explode: {field: rows}\n- route: {to: other, if: ctx.n == 'far'}" + LATER_STEP,
                "Reject Record",
                "{\"rows\":[{\"n\":\"far\"},{\"n\":\"x\"}]}\n");

        runner.assertTransferCount("other", 0);
        runner.assertTransferCount("rejected", 1);
    }

    @ParameterizedTest
    @CsvSource({"other, - route: {to: others}", "failure, - route: {to: failure}", "rejected, []"})
    void anUnknownOrReservedNameIsInvalid(String routes, String pipeline) {
        Run.runner("TransformJson", Map.of("Routes", routes, "Pipeline", pipeline))
                .assertNotValid();
    }

    private static TestRunner run(String pipeline, String errorHandling, String content) {
        return Run.on(
                "TransformJson",
                Map.of(
                        "Pipeline",
                        pipeline,
                        "Shared Pipelines",
                        "shared: [{route: {to: other, if: \"ctx.xs[0] == 'far'\"}}]",
                        "Routes",
                        "other",
                        "Error Handling",
                        errorHandling),
                content);
    }
}
