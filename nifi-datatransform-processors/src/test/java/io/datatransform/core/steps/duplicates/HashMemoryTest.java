package io.datatransform.core.steps.duplicates;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.datatransform.core.record.FatalDataException;
import org.junit.jupiter.api.Test;

class HashMemoryTest {
    private static final int MEGABYTE = 1 << 20;

    @Test
    void tasksThatDoNotFitTogetherTakeTurns() throws Exception {
        HashMemory memory = new HashMemory(MEGABYTE, 4 * MEGABYTE);
        HashMemory.Claim first = memory.claim();
        fill(first, 3 * MEGABYTE);
        Thread second = new Thread(() -> {
            try (HashMemory.Claim claim = memory.claim()) {
                fill(claim, 3 * MEGABYTE);
            }
        });
        second.start();
        while (second.isAlive() && second.getState() != Thread.State.WAITING) {
            Thread.sleep(1);
        }
        assertThat(second.isAlive()).isTrue();

        try (HashMemory.Claim small = memory.claim()) {
            fill(small, 100_000);
        }
        first.close();
        second.join(60_000);
        assertThat(second.isAlive()).isFalse();
    }

    @Test
    void whatDoesNotFitAloneIsRefusedByName() {
        try (HashMemory.Claim claim = new HashMemory(MEGABYTE, 4 * MEGABYTE).claim()) {
            assertThatThrownBy(() -> fill(claim, 5 * MEGABYTE))
                    .isInstanceOf(FatalDataException.class)
                    .hasMessageContaining("distinct records");
        }
    }

    private static void fill(HashMemory.Claim claim, int bytes) {
        for (int i = 0; i < bytes / 24; i++) {
            claim.addHash(24);
        }
    }
}
