package io.datatransform.core.script;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.datatransform.core.record.DataException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.opensearch.common.settings.Settings;
import org.opensearch.painless.PainlessScriptEngine;
import org.opensearch.painless.spi.Whitelist;
import org.opensearch.script.IngestConditionalScript;
import org.opensearch.script.ScriptException;

/** Runs conditions here and in Painless itself. The values stay clear of the differences in docs/conditions.md. */
class PainlessAgreementTest {
    private static final List<String> VALUES = List.of(
            "null",
            "true",
            "false",
            "0",
            "1",
            "-1",
            "2",
            "7",
            "2.5",
            "-0.5",
            "3000000000",
            "\"\"",
            "\"a\"",
            "\"A\"",
            "\"7\"",
            "\" a,B,,a \"",
            "\",\"",
            "\"한😀\"",
            "\"true\"",
            "[]",
            "[\"a\"]",
            "[1,\"a\",null,1]",
            "[[1],{\"a\":1}]",
            "{}",
            "{\"a\":\"a\"}",
            "{\"a\":{\"a\":7},\"7\":null}");

    /** Each is printed, so that values are compared and not only truths. */
    private static final String EXPRESSIONS = """
            ctx.x == ctx.y; ctx.x != ctx.y; ctx.x < ctx.y; ctx.x <= ctx.y; ctx.x > ctx.y; ctx.x >= ctx.y
            ctx.x && ctx.y; ctx.x || ctx.y; !ctx.x; -ctx.x + 1; +ctx.x; ctx.x ?: ctx.y; ctx.x ? ctx.y : 'no'
            ctx.x + ctx.y; ctx.x - ctx.y; ctx.x * 3 < ctx.y; ctx.x / 2; ctx.x / 2.0 > ctx.y; ctx.x % 2; 'a' + ctx.x
            ctx.x.a; ctx.x?.a; ctx.x?.a.a; ctx?.x?.a?.a; ctx.x[ctx.y]; ctx.x[-1]; ctx.x['a']; ctx.x.0; ctx.x.length
            ctx.x instanceof Map ? false : ctx.x.empty; ctx.x?.contains('a'); [ctx.x, 'a'].contains(ctx.y)
            ctx.x.equals(ctx.y); ctx.x.toString(); ctx.x.isEmpty(); ctx.x.length(); ctx.x.size(); ctx.x.trim()
            ctx.x.contains(ctx.y); ctx.x.startsWith(ctx.y); ctx.x.startsWith(ctx.y, 1); ctx.x.endsWith(ctx.y)
            ctx.x.equalsIgnoreCase(ctx.y); ctx.x.compareTo('a'); ctx.x.compareToIgnoreCase(ctx.y)
            ctx.x.indexOf(ctx.y); ctx.x.indexOf('a', ctx.y); ctx.x.lastIndexOf(ctx.y); ctx.x.lastIndexOf('a', ctx.y)
            ctx.x.toLowerCase(); ctx.x.toUpperCase(); ctx.x.substring(ctx.y); ctx.x.substring(1, ctx.y)
            ctx.x instanceof Map ? '' : ctx.x.replace(ctx.y, '$0'); ctx.x.splitOnToken(ctx.y ?: ',').length; ctx.x.splitOnToken(',', ctx.y)[-1]
            ctx.x.get(ctx.y); ctx.x.getOrDefault(ctx.y, 5); ctx.x.containsKey(ctx.y); ctx.x.containsValue(ctx.y)
            ctx.x.containsAll(ctx.y); ctx.x.keySet(); ctx.x.values(); ctx.x.keySet().contains(ctx.y)
            ctx.x =~ /a/; ctx.x ==~ /a/i; /^\\s/.matcher(ctx.x).find(); ctx.x + 'a' =~ /aa/ == true
            Integer.parseInt(ctx.x); Long.parseLong(ctx.x); Double.parseDouble(ctx.x); Boolean.parseBoolean(ctx.x); String.valueOf(ctx.x)
            [ctx.x instanceof String, ctx.x instanceof Map, ctx.x instanceof List, ctx.x instanceof Collection]
            [ctx.x instanceof Number, ctx.x instanceof Integer, ctx.x instanceof Long, ctx.x instanceof Double, ctx.x instanceof Float]
            [ctx.x instanceof Boolean, ctx.x instanceof HashMap, ctx.x instanceof ArrayList, ctx.x instanceof Set]
            [ctx.x instanceof int, ctx.x instanceof long, ctx.x instanceof double, ctx.x instanceof boolean]
            ctx.x instanceof Object;  ctx.x instanceof CharSequence; ctx.x instanceof Iterable
            """;

