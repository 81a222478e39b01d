package io.datatransform.core.pipeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import io.datatransform.core.record.ConfigException;
import io.datatransform.core.record.Mistake;
import io.datatransform.core.record.Place;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MistakesTest {
    @Test
    void namesEachOnceWithItsPlace() {
        List<Mistake> mistakes = mistakesOf("""
                processors:
                  - covert: {field: a}
                  - date: {field: t, fromats: [ISO8601], timezone: Mars}
                  - trim:
                      on_failure: [{rename: {field: a}}]
                  - pipeline: {name: inner}
                  - pipeline: {name: inner}
                descripton: x
                """, "inner: [{delete: {}}]");
        assertThat(mistakes)
                .extracting(Mistake::place)
                .containsExactly(
                        new Place("Pipeline", 2, 5),
                        new Place("Pipeline", 3, 22),
                        new Place("Pipeline", 3, 42),
                        new Place("Pipeline", 4, 5),
                        new Place("Pipeline", 5, 20),
                        new Place("Shared Pipelines", 1, 10),
                        new Place("Pipeline", 8, 1));
        assertThat(mistakes.get(5).calledAt()).isEqualTo(new Place("Pipeline", 6, 5));
    }

    @Test
    void severalStepsInOneEntryRunInOrderAndKeepTheirPlaces() {
        assertThat(TestPipeline.compile("- set: {field: a, value: x}\n  uppercase: {field: a}")
                        .run("{}"))
                .containsExactly("{\"a\":\"X\"}");
        assertThat(mistakesOf("- set: {field: a, value: x}\n  trim: {}", ""))
                .extracting(Mistake::place)
                .containsExactly(new Place("Pipeline", 2, 3));
    }

    @Test
    void stopsAtAHundred() {
        assertThat(mistakesOf("- nonsense: {}\n".repeat(500), "")).hasSize(100);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '`', textBlock = """
            - convert: {field: a, type: int}; 'integer'?
            - convert: {field: a, type: bool}; 'boolean'?
            - convert: {field: a, type: date}; Use the date step
            - delete: {field: a}; 'remove'?
            - add_field: {field: a}; 'set'?
            - mutate: {}; each of its operations
            - enrich: {}; LookupRecord
            - {drop: {}, if: ctx.a}; indent the options
            - rename: {field: a, to: b}; 'target_field'?
            - rename: {field: a, target_field: b, override_target: true}; 'override'?
            - trim: {source: a}; 'field'?
            - drop: {when: x}; 'if'?
            steps: []; 'processors'?
            filter { drop {} }; Logstash
            - set: {field: a, value: "{{#b}}x"}; Close it with '{{/b}}'
            - set: {field: a, value: "{{#b}}{{/c}}"}; Close '{{#b}}' first
            - set: {field: a, value: "{{#join}}{{b}}{{/join}}"}; without braces
            - reroute: {dataset: a-b}; data stream's name
            """)
    void saysWhatToWrite(String pipeline, String hint) {
        assertThat(mistakesOf(pipeline, ""))
                .singleElement()
                .satisfies(mistake -> assertThat(mistake.problem()).contains(hint));
    }

    private static List<Mistake> mistakesOf(String pipeline, String shared) {
        return assertThrows(ConfigException.class, () -> TestPipeline.compile(pipeline, shared))
                .mistakes();
    }
}
