package io.datatransform.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.datatransform.core.pipeline.tests.PipelineTests;
import io.datatransform.core.pipeline.tests.TestResult;
import io.datatransform.core.pipeline.text.Definition;
import io.datatransform.core.pipeline.text.Sources;
import io.datatransform.core.record.ConfigException;
import io.datatransform.core.record.Limits;
import java.util.List;

/** A pipeline in YAML or JSON is refused, fails on the record, or gives valid JSON. Its tests are refused, or each has a result. */
public final class PipelineTarget {
    private PipelineTarget() {}

    public static void fuzzerTestOneInput(byte[] input) {
        String text = new String(input, UTF_8);
        // Any other text would be opened as a file.
        if (Definition.isInline(text)) {
            Sample.through(text);
            runTests(text);
        }
    }

    private static void runTests(String text) {
        List<TestResult> results;
        try {
            results = PipelineTests.run(new Sources(text, "").read(), Limits.DEFAULT);
        } catch (ConfigException e) {
            return;
        }
        assertThat(results).extracting(TestResult::name).doesNotHaveDuplicates().doesNotContain("");
    }
}
