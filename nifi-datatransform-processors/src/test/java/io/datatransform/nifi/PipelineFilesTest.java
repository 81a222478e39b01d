package io.datatransform.nifi;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import org.apache.nifi.util.TestRunner;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PipelineFilesTest {
    @TempDir
    Path folder;

    @Test
    void anEditTakesEffectAndABrokenOneDoesNot() throws IOException {
        Path file = Files.writeString(folder.resolve("main.yaml"), setting("one"));
        TestRunner runner = started(Map.of("Pipeline", file.toString()));
        assertThat(next(runner)).isEqualTo("{\"v\":\"one\"}");

        Files.writeString(file, setting("three"));
        assertThat(next(runner)).isEqualTo("{\"v\":\"three\"}");

        Files.writeString(file, "processors: [sett: {}]");
        assertThat(next(runner)).isEqualTo("{\"v\":\"three\"}");
        assertThat(next(runner)).isEqualTo("{\"v\":\"three\"}");
        assertThat(runner.getLogger().getErrorMessages())
                .singleElement()
                .satisfies(message -> assertThat(Arrays.toString(message.getArgs()))
                        .contains("main.yaml, line 1", "Did you mean 'set'?"));

        Files.delete(file);
        assertThat(next(runner)).isEqualTo("{\"v\":\"three\"}");

        Files.writeString(file, setting("fixed"));
        assertThat(next(runner)).isEqualTo("{\"v\":\"fixed\"}");
    }

    @Test
    void aStoppedProcessorWithABrokenFileIsInvalid() throws IOException {
        Path file = Files.writeString(folder.resolve("main.yaml"), setting("one"));
        TestRunner runner = Run.on("TransformJson", Map.of("Pipeline", file.toString()), "{}");
        Files.writeString(file, "");
        runner.assertNotValid();
    }

    @Test
    void aFolderIsWatchedAndWhatIsNotCalledDoesNotMatter() throws IOException {
        Files.writeString(folder.resolve("other.json"), "{broken");
        Files.writeString(folder.resolve(".extra.yaml.swp"), "editor's file");
        TestRunner runner = started(Map.of(
                "Pipeline",
                "- pipeline: {name: extra, ignore_missing_pipeline: true}",
                "Shared Pipelines",
                folder.toString()));
        assertThat(next(runner)).isEqualTo("{}");

        Files.writeString(folder.resolve("extra.YML"), setting("added"));
        assertThat(next(runner)).isEqualTo("{\"v\":\"added\"}");
    }

    private static String setting(String value) {
        return "processors:\n  - set: {field: v, value: " + value + "}\n";
    }

    private static TestRunner started(Map<String, String> properties) {
        TestRunner runner = Run.runner("TransformJson", properties);
        runner.run(1, false, true);
        return runner;
    }

    private static String next(TestRunner runner) {
        runner.clearTransferState();
        runner.enqueue("{}");
        runner.run(1, false, false);
        return Run.text(runner, "success");
    }
}
