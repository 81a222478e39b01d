package io.datatransform.nifi;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.datatransform.core.format.Formats;
import io.datatransform.core.format.json.JsonOptions;
import io.datatransform.core.io.Content;
import io.datatransform.core.pipeline.Pipeline;
import io.datatransform.core.pipeline.TestPipeline;
import io.datatransform.core.pipeline.Tracer;
import io.datatransform.core.pipeline.api.Parameters;
import io.datatransform.core.pipeline.dryrun.DryRun;
import io.datatransform.core.pipeline.text.Definitions;
import io.datatransform.core.pipeline.text.Sources;
import io.datatransform.core.record.ConfigException;
import io.datatransform.core.record.DataException;
import io.datatransform.core.record.Limits;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.nifi.components.ValidationResult;
import org.apache.nifi.util.MockProcessContext;
import org.apache.nifi.util.TestRunner;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What the log, and what validation, must not show. */
class SecretsTest {
    private static final String SECRET = "s3cr3t";

    @TempDir
    Path folder;

    static Stream<Arguments> badData() {
        String record = "{\"a\":\"s3cr3t\",\"b\":[\"s3cr3t\"]}";
        return Stream.of(
                Arguments.of(
                        "TransformJson",
                        Map.of("Pipeline", "- convert: {field: a, type: long}"),
                        record,
                        "Record 1, step convert #1, at $.a"),
                Arguments.of(
                        "TransformJson", Map.of("Pipeline", "- date: {field: a, formats: [ISO8601]}"), record, "$.a"),
                Arguments.of(
                        "TransformJson", Map.of("Pipeline", "- fail: {message: 'no {{a}}'}"), record, "step fail #1"),
                Arguments.of(
                        "TransformJson",
                        Map.of("Pipeline", "- drop: {if: Integer.parseInt(ctx.a) > 1}"),
                        record,
                        "step drop #1"),
                Arguments.of(
                        "TransformJson",
                        Map.of("Pipeline", "- json: {field: a}", "Error Handling", "Reject Record"),
                        record,
                        "$.a"),
                Arguments.of(
                        "TransformJson",
                        Map.of("Pipeline", "- remove: {field: 'user.{{a}}'}"),
                        record,
                        "at $.user.*: a field is missing"),
                Arguments.of("FlattenKeys", Map.of(), "{\"a\":s3cr3t}", "Record 1"),
                Arguments.of("SplitJsonArray", Map.of("Array Path", "a"), record, "$.a"),
                Arguments.of("MergeJsonLines", Map.of(), "{\"a\":s3cr3t}", "Record 1"),
                Arguments.of("ConvertCsvToJson", Map.of("Column Types", "n: int"), "id,n\n1,s3cr3t\n", "Record 1"),
                Arguments.of("ConvertToParquet", Map.of("Column Types", "a: int"), record, "$.a"));
    }

    @ParameterizedTest
    @MethodSource("badData")
    void theLogNamesThePlaceAndNoValue(String processor, Map<String, String> properties, String content, String place) {
        TestRunner runner = Run.on(processor, properties, content);
        String said = properties.containsKey("Error Handling") ? Run.text(runner, "rejected") : Run.error(runner);
        assertThat(said).contains(SECRET);
        assertThat(log(runner)).contains(place).doesNotContain(SECRET);
    }

