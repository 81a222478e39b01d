package io.datatransform.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.xpath.XPathFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PipelineCommandsTest extends InFolder {
    @Test
    void checkNamesEveryMistakeWithItsPlace() throws IOException {
        Result result = command(
                "check",
                file("bad.yaml", "- convrt: {field: n}\n- trim: {feld: n}\n"),
                file("good.yaml", "- route: {to: any}"),
                file("taken.yaml", "- route: {to: rejected}"));

        assertThat(result.exitCode()).isEqualTo(2);
        assertThat(result.out()).isEqualTo("good.yaml: no mistakes\n");
        assertThat(result.err().lines())
                .map(line -> line.split(" ")[0])
                .containsExactly("bad.yaml:1:3:", "bad.yaml:2:10:", "taken.yaml:1:11:");
    }

    @Test
    void checkFindsSharedPipelinesAndNamesTheirFlag() throws IOException {
        String main = file("main.yaml", "- pipeline: {name: clean}");

        assertThat(command("check", main).err()).contains("--shared-pipelines");
        assertThat(command("check", main, "--shared-pipelines", file("clean.yaml", CONVERT))
                        .exitCode())
                .isZero();
    }

    @Test
    void testShowsDifferencesAndWritesJUnitXml() throws Exception {
        String pipeline = file("p.yaml", """
                processors:
                  - convert: {field: n, type: long}
                tests:
                  - {name: seven, input: {n: "7"}, output: {n: 7}}
                  - {name: "<eight> & \\x01", input: {n: "8"}, output: {n: 9}}
                """);

        Result result = command("test", pipeline, "--junit-xml", path("reports/r.xml"));

        assertThat(result.exitCode()).isOne();
        assertThat(result.out())
                .contains("ok      seven", "(p.yaml:5:", "$.n: expected 9, but got 8.")
                .endsWith("1 passed, 1 failed.\n");
        assertThat(inReport("concat(//testsuite/@tests, //testsuite/@failures, //testcase[failure]/@name)"))
                .isEqualTo("21<eight> & ");
    }

    @Test
    void testFailsWithoutTestsAndWithAMistake() throws Exception {
        assertThat(command("test", file("none.yaml", CONVERT), "--junit-xml", path("reports/r.xml"))
                        .exitCode())
                .isOne();
        assertThat(inReport("//error/@message")).startsWith("No test was found.");

        assertThat(command("test", file("bad.yaml", "- convrt: {}"), "--junit-xml", path("reports/r.xml"))
                        .exitCode())
                .isEqualTo(2);
        assertThat(inReport("//error/@message")).contains("bad.yaml:1:3");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            input: [{n: x}, {n: '1'}], error: where a number       | Expected only errors, but a record came out: {"n":1}
            input: [{n: 9}, {probe: 1}], route: big                | record 2 was dropped
            input: 'probe,x', input_format: csv, outputs: []       | The input has no records
            input: 'GET /cart', error: GET                         | No step was tested
            """)
    void aTestThatChecksLessThanItSaysFails(String test, String message) throws IOException {
        Result result = command("test", file("p.yaml", """
                processors:
                  - drop: {if: ctx.probe != null}
                  - convert: {field: n, type: long}
                  - route: {to: big, if: ctx.n > 5}
                tests: [{name: t, %s}]
                """.formatted(test)));

        assertThat(result.exitCode()).isOne();
        assertThat(result.out()).contains(message);
    }

    @Test
    void helpIsACommandAndAFileIsNone() {
        assertThat(command("help", "run").out()).contains("--rejects");
        assertThat(command("orders.csv").err()).startsWith("There is no command 'orders.csv'.");
    }

    @Test
    void traceShowsTheFirstRecordsOfALongInput() throws IOException {
        Result result = command("trace", "-p", CONVERT, "-n", "2", file("in.json", "{\"n\":\"7\"}\n".repeat(500)));

        assertThat(result.exitCode()).isZero();
        assertThat(result.out())
                .startsWith("in.json as json\n")
                .contains("Record 2: convert #1\n    $.n: \"7\" → 7\n")
                .doesNotContain("Record 3");
        assertThat(result.err()).contains("more records");
    }

    @Test
    void traceFailsWithARecord() {
        standardInput = "{\"n\":\"x\"}".getBytes(UTF_8);

        Result result = command("trace", "-p", CONVERT);

        assertThat(result.exitCode()).isOne();
        assertThat(result.out()).contains("Record 1: convert #1  FAILED");
    }

    private String inReport(String expression) throws Exception {
        return XPathFactory.newInstance()
                .newXPath()
                .evaluate(
                        expression,
                        DocumentBuilderFactory.newInstance()
                                .newDocumentBuilder()
                                .parse(new File(path("reports/r.xml"))));
    }
}
