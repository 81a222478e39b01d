package io.datatransform.core.script;

import static io.datatransform.core.script.ConditionTest.document;
import static io.datatransform.core.script.ConditionTest.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.datatransform.core.pipeline.api.Document;
import io.datatransform.core.record.DataException;
import io.datatransform.core.record.JsonObject;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

class ScriptTest {
    private static Script script(String source) {
        return Script.parse(
                source, Map.of("max", json("\"5\""), "other", json("1")), (JsonObject) json("{\"list\":[1]}"));
    }

    private static Stream<DynamicTest> rows(String table, Consumer<String[]> check) {
        return table.lines().map(line -> DynamicTest.dynamicTest(line, () -> check.accept(line.split(" # "))));
    }

    @TestFactory
    Stream<DynamicTest> givesTheSameResultEachTime() {
        return rows(
                """
                ctx.b = ctx.a; ctx.b.x = 1 # {"a":{}} # {"a":{"x":1},"b":{"x":1}}
                ctx.xs.removeIf(x -> x == null); ctx.s = ctx.s # {"xs":[1.10,null,"\\u0041"],"s":"\\/"} # {"xs":[1.10,"\\u0041"],"s":"\\/"}
                ctx.r = [ctx.a.empty, ctx.b.empty, ctx.c.empty, ctx.a['empty']] # {"a":{},"b":{"x":1},"c":{"empty":7}} # {"a":{},"b":{"x":1},"c":{"empty":7},"r":[true,false,7,null]}
                params.list.add(2); ctx.p = params; ctx.big = 7 > params.max # {} # {"p":{"list":[1,2]},"big":true}
                ctx.a *= 1000000000; ctx.b = (int) ctx.a; ctx.c = ctx.a * ctx.a # {"a":5} # {"a":5000000000,"b":705032704,"c":25000000000000000000}
                field('a.b').append(1).append(1).deduplicate(); field('x').move('y.z') # {"x":1.0} # {"a":{"b":[1]},"y":{"z":1.0}}
                ctx.t = Instant.ofEpochSecond(0).atZone(ZoneId.of('Asia/Seoul')) # {} # {"t":"1970-01-01T09:00:00.000+09:00"}
                ctx.a = [Processors.bytes('1kb'), Processors.urlDecode('a%20b'), Processors.json('[1.0]'), Processors.uriParts('http://h/').domain] # {} # {"a":[1024,"a b",[1.0],"h"]}
                ctx.id = Processors.communityId('128.232.110.120', '66.35.250.204', null, 'tcp', 34855, 80, null, null) # {} # {"id":"1:LQU9qZlK+B5F3KDmev6m5PMibrg="}
                """,
                row -> {
                    Script script = script(row[0]);
                    Document input = document(row[1]);
                    assertThat(script.run(input).record()).hasToString(row[2]);
                    assertThat(script.run(input).record()).hasToString(row[2]);
                });
    }

    @TestFactory
    Stream<DynamicTest> noCatchTakesALimit() {
        return rows(
                """
                while (true) {} # steps
                f(1) # calls are nested too deep
                String s = 'ab'; while (true) { s += s } # a string of more than
                def s = 'a'.repeat(30000000); def a = s + 1; def b = s + 2; def c = s + 3; def d = s + 4 # of memory
                def l = []; while (true) { l.add(new int[100000]) } # of memory
                ctx.self = ctx # holds itself
                def l = []; l.add(l); ctx.s = '' + l # holds itself
                def l = [1]; for (int i = 0; i < 60; i++) { l = [l, l] } ctx.l = l # which is the limit
                def n = 3; while (true) { n *= n } # digits
                ctx.m = 'a'.repeat(60) =~ /(.*a){20}b/ # too much backtracking
                ctx.s = String.format('%999999999d', new def[] {1}) # which is the limit
                """,
                row -> assertThatThrownBy(
                                () -> script("int f(int n) { f(n) } try { " + row[0] + " } catch (Exception e) {}")
                                        .run(document("{}")))
                        .isInstanceOf(DataException.class)
                        .hasMessageContaining(row[1]));
    }

    @Test
    void cleansTheDeepestRecord() {
        Script script = script(
                "boolean empty(def o) { if (o instanceof List) { o.removeIf(v -> empty(v)); return o.isEmpty() } return false } empty(ctx)");
        assertThat(script.run(document("[".repeat(499) + "]".repeat(499))).record())
                .hasToString("[]");
    }

    @Test
    void anErrorHasItsLineColumnAndField() {
        assertThatThrownBy(() -> script("def a = ctx.a;\nint n = a.big;").run(document("{\"a\":{\"big\":3000000000}}")))
                .hasMessageStartingWith(
                        "at $.a.big: In the script, line 2, column 9: a.big is a number, but does not fit the type int.");
    }

    @Test
    void namesEveryUnknownMember() {
        assertThatThrownBy(() -> script("ctx.a.trimm();\nctx.b = System.getenv();\n  foo(new File('a'))"))
                .hasMessageContainingAll(
                        "line 1, column 7",
                        "'trim'",
                        "line 2, column 9",
                        "System.getenv",
                        "line 3, column 3",
                        "'File'");
    }

    @Test
    void stopsWhenItsThreadIsInterrupted() {
        Script script = script("while (true) { try { ctx.a = 1 } catch (Exception e) {} }");
        Document input = document("{}");
        Thread.currentThread().interrupt();
        try {
            assertThatThrownBy(() -> script.run(input)).isInstanceOf(CancellationException.class);
        } finally {
            Thread.interrupted();
        }
    }
}
