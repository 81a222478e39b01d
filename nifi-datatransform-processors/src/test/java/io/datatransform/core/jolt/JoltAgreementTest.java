package io.datatransform.core.jolt;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.datatransform.RandomJson;
import io.datatransform.core.pipeline.text.Definition;
import io.datatransform.core.record.ConfigException;
import io.datatransform.core.record.DataException;
import io.datatransform.core.record.JsonObject;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.record.Limits;
import io.datatransform.core.record.Value;
import io.joltcommunity.jolt.Chainr;
import io.joltcommunity.jolt.chainr.spec.ChainrEntry;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Compares with plain Jolt on what Jackson reads, which is how JoltTransformJSON runs it. */
class JoltAgreementTest {
    private static final ObjectMapper JACKSON = new ObjectMapper();

    /** Jolt holds these exactly and prints them as they are. The cases have those that it wraps or rounds. */
    private static final List<String> NUMBERS =
            List.of("0", "2", "3", "-7", "1.1", "-2.5", "2.5", "3.5", "4.0", "2500.25");

    private static final List<String> OTHERS = List.of(
            "null",
            "true",
            "'5'",
            "'false'",
            "[]",
            "{}",
            "['b','a','b']",
            "[1,null,'x']",
            "{'p':null,'q':[null,{'r':null}]}");
    private static final List<String> FUNCTIONS = List.of(("min max abs avg intSum longSum doubleSum intSubtract"
                    + " longSubtract doubleSubtract divide divideAndRound multiply multiplyAndRound toInteger toLong"
                    + " toDouble toBoolean toString size sort squashNulls recursivelySquashNulls squashDuplicates"
                    + " firstElement lastElement elementAt toList concat join split replace replaceAll toUpper trim"
                    + " substring leftPad isPresent notNull isNull noop fromEpochMilli")
            .split(" "));
    private static final List<String> ARGUMENTS = List.of(
            "@(1,n)",
            "@(1,m)",
            "@(1,ns)",
            "@(1,ns)",
            "@(1,a)",
            "@(1,s)",
            "@(1,rows)",
            "@(1,absent)",
            "1",
            "2.5",
            "'.'",
            "'a'",
            "'$'",
            "''",
            "^unit");
    private static final List<String> OPERATIONS = List.of(
            "{'operation':'sort'}",
            "{'operation':'shift','spec':{'*':'&','rows':{'*':{'v':'out[&1].v','k':['keys[]','all']}}}}",
            "{'operation':'shift','spec':{'*':'&','rows':{'*':{'@v':'by.@(1,k)','k':'at[#2].k'}}}}",
            "{'operation':'shift','spec':{'n':{'1\\\\.1':{'#hit':'n'},'*':{'$':'text'}},'ns':['x','y'],'m':'x','s':null}}",
            "{'operation':'shift','spec':{'rows':{'*':{'v':'[@(1,i)]'}}}}",
            "{'operation':'shift','spec':{'a':''}}",
            "{'operation':'shift','spec':{'a':'x','n':'x.n','m':'@(1,a)'}}",
            "{'operation':'default','spec':{'n':1.50,'z':{'y':[2.0,{}]},'ns[]':{'3':-0.0}}}",
            "{'operation':'remove','spec':{'m':'','rows':{'*':{'k':''}},'ns':{'0':''}}}",
            "{'operation':'cardinality','spec':{'n':'MANY','ns':'ONE','a':'MANY'}}",
            "{'operation':'modify-default-beta','spec':{'x':[],'a':['@(1,absent)',{'p':1.0}],'ns':{'[2]':7.70}}}",
            "{'operation':'modify-define','spec':{'u':'^unit','rows':{'*':{'w':'=toDouble(@(1,v))'}}}}");

    /** Where the result is not plain Jolt's, on purpose. */
    private enum Difference {
        A_FUNCTION_THAT_DOES_NOT_FIT_FAILS(d -> d.error.contains("The Jolt function")),
        A_CONSTANT_THAT_IS_NO_GOOD_IS_INVALID(d -> d.error.contains("is not valid") && d.calls("fromEpochMilli")),
        A_VALUE_WITHOUT_A_PLACE_FAILS(d -> d.error.contains("The shift ")),
        A_FRACTION_IS_A_KEY_AS_IT_IS(d -> d.operation.contains("by.@") && d.record.matches(".*\"k\":-?\\d+\\.[1-9].*")),
        A_SECOND_TARGET_KEEPS_ITS_VALUE(d -> d.operation.contains("[\"x\",\"y\"]")
                && d.theirs != null
                && d.theirs.path("x").equals(d.theirs.path("y"))
                && d.ours != null
                && d.ours.path("x").equals(d.theirs.path("x"))),
        // Jolt takes no single value, and subtracts only two numbers of the function's own Java class.
        A_FUNCTION_WORKS_WHERE_JOLT_DID_NOTHING(d ->
                d.calls(".*Sum|.*Subtract|avg|min|max|.*Element|join|concat|substring|.*quashNulls|sort|fromEpochMilli")
                        && d.joltDidNothing()),
        MIN_AND_MAX_SEE_FRACTIONS(
                d -> d.calls("min|max") && d.ours != null && d.changedTo().isDouble()),
        JOIN_ENDS_WITHOUT_A_SEPARATOR(d -> d.calls("join")
                && d.ours != null
                && d.theirs.path(d.field()).asText().startsWith(d.changedTo().asText())),
        NULL_STAYS_NULL_IN_TO_STRING(
                d -> d.calls("toString") && d.theirs.toString().contains("\"null\"")),
        SQUASHING_LEAVES_ITS_ARGUMENT(
                d -> d.calls(".*quashNulls") && d.ours != null && d.changedTo().equals(d.theirs.path(d.field())));

