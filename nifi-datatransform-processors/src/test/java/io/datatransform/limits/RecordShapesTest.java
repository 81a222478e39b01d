package io.datatransform.limits;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** In a 1 GB heap a record at the limits is processed or refused. Each work meets the shapes that cost it most. */
class RecordShapesTest {
    @BeforeAll
    static void theHeapIsSmall() {
        assertThat(Runtime.getRuntime().maxMemory()).as("run it with -Xmx1g").isLessThanOrEqualTo(1L << 30);
    }

    @ParameterizedTest(name = "{0} on {1}")
    @CsvSource(delimiter = '|', textBlock = """
            FLATTEN           | KEYS                  | processed
            FLATTEN           | DEEP                  | larger than 128 MB
            FLATTEN           | LONG_KEY              | 67108864 characters
            FLATTEN           | ONE_BYTE_TOO_MANY     | Max Record Size (32 MB)
            FLATTEN_INDEX     | NUMBERS               | processed
            FLATTEN_TO_TEXT   | ESCAPES               | processed
            DECODE            | LONG_STRING           | processed
            DECODE_JSON       | JSON_IN_BASE64        | 2097152 new values
            DROP_DUPLICATES   | DEEP_ARRAYS           | processed
            DROP_DUPLICATES   | EXPONENTS             | processed
            DROP_DUPLICATES   | ONE_VALUE_TOO_MANY    | 2097152 values
            DROP_BY_KEYS      | DEEP_AND_WIDE         | processed
            SPLIT             | DEEP                  | processed
            SPLIT             | LARGE_PARENT          | 128 MB plus 1000 times
            MERGE             | PRETTY                | processed
            MERGE             | ONE_LEVEL_TOO_MANY    | 500 levels
            PARQUET           | WIDE_STRING           | processed
            PARQUET           | SMALL_OBJECTS         | processed
            PARQUET           | LONG_NUMBER           | 1000 digits
            PARQUET_AS_TEXT   | DEEP                  | processed
            SORT_KEYS         | KEYS                  | processed
            NULL_IF           | DEEP                  | processed
            UPPERCASE         | STRINGS               | processed
            CONVERT           | NUMBERS               | processed
            CARDINALITY       | DEEP                  | 500 levels
            COPY              | DEEP                  | 2097152 new values
            SET_EACH          | FEWER_OBJECTS         | processed
            SET_FAR_INDEX     | EMPTY_OBJECTS         | 2097152 new values
            TEMPLATE          | ESCAPES               | processed
            LONG_TEMPLATE     | WIDE_STRING           | 67108864 characters
            REMOVE_EACH       | STRINGS               | 838860 places
            REMOVE_ANYWHERE   | DEEP_AND_WIDE         | 8338 places
            MOVE_EACH         | FEWER_KEYS            | processed
            SELECT            | STRINGS               | 2097152 new values
            FOREACH           | STRINGS               | processed
            SPLIT_TEXT        | WIDE_STRING           | 2097152 values
            SPLIT_EACH        | LISTS_IN_STRINGS      | 2097152 new values
            JOIN              | STRINGS               | 67108864 characters
            GSUB              | WIDE_STRING           | 67108864 characters
            GSUB_TO_THE_LIMIT | WIDE_STRING           | processed
            GSUB_GROUPS       | WIDE_STRING           | 67108864 characters
            JSON_EACH         | JSON_IN_STRINGS       | 2097152 new values
            DECODE_STEP       | JSON_IN_BASE64        | 2097152 new values
            DOT_EXPANDER      | DOTTED_KEYS           | 8490 places
            EXPLODE           | FEWER_OBJECTS         | processed
            EXPLODE           | LARGE_PARENT          | 128 MB plus 1000 times
            EXPLODE           | PARENT_OF_MANY_VALUES | 2097152 new values
            CONDITION         | DEEP_ARRAYS           | processed
            JOLT_SORT         | DEEP                  | Jolt would hold more than 2097152
            JOLT_SORT         | FEWER_OBJECTS         | processed
            JOLT_MOVE         | FEWER_KEYS            | processed
            JOLT_SHIFT        | STRINGS               | Jolt would hold more than 2097152
            JOLT_DEFAULT      | FEWER_OBJECTS         | Jolt would hold more than 2097152
            JOLT_MODIFY       | FEWER_OBJECTS         | Jolt would hold more than 2097152
            JOLT_SPLIT        | WIDE_STRING           | Jolt would hold more than 2097152
            JOLT_CONCAT       | WIDE_STRING           | larger than 128 MB
            """)
    void isProcessedOrRefused(Work work, ExtremeRecord shape, String outcome) {
        assertThat(work.on(shape)).contains(outcome);
    }
}
