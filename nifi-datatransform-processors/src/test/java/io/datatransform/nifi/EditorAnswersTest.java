package io.datatransform.nifi;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.datatransform.nifi.support.PipelineProcessor;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.nifi.util.TestRunner;
import org.apache.nifi.util.TestRunners;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Asks what the editor's page asks. */
class EditorAnswersTest {
    private static final Map<String, String> MARK = Map.of("datatransform.editor", "\n-cut-\n");

    @Test
    void givesEachMistakeItsPlace() throws IOException {
        JsonNode answer = ask("- trim: {feild: a}\n- nothing: {}", "{}", Map.of());

        assertThat(answer.path("mistakes").findValues("place"))
                .map(place -> place.path("origin").asText() + " " + place.path("line") + ":" + place.path("column"))
                .containsExactly("Pipeline 1:10", "Pipeline 2:3");
    }

    @Test
    void tellsWhatEachStepDidAndKeepsDigits() throws IOException {
        String pipeline = """
                - rename: {field: a, target_field: b}
                - drop: {if: "false"}
                - trim: {field: c, ignore_failure: true}
                - route: {to: big}
                """;

        JsonNode record = ask(pipeline, "{\"a\":12345678901234567890.10}", Map.of("Routes", "big"))
                .at("/sample/records/0");

        assertThat(record.path("steps").findValuesAsText("outcome"))
                .containsExactly("RAN", "SKIPPED", "HANDLED", "RAN");
        assertThat(record.path("steps").findValuesAsText("line")).containsExactly("1", "2", "3", "4");
        assertThat(record.at("/steps/0/changes/0/movedFrom").asText()).isEqualTo("$.a");
        assertThat(record.at("/steps/2/unmatched/0").asText()).isEqualTo("c");
        assertThat(record.at("/outputs/0/route").asText()).isEqualTo("big");
        assertThat(record.at("/outputs/0/json").asText()).isEqualTo("{\"b\":12345678901234567890.10}");
    }

    static Stream<Arguments> samples() {
        String convert = "[{convert: {field: n, type: long}}]";
        return Stream.of(
                Arguments.of(convert, "{\"n\":\"1\"} {\"n\":\"x\"} {\"n\":\"y\"}", Map.of()),
                Arguments.of(convert, "{\"n\":\"x\"} {\"m\":1}\n{broken\n", Map.of()),
                Arguments.of(
                        convert,
                        "title\r\nn;m\r\n1;2,5\r\n",
                        Map.of("Input Format", "CSV", "CSV Skip Rows", "1", "CSV Separator", ";")),
                Arguments.of(
                        "[]",
                        "\uFEFFa 1\n  more\na 2",
                        Map.of("Input Format", "Text Lines", "First Line Pattern", "^a")),
                Arguments.of("[]", "[1,2]", Map.of("Top-Level Array", "One Record")),
                Arguments.of("[{drop: {}}]", "{}", Map.of()),
                Arguments.of("[{set: {field: a, value: '{{params.p}}'}}]", "{}", Map.of("p", "7")),
                Arguments.of("[{route: {to: a, if: ctx.n == 1}}]", "{\"n\":1} {\"n\":2}", Map.of("Routes", "a")));
    }

    @ParameterizedTest
    @MethodSource("samples")
    void aKeptTestPassesWithoutTheProcessorsProperties(String steps, String sample, Map<String, String> properties)
            throws IOException {
        String keys = ask(steps, sample, properties)
                .at("/sample/asTest")
                .valueStream()
                .map(key -> {
                    String values = key.path("values")
                            .valueStream()
                            .map(JsonNode::asText)
                            .collect(Collectors.joining(", "));
                    return key.path("name").asText() + ": "
                            + (key.path("list").asBoolean() ? "[" + values + "]" : values);
                })
                .collect(Collectors.joining(", "));

        JsonNode answer = ask(
                "processors: " + steps + "\ntests: [{name: kept, " + keys + "}]",
                "",
                Map.of("Routes", "a", "p", "other"));

        assertThat(answer.at("/tests/0/differences"))
                .as("%s gave %s", keys, answer)
                .hasToString("[]");
    }

    @Test
    void runsAFileButNeverSendsItsText(@TempDir Path folder) throws IOException {
        Path pipeline = Files.writeString(folder.resolve("clean.yaml"), "# hidden\n- set: {field: a, value: 1}");
        Path other = Files.writeString(folder.resolve("other.yaml"), "hidden: hidden");

        JsonNode ran = ask(pipeline.toString(), "{}", Map.of());
        JsonNode refused = ask(other.toString(), "{}", Map.of());

        assertThat(ran.path("fromFile").asBoolean()).isTrue();
        assertThat(ran.at("/sample/records/0/outputs/0/json").asText()).isEqualTo("{\"a\":1}");
        assertThat(refused.path("mistakes")).hasSize(1);
        assertThat(ran.toString() + refused).doesNotContain("hidden");
    }

    @Test
    void refusesALargeSample() throws IOException {
        assertThat(ask("", " ".repeat(1024 * 1024 + 1), Map.of())
                        .at("/sample/failure")
                        .asText())
                .contains("larger than 1 MB");
    }

    @Test
    void givesUpOnAScriptThatRunsAwayForEachRecord() throws IOException {
        JsonNode sample = ask("- script: {source: 'while (true) { ctx.a = 1 }'}", "{}\n".repeat(100), Map.of())
                .path("sample");

        assertThat(sample.path("failure").asText()).contains("has run for 2 seconds");
        assertThat(sample.at("/records/0/error").asText()).contains("a loop that does not end");
    }

    @Test
    void showsATablesColumnsWithoutItsState() throws IOException {
        Map<String, String> properties =
                Map.of("Table Name", "sales", "Partition Fields", "day", "Column Types", "price: decimal(9,2)");
        String sample = "{\"day\":\"mon\",\"price\":1.5,\"n\":1,\"e\":null} {\"day\":\"tue\",\"n\":\"x\"}";

        JsonNode table = ask(new ConvertToParquet(), "", sample, properties).at("/sample/table");

        assertThat(table.path("columns").findValuesAsText("type")).containsExactly("decimal(9,2)", "bigint", "string");
        assertThat(table.path("partitions")).hasToString("[\"day=mon\"]");
        assertThat(table.path("omitted")).hasToString("[\"e\"]");
        assertThat(table.at("/errors/0").asText()).contains("Record 2", "$.n");
    }

    @Test
    void aFlowFileWithTheEditorsAttributeIsLikeAnyOther() {
        TestRunner runner = Run.runner(
                "TransformJson", Map.of("Pipeline", "- set: {field: a, value: 1}", "Sample", "{}\n-cut-\n- drop: {}"));
        runner.enqueue("{}", MARK);

        runner.run();

        assertThat(runner.getFlowFilesForRelationship("success").get(0).getContent())
                .isEqualToIgnoringNewLines("{\"a\":1}");
    }

    private static JsonNode ask(String pipeline, String sample, Map<String, String> properties) throws IOException {
        return ask(new TransformJson(), pipeline, sample, properties);
    }

    private static JsonNode ask(
            PipelineProcessor processor, String pipeline, String sample, Map<String, String> properties)
            throws IOException {
        TestRunner runner = TestRunners.newTestRunner(processor);
        properties.forEach(runner::setProperty);
        runner.setProperty("Pipeline", "[]");
        runner.setProperty("Sample", sample + "\n-cut-\n" + pipeline);
        runner.assertValid();
        return new ObjectMapper()
                .readTree(processor
                        .verify(runner.getProcessContext(), runner.getLogger(), MARK)
                        .get(0)
                        .getExplanation());
    }
}
