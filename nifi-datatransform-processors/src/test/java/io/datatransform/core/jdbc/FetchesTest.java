package io.datatransform.core.jdbc;

import static org.assertj.core.api.Assertions.assertThat;

import io.datatransform.core.record.JsonString;
import io.datatransform.core.record.Value;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class FetchesTest {
    private Fetches fetches = new Fetches(5000, 1000);

    @Test
    void smallRowsReachFetchSize() {
        assertThat(sizes(100, 6)).containsExactly(1, 10, 100, 1000, 5000, 5000);
    }

    @Test
    void largeRowsComeFewAtATimeForAsLongAsTheyLast() {
        assertThat(sizes(1_000_000, 4)).containsExactly(1, 10, 16, 16);
        assertThat(sizes(17_000_000, 3)).containsExactly(16, 1, 1);
        assertThat(sizes(100, 3)).containsExactly(1, 10, 100);
    }

    @Test
    void smallRowsOfATypeWithoutALimitLeaveRoomForLargeOnes() {
        fetches = new Fetches(5000, Integer.MAX_VALUE);
        assertThat(sizes(100, 5)).containsExactly(1, 10, 100, 200, 200);
    }

    private List<Integer> sizes(int rowBytes, int count) {
        Value[] row = {JsonString.of("x".repeat(rowBytes))};
        List<Integer> sizes = new ArrayList<>();
        while (sizes.size() < count) {
            int size = fetches.size();
            if (fetches.count(row)) {
                sizes.add(size);
            }
        }
        return sizes;
    }
}
