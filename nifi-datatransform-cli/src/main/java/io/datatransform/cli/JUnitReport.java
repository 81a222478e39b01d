package io.datatransform.cli;

import static org.apache.commons.text.StringEscapeUtils.escapeXml10;

import io.datatransform.core.pipeline.tests.TestResult;
import java.util.List;
import java.util.stream.Collectors;

/** Test results as JUnit XML, with a suite for each pipeline's file. */
final class JUnitReport {
    private final StringBuilder suites = new StringBuilder();

    void add(String file, List<TestResult> results) {
        long failures = results.stream().filter(result -> !result.passed()).count();
        String cases = results.stream()
                .map(result -> testCase(file, result.name(), result.passed() ? "" : failure(result)))
                .collect(Collectors.joining());
        addSuite(file, results.size(), failures, 0, cases);
    }

    /** For what kept tests from running. A report without it would look like success. */
    void addError(String file, String name, List<String> problems) {
        addSuite(file, 1, 0, 1, testCase(file, name, problem("error", problems.get(0), String.join("\n", problems))));
    }

    String xml() {
        return "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n" + suites + "</testsuites>\n";
    }

    private void addSuite(String file, int tests, long failures, int errors, String cases) {
        suites.append(
                "  <testsuite name=\"%s\" tests=\"%s\" failures=\"%s\" errors=\"%s\" skipped=\"0\">\n%s  </testsuite>\n"
                        .formatted(escapeXml10(file), tests, failures, errors, cases));
    }

    private static String testCase(String file, String name, String problem) {
        return "    <testcase classname=\"%1$s\" file=\"%1$s\" name=\"%2$s\">%3$s</testcase>\n"
                .formatted(escapeXml10(file), escapeXml10(name), problem);
    }

    private static String failure(TestResult result) {
        return problem(
                "failure",
                result.differences().get(0),
                FlagWording.place(result.place()) + "\n" + String.join("\n", result.differences()) + "\n\nExpected:\n"
                        + result.expected() + "\n\nActual:\n" + result.actual());
    }

    private static String problem(String element, String message, String details) {
        return "<%1$s message=\"%2$s\">%3$s</%1$s>".formatted(element, escapeXml10(message), escapeXml10(details));
    }
}
