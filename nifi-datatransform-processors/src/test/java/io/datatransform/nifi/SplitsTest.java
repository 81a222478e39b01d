package io.datatransform.nifi;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.apache.nifi.util.MockFlowFile;
import org.apache.nifi.util.TestRunner;
import org.junit.jupiter.api.Test;

/** Splits are made with one buffer and one map, through which nothing may pass from one to the next. */
class SplitsTest {
    @Test
    void aSplitHasNoAttributeOfTheOneBefore() {
        List<MockFlowFile> splits = splitsOf("[1],2,[3,4],[5]");

        assertThat(splits)
                .map(split -> split.getAttribute("array.records.size"))
                .containsExactly("3", null, "5", "3");
        assertThat(splits).map(split -> split.getAttribute("fragment.index")).containsExactly("0", "1", "2", "3");
        assertThat(splits).map(split -> split.getAttribute("fragment.count")).containsOnly("4");
    }

    @Test
    void aSplitHasNoContentOfTheOneBefore() {
        List<String> rows = List.of("[\"" + "a".repeat(300) + "\"]", "1", '"' + "b".repeat(70_000) + '"', "{}");

        assertThat(splitsOf(String.join(",", rows))).map(Run::text).isEqualTo(rows);
    }

    @Test
    void theRejectsAreNoFragment() {
        TestRunner runner = Run.on(
                "SplitJsonArray",
                Map.of("Array Path", "items", "Error Handling", "Reject Record"),
                "{\"items\":[1]}\n{\"items\":2}\n");

        Run.only(runner, "split").assertAttributeEquals("fragment.count", "1");
        assertThat(Run.only(runner, "rejected").getAttributes())
                .containsEntry("rejected.count", "1")
                .doesNotContainKeys("fragment.identifier", "fragment.count", "segment.original.filename");
    }

    private static List<MockFlowFile> splitsOf(String elements) {
        return Run.on("SplitJsonArray", Map.of("Array Path", "items"), "{\"items\":[" + elements + "]}")
                .getFlowFilesForRelationship("split");
    }
}
