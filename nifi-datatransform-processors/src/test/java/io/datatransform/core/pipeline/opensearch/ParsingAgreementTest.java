package io.datatransform.core.pipeline.opensearch;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import io.datatransform.core.pipeline.TestPipeline;
import io.datatransform.core.record.DataException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * The steps that parse text give what OpenSearch gives, on good values with seeded damage. ParsingStepsTest has the
 * cases in which they do not, and uri_parts, which OpenSearch lacks. For a wider search, run it with {@code -Dseed=1 -Dvalues=5000}.
 */
class ParsingAgreementTest {
    private static final String ACCESS =
            "192.0.2.7| - |frank| [10/|Oct|/2000:13:55:36| -0700] |\"GET |/a.gif?x=1| HTTP/1.0|\" |200| 2326| \"http://example.com/\"| \"Mozilla/4.08 |(Win98; I)\"";

    private static OpenSearch openSearch;

    /**
     * @param good a value, with | between its pieces
     * @param others pieces that are put in
     */
    record Case(String step, String good, String others) {}

    @BeforeAll
    static void start(@TempDir Path home) {
        openSearch = new OpenSearch(home);
    }

    @AfterAll
    static void stop() {
        openSearch.close();
    }

    static Stream<Case> cases() {
        String pairs = "a|=|1| |b.c|=|\"x\"| |a|=|[2]| |d|=|<é>";
        String cells = "a|,|\"b,|\"\"|c\"|,|,|d |e|,|f";
        return Stream.of(
                new Case(
                        "grok: {field: m, patterns: ['%{COMBINEDAPACHELOG}']}",
                        ACCESS, "::1|é|한|\\\"| |\n|.|7|host.example"),
                new Case(
                        "grok: {field: m, patterns: ['^%{SYSLOGBASE} %{GREEDYDATA:text}', '%{INT:n:int} (?<w.x>\\w+)$']}",
                        "Mär| 7| 04:02:16| |host| sshd|[41]|:| took |12| ms", "é|\n| |9999999999|<1.2> |x"),
                new Case(
                        "grok: {field: m, patterns: ['(?i)^%{WORD:a}=(%{NUMBER:b:long}|TRUE)']}",
                        "k|=|12|true", "é|.5|-|\n"),
                new Case(
                        "dissect: {field: m, pattern: '[%{a}] %{+a/2} %{b.c->} %{?x},%{d}', append_separator: '-'}",
                        "[|a|] |b| |c| | |d|,|e", " |,|é|]"),
                new Case("dissect: {field: m, pattern: '%{*k}=%{&k};%{};'}", "key|=|v|;|w|;", "é|x|;"),
                new Case("kv: {field: m, field_split: ' ', value_split: '=', target_field: t}", pairs, "=|x|é"),
                new Case(
                        "kv: {field: m, field_split: '\\s+', value_split: '=', strip_brackets: true, trim_key: 'x_', trim_value: '1\\]', prefix: p, exclude_keys: [d]}",
                        pairs,
                        "=|x|_|(|'|1"),
                new Case(
                        "kv: {field: m, field_split: ' (?=\\w+=)', value_split: '=', include_keys: [a, d]}",
                        pairs,
                        " |=|x"),
                new Case("csv: {field: m, target_fields: [a, b, c.d, e, f]}", cells.replace(" ", ""), ",|\"|\n|é"),
                new Case(
                        "csv: {field: m, target_fields: [a, b, c, e, f, g], trim: true, empty_value: 0}",
                        cells,
                        ",|\"| |\t"),
                new Case("bytes: {field: m}", "1|5|2| |k|b", "0|M|G|t|x|-"),
                new Case("urldecode: {field: m}", "a|+|%20|%C3%A9|é|%2B", "%|%zz|/"),
                new Case(
                        "html_strip: {field: m}",
                        "<p class=\"a>b\">|one |<b>|two|</b>|&amp;|<br/>|<!-- c -->|</p>",
                        "<script>a<b</script>|<style>p{}</style>|&nbsp;|&#233;|&#x1F600;|&eacute;|&no;|& |1 < 2| > |<!DOCTYPE html>|<?xml a?>|<![CDATA[<x>]]>|<A HREF=/x/y>|<img alt='' b />|<H1>|é"));
    }

    @ParameterizedTest(name = "{index}")
    @MethodSource("cases")
    void givesWhatOpenSearchGives(Case each) throws IOException {
        JsonNode definition = new YAMLMapper().readTree("{processors: [" + each.step() + "]}");
        Function<JsonNode, Outcome> theirPipeline = openSearch.compile(definition);
        TestPipeline ourPipeline = TestPipeline.compile(definition.toString());
        Random random = new Random(Long.getLong("seed", 0));
        List<String> differences = new ArrayList<>();
        int done = 0;
        for (int i = Integer.getInteger("values", 150); i > 0; i--) {
            JsonNode input = Outcome.JSON.createObjectNode().put("m", damaged(each, random));
            Outcome theirs = theirPipeline.apply(input);
            Outcome ours = outcome(ourPipeline, input);
            // An empty key is kept here. There it fails, or lands beside its object.
            if (!theirs.agreesWith(ours) && ours.document().findValue("") == null) {
                differences.add(input + ": " + ours + ", not " + theirs);
            }
            done += ours.failed() ? 0 : 1;
        }
        differences.sort(Comparator.comparing(String::length));
        assertThat(differences.stream().limit(4))
                .as(differences.size() + " in " + each.step())
                .isEmpty();
        assertThat(done).isGreaterThan(20);
    }

    private static String damaged(Case each, Random random) {
        List<String> pieces = new ArrayList<>(List.of(each.good().split("\\|")));
        String[] others = each.others().split("\\|");
        for (int i = random.nextInt(4); i > 0; i--) {
            if (random.nextInt(3) == 0) {
                pieces.remove(random.nextInt(pieces.size()));
            } else {
                pieces.add(random.nextInt(pieces.size() + 1), others[random.nextInt(others.length)]);
            }
        }
        return String.join("", pieces);
    }

    private static Outcome outcome(TestPipeline pipeline, JsonNode input) {
        try {
            return new Outcome(
                    Outcome.End.DONE,
                    Outcome.parseExactly(pipeline.run(input.toString()).get(0)),
                    "");
        } catch (DataException e) {
            return new Outcome(Outcome.End.FAILED, input, e.getMessage());
        }
    }
}