    private static final PainlessScriptEngine PAINLESS = new PainlessScriptEngine(
            Settings.builder().put("script.painless.regex.enabled", "true").build(),
            Map.of(IngestConditionalScript.CONTEXT, Whitelist.BASE_WHITELISTS));
    private static final ObjectMapper JACKSON = new ObjectMapper();

    @Test
    void everyOperationAgreesOnEveryPairOfValues() throws IOException {
        List<String> differences = new ArrayList<>();
        for (String expression : EXPRESSIONS.split("; |\n")) {
            IngestConditionalScript painless =
                    painless("def v = " + expression + "; ctx.printed = '' + v; return true");
            Condition succeeds = Condition.parse("[" + expression + "] != null", Map.of());
            Condition agrees = Condition.parse("'' + (" + expression + ") == ctx.printed", Map.of());
            for (String x : VALUES) {
                for (String y : expression.contains("ctx.y") ? VALUES : List.of("0")) {
                    Map<String, Object> ctx = map("{\"x\":" + x + ",\"y\":" + y + "}");
                    String expected = outcome(painless, ctx);
                    Condition own = expected.equals("error") ? succeeds : agrees;
                    if (!expected.equals(outcome(own, JACKSON.writeValueAsString(ctx))) && !isPrintedInexactly(ctx)) {
                        differences.add(expression + " on " + ctx + ": " + expected);
                    }
                }
            }
        }
        assertThat(differences).isEmpty();
    }

    @Test
    void operatorsBindAsInPainless() throws IOException {
        Random random = new Random(11);
        Map<String, Integer> outcomes = new TreeMap<>();
        for (int i = 0; i < 60; i++) {
            String source = truth(random, 3);
            IngestConditionalScript painless = painless(source);
            Condition own = Condition.parse(source, Map.of());
            for (int j = 0; j < 20; j++) {
                String json = "{\"p\":%s,\"q\":%s,\"m\":%d,\"n\":%d}"
                        .formatted(
                                random.nextBoolean(),
                                pick(random, "true", "false", "null"),
                                random.nextInt(9) - 4,
                                random.nextInt(9));
                String expected = outcome(painless, map(json));
                assertEquals(expected, outcome(own, json), source + " on " + json);
                outcomes.merge(expected, 1, Integer::sum);
            }
        }
        assertThat(outcomes)
                .containsOnlyKeys("true", "false", "error")
                .allSatisfy((outcome, count) -> assertThat(count).isGreaterThan(50));
    }

    /** Java prints a large double with an exponent. */
    private static boolean isPrintedInexactly(Map<String, Object> ctx) {
        return String.valueOf(ctx.get("printed")).matches("-?\\d\\.\\d+E\\d+");
    }

    private static String truth(Random random, int depth) {
        return switch (random.nextInt(depth == 0 ? 3 : 8)) {
            case 0 -> pick(random, "ctx.p", "!ctx.p", "ctx.q", "ctx.q instanceof Boolean");
            case 1, 2 -> number(random) + pick(random, " < ", " >= ", " == ", " != ") + number(random);
            case 3 -> "ctx.p ? " + truth(random, depth - 1) + " : " + truth(random, depth - 1);
            case 4 -> "(ctx.q ?: ctx.p || (" + truth(random, depth - 1) + ")) == true";
            case 5 -> "ctx.p == ctx.m < ctx.n";
            default -> truth(random, depth - 1) + pick(random, " && ", " || ") + truth(random, depth - 1);
        };
    }

    private static String number(Random random) {
        String number = pick(random, "ctx.m", "ctx.n", "-ctx.n");
        for (int i = random.nextInt(4); i > 0; i--) {
            number += pick(random, " + ", " - ", " * ", " / ", " % ") + pick(random, "ctx.m", "2", "3L", "-2");
        }
        return number;
    }

    private static String pick(Random random, String... choices) {
        return choices[random.nextInt(choices.length)];
    }

    private static IngestConditionalScript painless(String source) {
        return PAINLESS.compile("if", source, IngestConditionalScript.CONTEXT, Map.of())
                .newInstance(Map.of());
    }

    private static Map<String, Object> map(String json) throws IOException {
        return JACKSON.readValue(json, new TypeReference<Map<String, Object>>() {});
    }

    private static String outcome(IngestConditionalScript script, Map<String, Object> ctx) {
        try {
            return String.valueOf(script.execute(ctx));
        } catch (ScriptException e) {
            return "error";
        }
    }

    private static String outcome(Condition condition, String json) {
        try {
            return String.valueOf(condition.test(ConditionTest.document(json)));
        } catch (DataException e) {
            return "error";
        }
    }
}
