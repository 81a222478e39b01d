package io.datatransform.core.pipeline.opensearch;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import io.datatransform.core.pipeline.TestPipeline;
import io.datatransform.core.record.DataException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * The steps that have Elasticsearch's names give what OpenSearch gives, but for each {@link Difference}. For a wider search, run it with {@code -Dseed=1 -Drounds=50}.
 */
class OpenSearchAgreementTest {

    static final int SHARED_PIPELINES = 3;

    private static final JsonNode SHARED = Outcome.parse("""
            {"shared2": {"processors": [{"set": {"field": "new", "value": 1}}, {"lowercase": {"field": "texts"}}]},
             "shared0": {"processors": [{"trim": {"field": "text", "tag": "inner"}}, {"set": {"field": "by", "value": "{{_ingest.pipeline}}"}}]},
             "shared1": {"processors": [{"uppercase": {"field": "texts"}}, {"pipeline": {"name": "shared0"}}, {"fail": {"message": "No {{{zone}}}"}}],
                         "on_failure": [{"set": {"field": "in", "value": "{{_ingest.on_failure_processor_type}} {{_ingest.on_failure_pipeline}}"}}]}}
            """);
    private static final long SEED = Long.getLong("seed", 0);
    private static final int ROUNDS = Integer.getInteger("rounds", 8);
    private static final int DOCUMENTS = 6;

    private static OpenSearch openSearch;

    private final List<String> unexplained = new ArrayList<>();
    private final Map<String, Integer> agreed = new TreeMap<>();

    @BeforeAll
    static void start(@TempDir Path home) {
        openSearch = new OpenSearch(home);
        SHARED.forEachEntry(openSearch::share);
    }

    @AfterAll
    static void stop() {
        openSearch.close();
    }

    @Test
    void eachStepAlone() {
        RandomIngest random = new RandomIngest(SEED);
        for (String type : RandomIngest.TYPES) {
            int weight = switch (type) {
                case "date", "convert" -> 4;
                case "append", "dot_expander" -> 2;
                default -> 1;
            };
            for (int i = 0; i < weight * ROUNDS * 4; i++) {
                compare(type, RandomIngest.pipelineOf(random.step(type)), random);
            }
        }
        assertThat(unexplained.stream().limit(3)).isEmpty();
        for (String type : RandomIngest.TYPES) {
            List<String> ends = switch (type) {
                case "drop" -> List.of("DROPPED");
                case "fail" -> List.of("FAILED");
                default -> List.of("CHANGED", "FAILED");
            };
            ends.forEach(end -> assertThat(agreed.get(type + " " + end))
                    .as(type + " " + end)
                    .isGreaterThan(10));
        }
    }

    @Test
    void stepsInTurnWithTheirHandlers() {
        RandomIngest random = new RandomIngest(SEED);
        for (int i = 0; i < ROUNDS; i++) {
            RandomIngest.TYPES.forEach(type -> compare("all", random.pipelineAround(type), random));
        }
        assertThat(unexplained.stream().limit(3)).isEmpty();
        Stream.of("CHANGED", "HANDLED", "DROPPED", "FAILED")
                .forEach(end -> assertThat(agreed.get("all " + end)).as(end).isGreaterThan(30));
    }

    @Test
    void templates() {
        JsonNode input = Outcome.parse("""
                {"t": "a b/é", "n": 0, "yes": true, "no": false, "nil": null, "empty": "", "word": "false", "none": [], "bare": {},
                 "xs": ["p", 2, true], "one": {"t": "inner", "k": {"v": 1}}, "os": [{"t": "x", "ys": [1, 2]}, {"k": {"v": 3}}]}
                """);
        List<String> templates = new ArrayList<>(List.of(
                "{{xs.size}} {{none.size}} {{xs.1}} {{os.0.ys.size}} {{one.size}}",
                "{{#xs}}<{{.}}>{{/xs}}{{! nothing }}",
                "{{#os}}{{{t}}}:{{k.v}}:{{#ys}}{{.}}{{n}}{{/ys}};{{/os}}",
                "{{#one}}{{t}}{{#k}}{{v}}{{t}}{{/k}}{{/one}}{{#one.k}}{{v}}{{/one.k}}",
                "{{#join delimiter=' | '}}xs{{/join delimiter=' | '}}",
                "{{#os.0}}{{#join}}ys{{/join}}{{/os.0}}{{#join}}none{{/join}}",
                "{{#url}}q={{{t}}}&{{#join}}xs{{/join}}{{/url}}"));
        for (String name : "t n yes no nil empty word none bare xs absent".split(" ")) {
            templates.add("{{#NAME}}+{{/NAME}}{{^NAME}}-{{/NAME}}".replace("NAME", name));
        }
        Stream.of("n", "yes", "nil", "none", "absent", "word")
                .forEach(name -> templates.add("{{#toJson}}" + name + "{{/toJson}}"));
        templates.add("{{#toJson}}xs{{/toJson}}{{#toJson}}one.k{{/toJson}}");
        for (String template : templates) {
            JsonNode pipeline =
                    Outcome.parse("{\"processors\":[{\"set\":{\"field\":\"out\",\"value\":\"" + template + "\"}}]}");
            JsonNode theirs =
                    openSearch.compile(pipeline).apply(input).document().required("out");
            JsonNode ours = compile(pipeline).apply(input).document().required("out");
            if (!theirs.equals(ours)) {
                unexplained.add(template + " gives " + ours + ", not " + theirs);
            }
        }
        assertThat(unexplained).isEmpty();
    }

