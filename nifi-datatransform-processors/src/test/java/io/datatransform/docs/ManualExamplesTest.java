package io.datatransform.docs;

import static org.assertj.core.api.Assertions.assertThat;

import io.datatransform.nifi.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.nifi.util.TestRunner;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs each pipeline of the manual that shows its input and output in comments, as "# in:" and "# out:". */
class ManualExamplesTest {
    private static final Pattern YAML = Pattern.compile("(?ms)^```yaml\n(.*?)^```");

    @ParameterizedTest
    @ValueSource(
            strings = {
                "README.md",
                "docs/pipelines.md",
                "docs/conditions.md",
                "docs/guarantees.md",
                "docs/records-and-paths.md"
            })
    void examplesGiveWhatTheyShow(String page) throws IOException {
        List<String> blocks = YAML.matcher(Files.readString(Path.of("..", page)))
                .results()
                .map(block -> block.group(1))
                .toList();
        String shared =
                blocks.stream().filter(block -> block.startsWith("tidy:")).collect(Collectors.joining());
        List<String> examples =
                blocks.stream().filter(block -> block.contains("# in:")).toList();
        assertThat(examples).isNotEmpty();

        for (String example : examples) {
            String input = comments(example, "in");
            // What the pages' text tells the reader to set.
            Map<String, String> properties = Map.of(
                    "Pipeline",
                    example,
                    "Shared Pipelines",
                    shared,
                    "Input Format",
                    input.startsWith("{") ? "JSON" : "Text Lines",
                    "Routes",
                    "errors",
                    "source",
                    "orders.json",
                    "minimum",
                    "2");
            TestRunner runner = Run.on("TransformJson", properties, input);

            assertThat(written(runner, "success")).as(example).isEqualTo(comments(example, "out|success"));
            assertThat(written(runner, "errors")).as(example).isEqualTo(comments(example, "errors"));
        }
    }

    private static String comments(String example, String labels) {
        return Pattern.compile("(?m)^# (?:" + labels + "): +(.*)$")
                .matcher(example)
                .results()
                .map(line -> line.group(1))
                .collect(Collectors.joining("\n"));
    }

    private static String written(TestRunner runner, String relationship) {
        return runner.getFlowFilesForRelationship(relationship).stream()
                .map(flowFile -> Run.text(flowFile).strip())
                .collect(Collectors.joining("\n"));
    }
}
