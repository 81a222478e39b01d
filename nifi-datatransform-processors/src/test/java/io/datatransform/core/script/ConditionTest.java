package io.datatransform.core.script;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.datatransform.core.io.Copied;
import io.datatransform.core.json.EmbeddedJson;
import io.datatransform.core.pipeline.api.Document;
import io.datatransform.core.record.ConfigException;
import io.datatransform.core.record.DataException;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.record.Limits;
import io.datatransform.core.record.Location;
import io.datatransform.core.record.Value;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

class ConditionTest {
    private static final Document DOCUMENT =
            document("""
            {"s":"Hello","escaped":"\\u0048ello","word":"한글😀","n":7,"d":1.10,"zero":0,"yes":true,"nothing":null,
             "big":9007199254740993,"huge":1e999999999,"wide":123456789012345678901234567890,
             "tags":["a","b",1.0],"user":{"name":"kim","empty":"no","x.y":1},"a.b":2,"@timestamp":"2024",
             "rows":[{"id":1},{"id":null}],"twice":{"k":1,"k":2},"code":"ctx.n == 7"}
            """).withIngest(JsonString.of("on_failure_message"), JsonString.of("bad date"));

    private static final Map<String, Value> PARAMS = Map.of(
            "min", json("\"5\""), "max", json("9"), "Log Level", json("\"warn\""), "kinds", json("{\"Hello\":[1]}"));

    static Value json(String text) {
        return EmbeddedJson.parse(text, Location.ROOT, Limits.DEFAULT);
    }

    static Document document(String text) {
        return new Document(json(text), Copied.newRun());
    }

    private static boolean test(String source, Document document) {
        return Condition.parse(source, PARAMS).test(document);
    }

    private static Stream<DynamicTest> rows(String table, Consumer<String[]> check) {
        return table.lines().map(line -> DynamicTest.dynamicTest(line, () -> check.accept(line.split(" +# ", -1))));
    }

    @TestFactory
    Stream<DynamicTest> holdsAndItsNegationDoesNot() {
        return rows(
                """
                ctx.s == 'Hello' && ctx.escaped == "Hello" && ctx.word == '한글😀' && ctx.word.length() == 4
                'it\\'s' == "it's" && '\\\\'.length() == 1
                ctx.s === ctx.escaped && ctx.s !== 'hello'
                ctx.n != '7' && ctx.n != params.min
                ctx?.absent?.a?.b == null && ctx.nothing == null && ctx.containsKey('nothing') && !ctx.containsKey('absent')
                ctx.absent?.contains('x') != true
                ctx['@timestamp'] == '2024' && ctx['a.b'] == 2 && ctx.user['na' + 'me'] == 'kim'
                ctx.tags[0] == 'a' && ctx.tags[-2] == 'b' && ctx.tags.1 == 'b' && ctx.rows.0.id == 1 && ctx.tags.length == 3
                ctx.user.empty == 'no' && !ctx.tags.empty && ''.empty
                ['x', 'Hello'].contains(ctx.s) && [ctx.n, 1] == [7.0, 1] && [].isEmpty()
                ctx.tags.contains(1) && ctx.tags.containsAll([1, 'a']) && !ctx.tags.containsAll(['1'])
                ctx.rows.containsAll([ctx.rows[1]]) && !ctx.rows.containsAll([['id', 1]])
                ctx.user.keySet() == ['name', 'empty', 'x.y'] && ctx.user.values().contains('kim')
                ctx.d == 1.1 && ctx.d.toString() == '1.10' && ctx.n.equals(7.0) && ctx.n.compareTo(8) < 0
                ctx.big > 9007199254740992L && ctx.big != 9007199254740992.0 && ctx.wide + 1 > ctx.wide
                0.1 + 0.2 == 0.3 && 0.1f == 0.1d && 2147483647 + 1 > 0 && 0x1F == 31 && 010 == 8
                7 / 2 == 3 && -7 / 2 == -3 && 7d / 2 == 3.5 && 1.5 * 2 / 2 == 1.5 && -7 % 4 == -3
                1 + 2 * 3 == 7 && 8 - 2 - 1 == 5 && ctx.n / 7 / 1 == 1 && (true || false && false)
                1 + 2 + 'x' + null + ctx.tags == '3xnull[a, b, 1.0]'
                (ctx.absent ?: ctx.nothing ?: 'x') == 'x' && (ctx.yes ? 1 : ctx.absent.a) == 1
                true || ctx.absent.a
                ctx.tags.stream().anyMatch(t -> t == 'b') && ['a': 1].containsKey('a') && (ctx.n & 1) == 1
                new CIDR('10.0.0.0/8').contains('10.1.2.3') && field('user.name').exists()
                ctx.n instanceof Integer && ctx.big instanceof Long && ctx.wide instanceof BigInteger && ctx.huge instanceof Double
                !(ctx.n instanceof Long) && !(ctx.nothing instanceof Object) && ctx.user instanceof Map && ctx.huge != null
                ctx.s =~ /^h.L/i && !(ctx.s ==~ /Hel/) && 'a/b' ==~ /a\\/b/
                /ell/.matcher(ctx.s).find() && !/ell/.matcher(ctx.s).matches()
                ctx.n > Integer.parseInt(params.min) && ctx.n < params.max && params['Log Level'] == 'warn'
                Long.parseLong('9007199254740993') == ctx.big && Double.parseDouble(' 7') / 2 == 3.5
                Boolean.parseBoolean('TRUE') && String.valueOf(ctx.absent) == 'null'
                params.kinds[ctx.s][0] == 1 && params.getOrDefault('other', 3) == 3 && params[ctx.s] == null
                ctx._ingest.on_failure_message.contains('date') && ctx['_ingest']?.timestamp != null && ctx._ingest.other == null
                $('user.name', '') == 'kim' && $('user.x.y', 0) == 1 && $('a.b', 0) == 2 && $('s.a.b', 3) == 3
                $('tags', []).contains('b') && $('nothing', 1) == null
                ctx.code != true && ctx.code.splitOnToken(' ')[2] == '7'
                """,
                row -> {
                    assertTrue(test(row[0], DOCUMENT));
                    assertFalse(test("!(" + row[0] + ")", DOCUMENT));
                });
    }

