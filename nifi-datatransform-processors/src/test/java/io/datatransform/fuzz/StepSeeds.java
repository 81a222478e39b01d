package io.datatransform.fuzz;

import io.datatransform.core.pipeline.ExampleStep;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Seeds for {@link PipelineTarget}: the examples of every step, aimed at fields of the {@link Sample}. */
public final class StepSeeds {
    private StepSeeds() {}

    /** Writes them into the folder that the argument names. */
    public static void main(String[] arguments) throws IOException {
        List<String> seeds = all();
        for (int i = 0; i < seeds.size(); i++) {
            Files.writeString(Path.of(arguments[0], "step" + i), seeds.get(i));
        }
    }

    static List<String> all() {
        return ExampleStep.allNames().stream()
                .flatMap(name -> ExampleStep.of(name).stream())
                .flatMap(step -> Stream.of("s", "a", "xs[*].k").map(field -> step.withPaths(path -> field)))
                .map(ExampleStep::pipeline)
                .distinct()
                .toList();
    }
}
