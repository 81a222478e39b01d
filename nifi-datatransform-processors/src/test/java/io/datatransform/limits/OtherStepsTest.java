package io.datatransform.limits;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.datatransform.core.json.EmbeddedJson;
import io.datatransform.core.pipeline.ExampleStep;
import io.datatransform.core.pipeline.TestPipeline;
import io.datatransform.core.record.ConfigException;
import io.datatransform.core.record.DataException;
import io.datatransform.core.record.ErrorKind;
import io.datatransform.core.record.Limits;
import io.datatransform.core.record.Location;
import io.datatransform.core.record.Value;
import io.datatransform.core.record.Values;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A step that has no {@link Work} of its own meets a record at the limits, which is made of copies of its first example. */
class OtherStepsTest {
    static Stream<String> steps() {
        return ExampleStep.allNames().stream()
                .filter(name -> Stream.of(Work.values()).noneMatch(work -> work.runs(name)));
    }

    @ParameterizedTest
    @MethodSource("steps")
    void isProcessedOrRefused(String name) {
        // A limit cannot be ignored.
        ExampleStep step = ExampleStep.of(name).get(0).with("if", null).with("ignore_failure", true);
        Value record = copiesOf(step.records().get(0));
        try {
            assertThat(onEachCopy(step).run(record))
                    .allMatch(result -> Values.count(result) <= 2L * Limits.DEFAULT.maxValues());
        } catch (DataException e) {
            assertThat(e.kind()).isEqualTo(ErrorKind.LIMIT);
        } catch (OutOfMemoryError e) {
            // JUnit would end the whole run.
            throw new AssertionError("Out of memory", e);
        }
    }

    private static TestPipeline onEachCopy(ExampleStep step) {
        try {
            return TestPipeline.compile(step.withPaths(path -> "xs[*]." + path).pipeline());
        } catch (ConfigException takesNoWildcards) {
            return TestPipeline.compile(step.withPaths(path -> "xs[0]." + path).pipeline());
        }
    }

    private static Value copiesOf(String example) {
        long copies = Math.min(
                Limits.DEFAULT_RECORD_BYTES / (example.getBytes(UTF_8).length + 1),
                Limits.DEFAULT.maxValues() / Values.count(parse(example)));
        return parse("{\"xs\":[" + (example + ",").repeat((int) copies - 10) + example + "]}");
    }

    private static Value parse(String json) {
        return EmbeddedJson.parse(json, Location.ROOT, Limits.DEFAULT);
    }
}