    @Test
    void takesReturnCommentsAndLineBreaks() {
        assertTrue(test("// why\r\nreturn ctx.n /* seven */\n  == 7; // end\n", DOCUMENT));
    }

    @Test
    void readsARecordThatIsNoObject() {
        assertTrue(test("ctx[0] == 1 && $('a', 2) == 2", document("[1]")));
    }

    @TestFactory
    Stream<DynamicTest> refusesWithPositionAndName() {
        return rows(
                """
                ctx.a == # 9 # Expected a value
                ctx.a = 1 # 7 # To compare, write ==
                ctx.a++ > 1 # 6 # A condition only reads
                ctx.a == 1 and true # 12 # but found 'and'
                (true # 6 # Expected ')', but found the end
                ctx.a == 'x # 10 # string is never closed
                '😀' == ‘x’ # 8 # straight quotes
                true /* x # 6 # comment is never closed
                ctx.a == '\\n' # 10 # escape \\n
                ctx.a == 09 # 10 # octal
                ctx.@timestamp == 1 # 5 # ctx['key']
                ctx?.['a'] # 6 # ?.get('key')
                cxt.a == 1 # 1 # Did you mean 'ctx'?
                params.minn == 1 # 8 # no parameter 'minn'. Did you mean 'min'?
                params['x y z'] == 1 # 8 # no parameter 'x y z'
                {{params.min}} == 1 # 1 # params.name
                ctx.a.startWith('x') # 7 # Did you mean 'startsWith'?
                ctx.a.contains() # 7 # must be 1, not 0
                ctx.remove('a') != null # 5 # 'remove' is not supported. A condition only reads
                ctx.getClass() != null # 5 # 'getClass' is not supported
                System.exit(1) # 1 # 'System.exit' is not supported
                Integer.parseint('1') # 1 # Did you mean 'Integer.parseInt'?
                ctx.a instanceof Strng # 18 # Did you mean 'String'?
                ctx.a =~ 'x' # 10 # between slashes
                ctx.a =~ /(/ # 10 # is not valid
                ctx.a =~ /a/g # 10 # no regex flag 'g'
                ctx._ingest != null # 5 # Name one of its fields
                $('a') # 1 # a path and a default
                $('_ingest.a', 1) # 1 # Write ctx._ingest.a
                """,
                row -> assertThatThrownBy(() -> Condition.parse(row[0], PARAMS))
                        .isInstanceOf(ConfigException.class)
                        .hasMessageStartingWith("At character " + row[1] + " of the condition: ")
                        .hasMessageContaining(row[2]));
    }

