package io.datatransform.core.pipeline;

import static org.assertj.core.api.Assertions.assertThat;

import io.datatransform.RandomJson;
import io.datatransform.core.record.ConfigException;
import io.datatransform.core.record.DataException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Varies the examples of every step until they fail. */
class FailedStepTest {
    private static final List<String> PATHS =
            List.of("a", "b", "a.b", "a[0]", "a[*]", "a.*", "*", "..a", "..*", "['x.y']", "a_b");
    private static final Set<String> NEVER_FAIL =
            Set.of("reroute", "terminate", "drop", "pipeline", "route", "sort_keys");

    @ParameterizedTest
    @MethodSource("io.datatransform.core.pipeline.ExampleStep#allNames")
    void leavesTheRecordAsItWas(String name) {
        RandomJson random = new RandomJson(name.hashCode());
        List<ExampleStep> examples = ExampleStep.of(name);
        int failures = 0;
        for (int i = 0; i < 150; i++) {
            // A step's handlers do not take an error in its condition.
            ExampleStep step = varied(random.oneOf(examples).with("if", null).with("ignore_failure", null), random);
            String record = random.below(4) == 0 ? random.oneOf(step.records()) : random.object(3);
            if (fails(step, record)) {
                failures++;
                // With ignore_failure, remove passes over an absent field and goes on.
                if (!name.equals("remove")) {
                    assertThat(run(step.with("ignore_failure", true), record))
                            .as(step.pipeline())
                            .containsExactly(record);
                }
                assertThat(run(step.with("on_failure", List.of(Map.of("sort_keys", Map.of()))), record))
                        .as(step.pipeline())
                        .isEqualTo(TestPipeline.compile("- sort_keys: {}").run(record));
            }
        }
        assertThat(failures > 0).as("some runs fail").isEqualTo(!NEVER_FAIL.contains(name));
    }

    private static ExampleStep varied(ExampleStep example, RandomJson random) {
        if (random.below(4) == 0) {
            return example;
        }
        ExampleStep step = example;
        for (String option : List.of("field", "target_field")) {
            step = step.takes(option) && random.below(3) == 0 ? step.with(option, "a") : step;
        }
        step = step.withPaths(path -> random.oneOf(PATHS));
        try {
            TestPipeline.compile(step.pipeline());
            return step;
        } catch (ConfigException e) {
            return example;
        }
    }

    private static boolean fails(ExampleStep step, String record) {
        try {
            run(step, record);
            return false;
        } catch (DataException e) {
            assertThat(e.step()).as(step.pipeline()).contains("#1");
            return true;
        }
    }

    private static List<String> run(ExampleStep step, String record) {
        return TestPipeline.compile(step.pipeline()).run(record);
    }
}