        private final Predicate<Disagreement> explains;

        Difference(Predicate<Disagreement> explains) {
            this.explains = explains;
        }
    }

    private record Disagreement(String operation, String record, JsonNode theirs, JsonNode ours, String error) {
        boolean calls(String names) {
            return operation.matches(".*\"=(" + names + ")\\b.*");
        }

        String field() {
            return operation.replaceFirst(".*\"spec\":\\{\"(\\w+)\".*", "$1");
        }

        JsonNode changedTo() {
            return ours.path(field());
        }

        boolean joltDidNothing() {
            return ours != null && String.valueOf(theirs).equals(record);
        }
    }

    @Test
    void randomOperationsGiveWhatPlainJoltGives() throws IOException {
        int agreements = 0;
        Set<Difference> seen = EnumSet.noneOf(Difference.class);
        List<Disagreement> unexplained = new ArrayList<>();
        for (int seed = 0; seed < 6000; seed++) {
            RandomJson random = new RandomJson(seed);
            String operation = operation(random);
            String record = JACKSON.readTree(record(random)).toString();
            JsonNode theirs = plainJolt("[" + operation + "]", record);
            JsonNode ours = null;
            String error = "";
            try {
                ours = JACKSON.readTree(
                        chain("[" + operation + "]").apply(parse(record)).toString());
            } catch (DataException | ConfigException e) {
                error = e.getMessage();
                assertThat(error).doesNotContain("Exception", "java.");
            }
            if (ours == null || theirs == null ? ours == theirs : ours.equals(JoltAgreementTest::nearly, theirs)) {
                agreements++;
                continue;
            }
            Disagreement disagreement = new Disagreement(operation, record, theirs, ours, error);
            Stream.of(Difference.values())
                    .filter(difference -> difference.explains.test(disagreement))
                    .findFirst()
                    .ifPresentOrElse(seen::add, () -> unexplained.add(disagreement));
        }
        assertThat(unexplained).isEmpty();
        assertThat(seen).containsExactly(Difference.values());
        assertThat(agreements).isGreaterThan(3000);
    }

    @Test
    void aChainGivesWhatItsOperationsGiveOneByOne() {
        int results = 0;
        for (int seed = 0; seed < 2000; seed++) {
            RandomJson random = new RandomJson(seed);
            List<String> operations = List.of(operation(random), operation(random), operation(random));
            Value record = parse(record(random));
            Value expected = record;
            try {
                for (String operation : operations) {
                    expected = chain("[" + operation + "]").apply(expected);
                }
            } catch (DataException | ConfigException e) {
                continue;
            }
            results++;
            assertThat(chain(operations.toString()).apply(record))
                    .as("%s on %s", operations, record)
                    .hasToString(expected.toString());
        }
        assertThat(results).isGreaterThan(500);
    }

    @Test
    void starsMatchWhatPlainJoltMatches() throws IOException {
        for (int seed = 0; seed < 300; seed++) {
            RandomJson random = new RandomJson(seed);
            Supplier<String> letters = () -> random.oneOf(List.of("", "a", "b", "ab", "-"));
            String key = String.join("*", letters.get(), letters.get(), letters.get(), letters.get());
            String record = IntStream.range(0, 20)
                    .mapToObj(i -> Stream.generate(letters).limit(7).collect(Collectors.joining()))
                    .distinct()
                    .collect(Collectors.joining("\":1,\"", "{\"", "\":1}"));
            String spec =
                    "[{\"operation\":\"shift\",\"spec\":{\"#0\":\"n\",\"" + key + "\":\"&(0,1)/&(0,2)/&(0,3)\"}}]";
            assertThat(JACKSON.readTree(chain(spec).apply(parse(record)).toString()))
                    .as("%s on %s", key, record)
                    .isEqualTo(plainJolt(spec, record));
        }
    }