    @TestFactory
    Stream<DynamicTest> failsWithPlaceAndRemedy() {
        return rows(
                """
                ctx.absent.b == 1 # $.absent # ctx.absent is null or absent, so it has no .b. Write ?.b instead
                ctx.absent?.b.c == 1 # $.absent.b # Write ?.c
                ctx.rows[-1].id['x'] == 1 # $.rows[1].id # ?.get('x')
                ctx.absent.contains('x') # $.absent # Write ?.contains(
                ctx.absent?.contains('x') # null # where true or false is needed
                ctx.s # $.s # ctx.s is a string, where true or false is needed
                !ctx.nothing # $.nothing # is null or absent
                ctx.n - params.min > 0 # null # params.min is a string, but - needs numbers. Read it with Long.parseLong
                ctx.absent > 1 # $.absent # instanceof Number
                ctx.s?.a == 1 # $.s # instanceof Map
                ctx.s.length == 1 # $.s # Write length()
                ctx.tags.name == 1 # $.tags # is an array, so it has no .name
                ctx.tags[3] == 1 # $.tags # no element 3, as its size is 3
                ctx.tags.get(-1) == 1 # $.tags # position -1 is out of range
                ctx.s.substring(2, 1) == '' # $.s # position 1 is out of range
                ctx.n.contains('x') # $.n # is a number, so it has no such contains()
                ctx.s.contains(ctx.n) # $.n # contains needs a string
                ctx.n =~ /7/ # $.n # instanceof String
                1 / ctx.zero == 1 # $.zero # it is zero
                1.5 % ctx.zero == 1 # $.zero # it is zero
                ctx.huge + 1 > 0 # $.huge # more than 1000 digits
                0 < ctx.huge # $.huge # more than 1000 digits
                Integer.parseInt(ctx.s) == 1 # $.s # not 'Hello'
                Integer.parseInt('2147483648') == 1 # null # 32 bits
                ctx.twice.k == 1 # $.twice # 'k' occurs twice
                ctx._ingest.other.a == 1 # $._ingest.other # Write ?.a
                """,
                row -> {
                    Condition condition = Condition.parse(row[0], PARAMS);
                    DataException error = assertThrows(DataException.class, () -> condition.test(DOCUMENT));
                    assertEquals(row[1], String.valueOf(error.path()));
                    assertThat(error.problem()).contains(row[2]);
                });
    }

    @TestFactory
    Stream<DynamicTest> refusesWhatWouldOverflowTheStack() {
        return rows(
                """
                ( # true # )
                [ # true # ]
                ! # true # /**/
                /**/ # 1 # +1
                /**/ # ctx # ?.a
                /**/ # ctx.s # .trim()
                /**/ # null # ?:null
                false?true: # true # /**/
                ctx[ # 1 # ]
                String.valueOf( # 1 # )
                1?:1||1&&1==1<1+1*ctx.get( # 1 # )
                """,
                row -> assertThatThrownBy(
                                () -> Condition.parse(row[0].repeat(20_000) + row[1] + row[2].repeat(20_000), PARAMS))
                        .isInstanceOf(ConfigException.class)
                        .hasMessageContaining("more than 100 operations"));
    }

    @Test
    void takesLongChainsOfAlternatives() {
        assertTrue(test("ctx.n == 1 || ".repeat(20_000) + "(".repeat(100) + "ctx.n == 7" + ")".repeat(100), DOCUMENT));
    }

    @Test
    void walksTheDeepestRecord() {
        Document deep = document("{\"a\":" + "[".repeat(499) + "]".repeat(499) + "}");
        assertTrue(test("[ctx].containsAll([ctx]) && ctx.toString().length() == 1002 && ctx == ctx", deep));
    }

    @TestFactory
    Stream<DynamicTest> boundsTheWorkOnOneValue() {
        Document document = document("{\"a\":\"" + "a".repeat(1_000_000) + "\"}");
        return rows(
                """
                ctx.a =~ /(.*a){9}b/ # too much backtracking
                ctx.a.replace('a', ctx.a).empty # a string of more than
                """,
                row -> assertThatThrownBy(() -> test(row[0], document))
                        .isInstanceOf(DataException.class)
                        .hasMessageContainingAll("$.a", row[1]));
    }

    @Test
    void anyRunOfTokensGivesAResultOrAMessage() {
        String[] tokens =
                ("ctx ctx.s ctx.tags params . ?. [ ] ( ) , 0 -1 1e9 'a' ' \\ / /a/ =~ == + % ? : ! && null $ _ingest"
                                + " .get( .length instanceof Map Long.parseLong( ;")
                        .split(" ");
        Random random = new Random(3);
        Set<String> outcomes = new TreeSet<>();
        for (int i = 0; i < 30_000; i++) {
            String source = random.ints(random.nextInt(7), 0, tokens.length)
                    .mapToObj(n -> tokens[n])
                    .collect(Collectors.joining());
            try {
                outcomes.add(String.valueOf(test(source, DOCUMENT)));
            } catch (ConfigException | DataException e) {
                outcomes.add(e.getClass().getSimpleName());
            }
        }
        assertThat(outcomes).containsExactly("ConfigException", "DataException", "false", "true");
    }
}
