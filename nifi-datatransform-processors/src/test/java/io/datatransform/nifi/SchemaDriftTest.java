package io.datatransform.nifi;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import io.datatransform.DuckDb;
import io.datatransform.LandedRows;
import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.nifi.components.state.Scope;
import org.apache.nifi.util.TestRunner;
import org.junit.jupiter.api.Test;

class SchemaDriftTest {
    private static final List<String> KEYS =
            List.of("a", "A", "b", "a-b", "a_b", "a.b", "", "+1", "@type", "type", "b__double", "2024");
    private static final List<String> SCALARS = List.of(
            "null",
            "true",
            "1",
            "-7",
            "2.5",
            "1e300",
            "1e400",
            "9007199254740993",
            "18446744073709551616",
            "0.12345678901234567890123",
            "\"\"",
            "\"x\"",
            "\"\\ud83d\"",
            "\"2024-03-01\"",
            "\"2024-03-01T09:30:00+02:00\"",
            "\"2024-02-30\"");

    @Test
    void anyFeedLandsDayAfterDayWithEveryValue() {
        for (int seed = 0; seed < Integer.getInteger("drift.seeds", 6); seed++) {
            Random random = new Random(seed);
            TestRunner runner = drifting(Map.of("Dates and Times", seed % 2 == 0 ? "Text" : "Detect"));
            for (int day = 0; day < 5; day++) {
                land(
                        runner,
                        Stream.generate(() ->
                                        "{\"n\":1,\"v\":" + value(random, 3) + ",\"w\":" + object(random, 2) + "}")
                                .limit(6)
                                .toList());
            }
        }
    }

    @Test
    void theComparisonSeesAValueThatIsLostChangedOrDoubled() {
        assertThat(List.of("{\"a\":null}", "{\"a\":[2]}", "{\"b\":[1]}", "{\"a\":[1],\"a__array\":[1]}"))
                .noneMatch(row -> LandedRows.same(LandedRows.parse("{\"A\":[1]}"), LandedRows.parse(row)));
    }

    @Test
    void keysWithoutEndLeaveRoomInTheTable() {
        TestRunner runner = drifting(Map.of());
        for (int day = 0; day < 2; day++) {
            String wide = IntStream.range(0, 1100)
                    .mapToObj(i -> "\"" + Integer.toString(i, 26) + "DAY\":" + i)
                    .collect(joining(",", "{", "}"))
                    .replace("DAY", "_" + day);
            land(runner, List.of(wide));
        }
        assertThat(runner.getLogger().getWarnMessages()).hasSize(1);
    }

    @Test
    void deepNestingEndsInText() {
        land(drifting(Map.of()), List.of("{\"a\":".repeat(60) + "1" + "}".repeat(60)));
    }

    @Test
    void mixedArraysAtManyLevelsAreTriedOnce() {
        land(drifting(Map.of()), List.of("{\"a\":[".repeat(40) + "1" + ",1]}".repeat(40)));
    }

    @Test
    void aTableOfTheFirstReleaseGrowsInTheNewWays() throws IOException {
        TestRunner runner = drifting(Map.of("Table Name", "shop.sales", "Partition Fields", "day"));
        Map<String, String> state = new ObjectMapper()
                .readerForMapOf(String.class)
                .readValue(new File("src/test/resources/released/tables-1.json"));
        runner.getStateManager().setState(state, Scope.CLUSTER);
        runner.enqueue("{\"day\":\"d\",\"ID\":\"x\",\"items\":[{\"Unit Price\":2,\"at\":5}],\"stock\":{\"17\":1}}");
        runner.enqueue("{\"day\":\"d\",\"id\":2}");

        runner.run(2);

        assertThat(runner.getFlowFilesForRelationship("success"))
                .hasSize(2)
                .allSatisfy(file -> assertThat(DuckDb.types(file.toByteArray()))
                        .containsExactly(
                                "id BIGINT",
                                "total DECIMAL(12,2)",
                                "items STRUCT(\"at\" TIMESTAMP WITH TIME ZONE, tags VARCHAR[], unit_price BIGINT, at__bigint BIGINT)[]",
                                "stock MAP(VARCHAR, BIGINT)",
                                "id__string VARCHAR"));
    }

    private static TestRunner drifting(Map<String, String> more) {
        Map<String, String> properties =
                new HashMap<>(Map.of("Table Name", "t", "Key Style", "Column Name", "On Type Conflict", "Add Column"));
        properties.putAll(more);
        return Run.runner("ConvertToParquet", properties);
    }

    private static void land(TestRunner runner, List<String> records) {
        runner.clearTransferState();
        runner.enqueue(String.join("\n", records));
        runner.run();
        List<String> rows =
                DuckDb.rows(Run.only(runner, "success").toByteArray()).lines().toList();
        assertThat(rows).hasSameSizeAs(records);
        for (int i = 0; i < rows.size(); i++) {
            assertThat(LandedRows.same(LandedRows.parse(records.get(i)), LandedRows.parse(rows.get(i))))
                    .as("%s was read as %s", records.get(i), rows.get(i))
                    .isTrue();
        }
    }

    private static String value(Random random, int depth) {
        return switch (random.nextInt(depth == 0 ? 1 : 4)) {
            case 0 -> SCALARS.get(random.nextInt(SCALARS.size()));
            case 1 ->
                Stream.generate(() -> value(random, depth - 1))
                        .limit(random.nextInt(3))
                        .collect(joining(",", "[", "]"));
            case 2 ->
                IntStream.range(0, random.nextInt(3))
                        .mapToObj(i -> "\"" + i + random.nextInt(99) + "\":" + value(random, depth - 1))
                        .collect(joining(",", "{", "}"));
            default -> object(random, depth);
        };
    }

    private static String object(Random random, int depth) {
        List<String> keys = new ArrayList<>(KEYS);
        Collections.shuffle(keys, random);
        return keys.stream()
                .limit(random.nextInt(5))
                .map(key -> "\"" + key + "\":" + value(random, depth - 1))
                .collect(joining(",", "{", "}"));
    }
}
