package io.datatransform.nifi;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.nifi.util.TestRunner;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DuplicatesTest {
    private static final String BY_ID = "- drop_duplicates: {key_paths: id}";
    private static final String BAD_THEN_GOOD = "{\"id\":1,\"n\":\"x\"}\n{\"id\":1,\"n\":2}\n{\"id\":1,\"n\":3}\n";

    @Test
    void aRecordThatALaterStepRejectsWasNeverSeen() {
        assertTheSecondIsKept(Run.on(
                "TransformJson",
                Map.of("Pipeline", BY_ID + "\n- convert: {field: n, type: long}", "Error Handling", "Reject Record"),
                BAD_THEN_GOOD));
    }

    @Test
    void aRecordThatTheTableRejectsWasNeverSeen() {
        assertTheSecondIsKept(Run.on(
                "ConvertToParquet",
                Map.of("Pipeline", BY_ID, "Column Types", "n: int", "Error Handling", "Reject Record"),
                BAD_THEN_GOOD));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void theLastIsKeptOfMoreThanTheSpoolHoldsInMemory(boolean gzip) {
        byte[] content = (rows(0, 90) + "{\"id\":\n{\"other\":1}\n" + rows(90, 180)).getBytes(UTF_8);
        assertThat(content.length).isGreaterThan(17 << 20);

        TestRunner runner = Run.on(
                "DropDuplicates",
                Map.of("Key Paths", "id", "Keep", "Last", "Error Handling", "Reject Record"),
                gzip ? Run.gzip(content) : content);

        // isEqualTo would print megabytes when it fails.
        assertThat(Run.text(runner, "success").equals(rows(173, 180))).isTrue();
        assertThat(Run.text(runner, "duplicate").equals(rows(0, 173))).isTrue();
        Run.only(runner, "rejected").assertAttributeEquals("record.count", "2");
    }

    @ParameterizedTest
    @ValueSource(strings = {"b.c", "$.b"})
    void aKeyPathCannotBeIgnored(String ignored) {
        Run.runner("DropDuplicates", Map.of("Key Paths", "a, b.c", "Ignored Paths", ignored))
                .assertNotValid();
        Run.runner("DropDuplicates", Map.of("Key Paths", "a, b.c", "Ignored Paths", "b.c.seen"))
                .assertValid();
    }

    /** A record with two elements would be dropped as a duplicate of itself. */
    @ParameterizedTest
    @ValueSource(strings = {"drop_duplicates: {}", "pipeline: {name: shared}"})
    void theStepCannotStandInsideForeach(String step) {
        TestRunner runner = Run.on(
                "TransformJson",
                Map.of(
                        "Pipeline",
                        "- foreach: {field: xs, processor: {" + step + "}}",
                        "Shared Pipelines",
                        "shared: [{drop_duplicates: {}}]"),
                "{\"xs\":[1,2]}");

        assertThat(Run.error(runner)).contains("Inside foreach");
    }

    private static String rows(int from, int to) {
        return IntStream.range(from, to)
                .mapToObj(n -> "{\"id\":%d,\"n\":%d,\"text\":\"%s\"}\n".formatted(n % 7, n, "x".repeat(100_000)))
                .collect(Collectors.joining());
    }

    private static void assertTheSecondIsKept(TestRunner runner) {
        assertThat(Run.text(runner, "success").strip()).isEqualTo("{\"id\":1,\"n\":2}");
        Run.only(runner, "success").assertAttributeEquals("duplicate.count", "1");
        Run.only(runner, "success").assertAttributeEquals("rejected.count", "1");
    }
}