    /** Plain Jolt would not finish in years. */
    @ParameterizedTest
    @CsvSource({"shift,'\"x\",\"*\":\"&\"'", "remove,'\"\"'", "cardinality,'\"MANY\"'", "modify-overwrite,0"})
    void aKeyWithManyStarsIsMatchedInOnePass(String operation, String right) {
        String level = "{\"*-*-*-*-*-*x\":" + right + "}";
        JoltChain chain = chain("[{\"operation\":\"%s\",\"spec\":{\"in\":%s}}]".formatted(operation, level));
        String key = "-".repeat(20_000);
        assertThat(chain.apply(parse("{\"in\":{\"" + key + "\":1}}")).toString())
                .contains(key + "\":1");
    }

    @Test
    void anInterruptStopsAShiftThatWritesNothing() {
        JoltChain chain = chain("""
                [{"operation":"shift","spec":{"xs":{"*":{"@(1)":{"*":{"@(3)":{"*":{"a":"a"}}}}}}}}]""");
        Value record = parse("{\"xs\":" + Collections.nCopies(20_000, 1) + "}");
        FutureTask<Value> work = new FutureTask<>(() -> chain.apply(record));
        Thread thread = new Thread(work);
        thread.setDaemon(true);
        thread.start();
        assertThatThrownBy(() -> work.get(200, TimeUnit.MILLISECONDS)).isInstanceOf(TimeoutException.class);
        thread.interrupt();
        assertThatThrownBy(() -> work.get(1, TimeUnit.MINUTES)).hasCauseInstanceOf(CancellationException.class);
    }

    @Test
    void everyOperationOfTheLibraryIsKnown() {
        for (String name : ChainrEntry.STOCK_TRANSFORMS.keySet()) {
            String spec = "[{\"operation\":\"" + name + "\",\"spec\":{\"a\":\"" + (name.equals("remove") ? "" : "MANY")
                    + "\"}}]";
            assertThat(chain(spec).apply(parse("{\"a\":1}"))).isInstanceOf(JsonObject.class);
        }
    }

    @Test
    void concurrentRecordsLeaveNothingInTheSpec() {
        JoltChain chain = chain("""
                [{"operation":"modify-default","spec":{"seen":[],"meta":{}}},
                 {"operation":"modify-overwrite","spec":{"meta":{"id":"@(2,id)"}}},
                 {"operation":"shift","spec":{"seen":"seen","id":"seen","meta":"meta"}}]""");
        IntStream.range(0, 2000)
                .parallel()
                .forEach(id -> assertThat(chain.apply(parse("{\"id\":" + id + "}")))
                        .hasToString("{\"seen\":[" + id + "],\"meta\":{\"id\":" + id + "}}"));
    }

    /** Jolt's doubles are off in their last digits. */
    private static int nearly(JsonNode ours, JsonNode theirs) {
        boolean near = ours.isNumber() && theirs.isNumber() && Math.abs(ours.asDouble() - theirs.asDouble()) < 1e-9;
        return near || ours.equals(theirs) ? 0 : 1;
    }

    private static String operation(RandomJson random) {
        if (random.below(2) == 0) {
            return random.oneOf(OPERATIONS).replace('\'', '"');
        }
        String arguments = random.array(random.below(4), () -> random.oneOf(ARGUMENTS));
        String call = arguments.equals("[]") ? "" : arguments.replace('[', '(').replace(']', ')');
        return "{\"operation\":\"modify-overwrite-beta\",\"spec\":{\"%s\":\"=%s%s\"}}"
                .formatted(random.oneOf(List.of("n", "ns", "r")), random.oneOf(FUNCTIONS), call);
    }

    private static String record(RandomJson random) {
        Supplier<String> number = () -> random.oneOf(NUMBERS);
        Supplier<String> row =
                () -> "{\"k\":%s,\"v\":%s,\"i\":%d}".formatted(number.get(), number.get(), random.below(4));
        return "{\"n\":%s,\"m\":%s,\"ns\":%s,\"s\":%s,\"a\":%s,\"rows\":%s}"
                .formatted(
                        number.get(),
                        number.get(),
                        random.array(random.below(4), number),
                        random.string(),
                        random.oneOf(OTHERS).replace('\'', '"'),
                        random.array(random.below(3), row));
    }

    /** Null where it fails, or gives null or a number that JSON does not have. */
    private static JsonNode plainJolt(String spec, String record) throws IOException {
        Chainr chainr = Chainr.fromSpec(JACKSON.readValue(spec, Object.class));
        Object result;
        try {
            result = chainr.transform(JACKSON.readValue(record, Object.class), Map.of("unit", "kg"));
        } catch (RuntimeException e) {
            return null;
        }
        String json = JACKSON.writeValueAsString(result);
        return result == null || json.matches(".*\"(-?Infinity|NaN)\".*") ? null : JACKSON.readTree(json);
    }

    private static JoltChain chain(String spec) {
        return new JoltChain(parse(spec), Map.of("unit", JsonString.of("kg")), Limits.DEFAULT);
    }

    private static Value parse(String json) {
        return Definition.parse("test", json).root();
    }
}
