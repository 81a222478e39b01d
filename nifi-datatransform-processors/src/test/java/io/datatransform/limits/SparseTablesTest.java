package io.datatransform.limits;

import static io.datatransform.limits.Outcome.PROCESSED;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Parquet has a cell for each field that a record lacks, so little input can be a great deal to hold in 1 GB. */
class SparseTablesTest {
    private static final String WIDE = wide("1");

    @Test
    void aWideArrayOfEmptyElementsIsRefused() {
        assertThat(parquet("{\"xs\":[" + WIDE + ",{},null".repeat(1_000_000) + "]}"))
                .contains("ecord 1", "$.xs", "33554432 cells", "Max Record Size");
    }

    @Test
    void soIsOneThatALaterRecordMakesWide() {
        assertThat(parquet("{\"a\":1} {\"xs\":[{}" + ",{},null".repeat(1_000_000) + "]} {\"xs\":[" + WIDE + "]}"))
                .contains("row 2", "$.xs", "33554432 cells");
    }

    @Test
    void soAreManyShortArraysInAnArray() {
        assertThat(parquet("{\"xs\":[[" + WIDE + "]" + (",[{}" + ",{}".repeat(99) + "]").repeat(10_000) + "]}"))
                .contains("33554432 cells");
    }

    @Test
    void aRowOfTheMostCellsIsProcessed() {
        assertThat(parquet("{\"xs\":[" + wide("{\"a\":1}") + ",{}".repeat(33_554_432 / 1900 - 1) + "]}"))
                .isEqualTo(PROCESSED);
    }

    @Test
    void shortRowsOfManyCellsAreProcessed() {
        String row = "\n{\"xs\":[{}" + ",{}".repeat(2000) + "]}";

        assertThat(parquet("{\"xs\":[" + wide("{\"a\":1}") + "]}" + row.repeat(80)))
                .isEqualTo(PROCESSED);
    }

    @Test
    void aLongNameAboveManyColumnsIsRefused() {
        assertThat(parquet("{\"" + "n".repeat(16 << 20) + "\":" + WIDE + "}")).contains("1000000 characters");
        assertThat(parquet("{\"" + "n".repeat(1000) + "\":" + WIDE + "}")).contains("1000000 characters");
    }

    private static String wide(String value) {
        return IntStream.range(0, 1900)
                .mapToObj(i -> "\"k" + i + "\":" + value)
                .collect(Collectors.joining(",", "{", "}"));
    }

    private static String parquet(String content) {
        return Outcome.of("ConvertToParquet", Map.of(), () -> content.getBytes(UTF_8));
    }
}
