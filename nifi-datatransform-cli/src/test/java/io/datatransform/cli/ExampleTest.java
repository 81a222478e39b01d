package io.datatransform.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** The commands that the README gives. */
class ExampleTest extends InFolder {
    private final Path pipeline = EXAMPLE.resolve("pipeline.yaml");

    @Test
    void givesWhatTheFlowGives() throws IOException {
        Result result = command(
                "run",
                EXAMPLE.resolve("input/access.log").toString(),
                "--pipeline",
                pipeline.toString(),
                "--route-file",
                "errors=" + path("errors.jsonl"));

        assertThat(result.out()).isEqualTo(Files.readString(EXAMPLE.resolve("expected/requests.jsonl")));
        assertThat(read("errors.jsonl")).isEqualTo(Files.readString(EXAMPLE.resolve("expected/errors.jsonl")));
    }

    @Test
    void passesItsTests() {
        Result result = command("test", pipeline.toString());

        assertThat(result.out()).endsWith("2 passed, 0 failed.\n");
        assertThat(result.exitCode()).isZero();
    }

    @Test
    void hasThePipelineOfTheFlow() throws IOException {
        String inFlow = new ObjectMapper()
                .readTree(EXAMPLE.resolve("access-log.json").toFile()).findValues("Pipeline").stream()
                        .filter(value -> value.isTextual())
                        .findFirst()
                        .orElseThrow()
                        .asText();

        assertThat(Files.readString(pipeline)).startsWith(inFlow.strip() + "\ntests:\n");
    }
}