    @ParameterizedTest
    @EnumSource
    void eachNamedDifferenceIsOne(Difference difference) throws IOException {
        YAMLMapper yaml = new YAMLMapper();
        JsonNode pipeline = yaml.readTree(
                "{processors: [" + difference.step + "], on_failure: [set: {field: handled, value: true}]}");
        JsonNode input = yaml.readTree("{" + difference.document + "}");
        Outcome theirs = openSearch.compile(pipeline).apply(input);
        Outcome ours = compile(pipeline).apply(input);
        assertThat(theirs.agreesWith(ours)).isFalse();
        assertThat(Difference.behind(cause(pipeline, input, theirs, ours))).contains(difference);
    }

    private void compare(String name, JsonNode pipeline, RandomIngest random) {
        Function<JsonNode, Outcome> theirPipeline = openSearch.compile(pipeline);
        Function<JsonNode, Outcome> ourPipeline = compile(pipeline);
        for (int i = 0; i < DOCUMENTS; i++) {
            JsonNode input = random.document();
            Outcome theirs = theirPipeline.apply(input);
            Outcome ours = ourPipeline.apply(input);
            if (theirs.agreesWith(ours)) {
                agreed.merge(name + " " + kindOf(ours, input), 1, Integer::sum);
                continue;
            }
            Disagreement cause = cause(pipeline, input, theirs, ours);
            if (Difference.behind(cause).isEmpty()) {
                unexplained.add(Outcome.JSON.valueToTree(cause).toString());
            }
        }
    }

    /** The first step of OpenSearch's last run on which the two part. */
    private static Disagreement cause(JsonNode pipeline, JsonNode input, Outcome theirs, Outcome ours) {
        return openSearch.calls().stream()
                .flatMap(call -> replay(call).stream())
                .findFirst()
                .orElse(new Disagreement(Disagreement.WHOLE_PIPELINE, pipeline, input, theirs, ours));
    }

    private static Optional<Disagreement> replay(OpenSearch.Call call) {
        JsonNode options = call.options();
        ObjectNode input = call.source();
        if (!call.type().equals("foreach") && options.toString().contains("_ingest.")) {
            options = Outcome.parse(options.toString().replace("_ingest.", "held."));
            input.set("held", call.ingest());
        }
        JsonNode pipeline =
                RandomIngest.pipelineOf(Outcome.JSON.createObjectNode().<ObjectNode>set(call.type(), options));
        Outcome theirs = openSearch.compile(pipeline).apply(input);
        Outcome ours = compile(pipeline).apply(input);
        return Optional.of(new Disagreement(call.type(), options, input, theirs, ours))
                .filter(Disagreement::isReal);
    }

    private static Function<JsonNode, Outcome> compile(JsonNode definition) {
        TestPipeline pipeline = TestPipeline.compile(definition.toString(), SHARED.toString());
        return input -> {
            try {
                List<String> results = pipeline.run(input.toString());
                return results.isEmpty()
                        ? new Outcome(Outcome.End.DROPPED, input, "")
                        : new Outcome(Outcome.End.DONE, Outcome.parseExactly(results.get(0)), "");
            } catch (DataException e) {
                return new Outcome(Outcome.End.FAILED, input, e.getMessage());
            }
        };
    }

    private static String kindOf(Outcome outcome, JsonNode input) {
        if (outcome.end() != Outcome.End.DONE) {
            return outcome.end().name();
        }
        return outcome.document().has("failed")
                ? "HANDLED"
                : Outcome.same(outcome.document(), input) ? "UNCHANGED" : "CHANGED";
    }
}
