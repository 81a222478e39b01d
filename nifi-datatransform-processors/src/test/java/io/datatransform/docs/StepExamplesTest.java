package io.datatransform.docs;

import static org.assertj.core.api.Assertions.assertThat;

import io.datatransform.core.pipeline.api.StepType;
import io.datatransform.core.steps.StepTypes;
import io.datatransform.core.steps.geoip.TinyDatabases;
import io.datatransform.nifi.Run;
import java.util.List;
import java.util.Map;
import org.apache.nifi.util.TestRunner;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class StepExamplesTest {
    static List<StepType> types() {
        return StepTypes.ALL;
    }

    @ParameterizedTest(name = "{index}")
    @MethodSource("types")
    void examplesGiveWhatTheyShow(StepType type) {
        assertThat(type.examples()).as(type.name()).isNotEmpty();
        for (StepType.Example example : type.examples()) {
            String step = StepReference.step(type, example);
            TestRunner runner = Run.on(
                    "TransformJson",
                    Map.of(
                            "Pipeline",
                            "processors:\n" + step,
                            "Routes",
                            "errors",
                            "GeoIP Databases",
                            TinyDatabases.FOLDER),
                    example.input());
            if (example.fails()) {
                assertThat(Run.error(runner)).as(step).contains(": " + example.result());
            } else {
                assertThat(Run.text(runner, "success").strip()).as(step).isEqualTo(example.result());
            }
        }
    }
}