    @Test
    void aBulletinNamesAPathOnceWithANearSpelling() {
        TestRunner runner = Run.runner("DecodeBase64InArray", Map.of("Paths", "parts[*].bdy, note"));
        runner.enqueue("{\"parts\":[{\"body\":\"s3cr3t\"}],\"note\":\"\"}");
        runner.enqueue("{\"parts\":[]}");
        runner.run(2);
        assertThat(runner.getLogger().getWarnMessages()).hasSize(1);
        assertThat(log(runner))
                .contains("'parts[*].bdy'", "Did you mean 'body'?")
                .doesNotContain(SECRET, "note");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{\"s3cr3t\":{\"token\":\"x\"}}",
                "[{\"s3cr3t\":1}]",
                "{\"token\":s3cr3t}",
                "a: 1\nb: *s3cr3t\n",
                "s3cr3t: 1\ns3cr3t: 2\n",
                "processors:\n  - drop: {}\ns3cr3t: 1\n",
                "processors:\n  s3cr3t: {a: 1}\n",
                "%s3cr3t x\n%s3cr3t"
            })
    void validationShowsNothingOfAFileThatIsNoPipeline(String text) throws IOException {
        Path file = Files.writeString(folder.resolve("settings.yaml"), text);
        assertThat(problems(Map.of("Pipeline", file.toString())))
                .contains("settings.yaml")
                .doesNotContain(SECRET);
        assertThat(problems(Map.of("Pipeline", "- pipeline: {name: settings}", "Shared Pipelines", folder.toString())))
                .contains("settings.yaml")
                .doesNotContain(SECRET);
    }

    @Test
    void validationListsOnlyThePipelinesOfAFolder() throws IOException {
        Files.writeString(folder.resolve("s3cr3t.json"), "{\"token\":1}");
        Files.writeString(folder.resolve("s3cr3t.yml"), "token: 1");
        Files.writeString(folder.resolve("clean.yaml"), "- drop: {}");
        assertThat(problems(Map.of("Pipeline", "- pipeline: {name: something}", "Shared Pipelines", folder.toString())))
                .contains("clean")
                .doesNotContain(SECRET);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "- date: {field: t, formats: [ISO8601], timezone: '{{params.key}}'}",
                "- fail: {message: '{{params.key}}'}",
                "- remove: {field: '{{params.key}}'}",
                "- drop: {if: \"Integer.parseInt(params['k' + 'ey']) > 0\"}",
                "- pipeline: {name: inner, params: {other: 'x{{params.key}}'}}",
                "[{operation: modify-overwrite-beta, spec: {k: '=toInteger(^key)'}}]",
                "[{set: {field: k, value: '{{params.key}}'}}, {convert: {field: k, type: long}}]",
                "[{set: {field: '{{params.key}}', value: x}}, {convert: {field: '*', type: long}}]",
                "[{set: {field: k, value: '{{params.key}}'}}, {uppercase: {field: k}}]"
            })
    void aSensitiveParameterIsNeverShown(String pipeline) {
        Definitions definitions = new Sources(pipeline, "inner: [{fail: {message: '{{params.other}}'}}]").read();
        Pipeline.Setup setup = new Pipeline.Setup(
                Parameters.ofTexts(Map.of("key", SECRET), Set.of(), Set.of("key")), Limits.DEFAULT, false, Set.of());
        StringBuilder shown = new StringBuilder();
        try {
            Pipeline.check(definitions, setup);
            shown.append(DryRun.of(
                    definitions, setup, Formats.json(new JsonOptions(false)), Content.of("{}".getBytes(UTF_8))));
            new TestPipeline(new Pipeline(definitions, setup, Tracer.NONE)).run("{}");
        } catch (ConfigException | DataException e) {
            assertThat(e).hasMessageContaining("sensitive");
            shown.append(e.getMessage());
        }
        assertThat(shown.toString()).isNotEmpty().doesNotContainIgnoringCase(SECRET);
    }

    private static String problems(Map<String, String> properties) {
        return ((MockProcessContext) Run.runner("TransformJson", properties).getProcessContext())
                .validate().stream().map(ValidationResult::getExplanation).collect(Collectors.joining("\n"));
    }

    private static String log(TestRunner runner) {
        return Stream.of(
                        runner.getLogger().getErrorMessages(),
                        runner.getLogger().getWarnMessages(),
                        runner.getLogger().getInfoMessages())
                .flatMap(List::stream)
                .map(message -> message.getMsg() + Arrays.toString(message.getArgs()))
                .collect(Collectors.joining("\n"));
    }
}
