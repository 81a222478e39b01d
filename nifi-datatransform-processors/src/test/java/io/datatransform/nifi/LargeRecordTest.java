package io.datatransform.nifi;

import static org.assertj.core.api.Assertions.assertThat;

import io.datatransform.RandomJson;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.nifi.util.TestRunner;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** SplitJsonArray reads a record over Max Record Size in two passes, which must not show in the rows. */
class LargeRecordTest {
    private static final int LIMIT = 1024;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            items                  | ''
            items[*]               | id, meta.op
            items                  | *
            items                  | meta.*, tags[-1], tags[0]
            data.items             | *
            data.items             | data.*, meta
            orders[*].items        | orders[*].no, id
            orders[*].items        | *, orders[*].*
            orders[-1].items       | orders[0].no
            orders[1].items        | id
            items[?@ != null]      | id, tags[-1:]
            items[1:90:7]          | id
            items[0,2,140]         | id
            orders[1:].items[:5]   | orders[*].no
            ..items                | id, ..op
            """)
    void givesTheRowsThatItGivesInMemory(String arrayPath, String parentFields) {
        Map<String, String> properties =
                new HashMap<>(Map.of("Array Path", arrayPath, "Index Field", "position", "Records Per Split", "0"));
        if (!parentFields.isEmpty()) {
            properties.put("Parent Fields", parentFields);
            properties.put("Parent Prefix", "parent_");
        }
        for (int seed = 0; seed < 8; seed++) {
            RandomJson random = new RandomJson(seed);
            String content = random.oneOf(List.of("%s\n%s\n%s", "[%s,%s,%s]"))
                    .formatted(
                            record(random, arrayPath, true),
                            record(random, arrayPath, false),
                            record(random, arrayPath, true));

            properties.remove("Max Record Size");
            TestRunner inMemory = Run.on("SplitJsonArray", properties, content);
            properties.put("Max Record Size", LIMIT + " B");
            TestRunner streamed = Run.on("SplitJsonArray", properties, content);

            assertThat(Run.text(streamed, "split")).as("seed %d", seed).isEqualTo(Run.text(inMemory, "split"));
            assertThat(Run.text(streamed, "original")).isEqualTo(content);
        }
    }

    @ParameterizedTest
    @CsvSource({"items[-2:]", "items[::-1]", "items[?@ > $.min]", "$[?@.min].items"})
    void refusesAPathThatNeedsTheWholeRecord(String path) {
        String content = "{\"items\":[" + "1,".repeat(LIMIT) + "2],\"min\":1}";
        TestRunner runner =
                Run.on("SplitJsonArray", Map.of("Array Path", path, "Max Record Size", LIMIT + " B"), content);

        assertThat(runner.getFlowFilesForRelationship("failure").get(0).getAttribute("error.message"))
                .contains("Max Record Size", "needs it whole");
    }

    @Test
    void bothPassesKeepTheirPlaceOverManyBuffers() {
        RandomJson random = new RandomJson(1);
        String content = IntStream.range(0, 6)
                .mapToObj(id ->
                        "{\"items\":%s,\"id\":%d}".formatted(random.array(id % 2 * 20_000, () -> random.value(0)), id))
                .collect(Collectors.joining("\n"));
        Map<String, String> properties =
                new HashMap<>(Map.of("Array Path", "items", "Parent Fields", "id", "Records Per Split", "0"));
        String inMemory = Run.text(Run.on("SplitJsonArray", properties, content), "split");

        properties.put("Max Record Size", LIMIT + " B");

        assertThat(Run.text(Run.on("SplitJsonArray", properties, content), "split"))
                .hasLineCount(60_003)
                .isEqualTo(inMemory);
    }

    private static String record(RandomJson random, String arrayPath, boolean large) {
        String items = random.array(large ? 150 : random.below(3), () -> random.value(1));
        assertThat(items.length() > LIMIT).isEqualTo(large);
        String holder;
        if (arrayPath.startsWith("items")) {
            holder = "\"items\":" + items;
        } else if (arrayPath.startsWith("data")) {
            holder = "\"data\":{\"items\":%s,\"after\":%s}".formatted(items, random.value(1));
        } else {
            String few = random.oneOf(List.of("[]", "null", "[1,2]", "{\"k\":1}", "\"[3]\""));
            holder = "\"orders\":[{\"items\":%s,\"no\":1},{\"items\":%s,\"no\":2},{\"no\":3},{\"no\":4,\"items\":%s}]"
                    .formatted(few, items, random.oneOf(List.of(few, items)));
        }
        List<String> members = new ArrayList<>(List.of(
                "\"id\":" + random.value(0),
                "\"meta\":{\"op\":" + random.string() + "}",
                "\"tags\":" + random.array(random.below(2), random::string)));
        members.add(random.below(members.size() + 1), holder);
        return random.compactOrPretty("{" + String.join(",", members) + "}");
    }
}
