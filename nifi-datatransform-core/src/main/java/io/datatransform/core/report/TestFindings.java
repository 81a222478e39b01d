package io.datatransform.core.report;

import io.datatransform.core.pipeline.tests.TestResult;
import java.util.ArrayList;
import java.util.List;

/** Words the results of a pipeline's tests. */
public final class TestFindings {
    private TestFindings() {}

    /** The counts, and then each failed test with its place and its differences. Empty if there are no tests. */
    public static List<Finding> of(List<TestResult> results) {
        if (results.isEmpty()) {
            return List.of();
        }
        List<TestResult> failed =
                results.stream().filter(result -> !result.passed()).toList();
        List<Finding> findings = new ArrayList<>();
        findings.add(new Finding(
                "Tests",
                failed.isEmpty() ? Finding.Outcome.PASSED : Finding.Outcome.FAILED,
                (results.size() - failed.size()) + " passed, " + failed.size() + " failed."));
        failed.forEach(result -> findings.add(new Finding(
                "Test '" + result.name() + "' (" + result.place() + ")",
                Finding.Outcome.FAILED,
                result.differences())));
        return findings;
    }
}
