package io.datatransform.core.pipeline.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.datatransform.core.pipeline.text.Definitions;
import io.datatransform.core.pipeline.text.Sources;
import io.datatransform.core.record.ConfigException;
import io.datatransform.core.record.Limits;
import io.datatransform.core.record.Place;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PipelineTestsTest {
    private static final String STEPS = """
            processors:
              - drop: {if: ctx.bot == true}
              - convert: {field: n, type: long, ignore_missing: true}
              - set: {field: at, value: "{{_ingest.timestamp}}", if: ctx.stamp == true}
              - route: {to: big, if: ctx.n != null && ctx.n > 99}
              - reroute: {destination: archive, if: ctx.old == true}
            tests:
            """;

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '`', textBlock = """
            input: {n: "7", a: 1.10}, output: {a: 1.10, n: 7}
            input: '{"s":"\\u00e9"}', output: {s: é}
            input: {zip: 007}, output: {zip: "007"}
            input: {bot: true}, outputs: []
            input: [{n: 1}, {n: 2}], outputs: [{n: 1}, {n: 2}]
            input: {n: 100}, route: big
            input: {n: 100}, route: big, output: {n: 100}
            input: [{n: 100}, {n: 1}, {n: x}], output: {n: 1}, routes: {big: [{n: 100}]}, error: "'x'"
            input: {old: true}, route: archive
            input: {old: true}, output: {old: true, _index: archive}
            input: '{"n":', error: JSON
            input: {stamp: true}, output: {stamp: true}, ignore: at
            input: {xs: [{t: 1, k: 1}]}, output: {xs: [{t: 2, k: 1}]}, ignore: ["xs[?@.k == 1].t"]
            input: "n;p\\n7;1,50", input_format: csv, output: {n: 7, p: 1.50}
            input: "7,8", input_format: CSV, csv_header: none, csv_column_names: [n, m], output: {n: 7, m: 8}
            input: "a\\n b", input_format: Text Lines, first_line_pattern: '^\\w', output: {message: "a\\n b"}
            """)
    void passes(String test) {
        assertThat(only(test).differences()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '`', textBlock = """
            input: {a: 1.10}, output: {a: 1.1} => $.a: expected 1.1, but got 1.10.
            input: {n: 7}, output: {n: "7"} => $.n: expected "7", but got 7. That is a number, not a string.
            input: {a: null}, output: {} => $.a: expected nothing, but got null.
            input: {a: [1]}, output: {a: [1, 2]} => $.a[1]: expected 2, but got nothing.
            input: '{"a":1,"a":1}', output: {a: 1} => $.a: expected nothing, but got 1.
            input: [{n: 1}, {n: 2}], outputs: [{n: 2}, {n: 1}] => Output 1, $.n: expected 2, but got 1.
            input: [{}, {}], output: [{}, {}] => write outputs in place of output
            input: "1,2\\n3,4\\n5,6", input_format: csv, output: {} => csv_header
            input: {bot: true}, output: {} => Expected 1 record, but got 0.
            input: {}, outputs: [] => Expected 0 records, but got 1.
            input: {n: 100}, output: {n: 100} => A record went to 'big', which the test does not name
            input: {n: 1}, route: big => Expected the route 'big', but a record went to 'success'
            input: {bot: true}, route: big => no record came out
            input: {n: x}, outputs: [] => Expected no error, but got: Record 1, step convert #2, at $.n
            input: {n: 1}, error: number => but nothing failed
            input: {n: x}, error: date => Expected an error with 'date', but got: Record 1
            input: {a: 1, b: 1}, output: {a: 2, b: 2}, ignore: a => $.b: expected 2
            input: "[info] up", output: {} => add 'input_format: text_lines'
            """)
    void fails(String test, String difference) {
        assertThat(only(test).differences()).first().asString().contains(difference);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '`', textBlock = """
            input: {} => column 5: The test expects nothing.
            input: {}, expected: {} => column 26: A test has no key 'expected'. Did you mean 'output'?
            output: {} => needs the key input
            input: {}, output: null => write 'outputs: []'
            input: {}, output: {}, outputs: [] => both output and outputs
            input: {}, error: "" => It is empty.
            input: {}, route: failure => write error
            input: {}, output: {}, ignore: $ => the whole record
            input: {}, output: {}, input_format: csv => reads text
            input: a, output: {}, input_format: cvs, csv_header: none => Did you mean 'csv'?
            input: a, output: {}, csv_separator: ";" => needs 'input_format: csv'
            input: a, output: {}, input_format: csv, csv_skip_rows: -1 => a whole number from 0
            """)
    void isOneMistake(String test, String problem) {
        assertThatThrownBy(() -> only(test))
                .isInstanceOfSatisfying(
                        ConfigException.class, e -> assertThat(e.mistakes()).hasSize(1))
                .hasMessageStartingWith("Pipeline, line 8")
                .hasMessageContaining(problem);
    }

    @Test
    void givesItsPlaceAndBothSidesAsExactText() {
        TestResult result = only("input: [{n: 100}, {p: 1.10}, {n: x}], output: {p: 1.0}, error: number");

        assertThat(result.place()).isEqualTo(new Place("Pipeline", 8, 5));
        assertThat(result.expected()).isEqualTo("{\"p\":1.0}\nError: …number…");
        assertThat(result.actual()).startsWith("{\"p\":1.10}\nTo big: {\"n\":100}\nError: Record 3");
    }

    @Test
    void showsWhereLongTextsDiffer() {
        String start = "x".repeat(300);

        assertThat(only("input: {s: " + start + "a}, output: {s: " + start + "b}")
                        .differences())
                .singleElement()
                .asString()
                .endsWith("From character 301 on, expected 'b', but got 'a'.");
    }

    @Test
    void parametersAreTextAsOnAProcessorAndAMissingOneFailsOnlyItsTest() {
        List<TestResult> results = run("""
                processors:
                  - set: {field: a, value: "{{params.a}}"}
                tests:
                  - {name: text, params: {a: 5}, input: {}, output: {a: "5"}}
                  - {name: typed, step_params: {a: 5}, input: {}, output: {a: 5}}
                  - {name: none, input: {}, error: parameter}
                """);

        assertThat(results).extracting(TestResult::passed).containsExactly(true, true, false);
        assertThat(results.get(2).differences().get(0)).contains("no parameter 'a'", "this test's params");
    }

    @Test
    void aFirstWildcardMeansWhatTheTestSays() {
        assertThat(run("""
                processors: [rename: {field: "[*].a", target_field: b}]
                tests: [{name: elements, input: [{a: 1}], output: {b: 1}}]
                """)).singleElement().matches(TestResult::passed);
        assertThat(run("""
                processors: [remove: {field: "[*]"}]
                tests: [{name: whole, top_level_array: one_record, input: [1], output: []}]
                """)).singleElement().matches(TestResult::passed);
    }

    @Test
    void eachTestStartsAnew() {
        assertThat(run("""
                processors: [drop_duplicates: {}]
                tests:
                  - {name: first, input: [{a: 1}, {a: 1}], output: {a: 1}}
                  - {name: second, input: {a: 1}, output: {a: 1}}
                """)).hasSize(2).allMatch(TestResult::passed);
    }

    @Test
    void keepsToItsLimits() {
        String test = "  - {name: a, input: {}, error: limit}\n";

        assertThatThrownBy(() -> run(STEPS + test.repeat(501))).hasMessageContaining("more than 500 tests");
        assertThat(only("error: limit, input: '" + "{}".repeat(1001) + "'")
                        .differences()
                        .get(0))
                .contains("more than 1000 records");
        assertThat(PipelineTests.run(read(STEPS + test), Limits.DEFAULT, Duration.ZERO)
                        .get(0)
                        .differences()
                        .get(0))
                .contains("did not finish");
    }

    @Test
    void theManualsExamplesPass() throws Exception {
        List<String> pipelines = Pattern.compile("(?s)```yaml\n(.*?)```")
                .matcher(Files.readString(Path.of("../docs/testing.md")))
                .results()
                .map(block -> block.group(1))
                .toList();

        assertThat(pipelines).isNotEmpty().allSatisfy(PipelineTestsTest::assertAllPass);
        assertAllPass("../docs/testing/src/test/resources/orders.yaml");
    }

    private static void assertAllPass(String pipeline) {
        assertThat(run(pipeline))
                .isNotEmpty()
                .allSatisfy(result -> assertThat(result.differences()).isEmpty());
    }

    private static TestResult only(String keys) {
        return run(STEPS + "  - {name: a, " + keys + "}").get(0);
    }

    private static List<TestResult> run(String pipeline) {
        return PipelineTests.run(read(pipeline), Limits.DEFAULT);
    }

    private static Definitions read(String pipeline) {
        return new Sources(pipeline, "").read();
    }
}
