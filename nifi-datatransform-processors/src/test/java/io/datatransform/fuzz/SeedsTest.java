package io.datatransform.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Runs the inputs that ./fuzz starts from, which include those that it has found. A line of %% stands between two. */
class SeedsTest {
    private static final Map<String, Consumer<byte[]>> TARGETS = Map.of(
            "ColumnTypes", ColumnTypesTarget::fuzzerTestOneInput,
            "Condition", ConditionTarget::fuzzerTestOneInput,
            "Csv", CsvTarget::fuzzerTestOneInput,
            "Json", JsonTarget::fuzzerTestOneInput,
            "Path", PathTarget::fuzzerTestOneInput,
            "Pipeline", PipelineTarget::fuzzerTestOneInput,
            "Script", ScriptTarget::fuzzerTestOneInput,
            "Template", TemplateTarget::fuzzerTestOneInput);

    @TestFactory
    Stream<DynamicTest> eachTargetHoldsOnItsSeeds() throws IOException {
        Stream.Builder<DynamicTest> tests = Stream.builder();
        for (String name : TARGETS.keySet()) {
            for (String seed :
                    IOUtils.resourceToString("/fuzz/" + name + ".txt", UTF_8).split("\n%%\n|\n\\z")) {
                tests.add(DynamicTest.dynamicTest(
                        name + ": " + seed, () -> TARGETS.get(name).accept(seed.getBytes(UTF_8))));
            }
        }
        for (String seed : StepSeeds.all()) {
            tests.add(DynamicTest.dynamicTest(seed, () -> PipelineTarget.fuzzerTestOneInput(seed.getBytes(UTF_8))));
        }
        return tests.build();
    }
}
