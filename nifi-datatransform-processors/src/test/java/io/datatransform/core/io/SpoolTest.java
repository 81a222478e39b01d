package io.datatransform.core.io;

import static org.assertj.core.api.Assertions.assertThat;

import io.datatransform.core.record.JsonString;
import io.datatransform.core.record.Limits;
import java.lang.management.BufferPoolMXBean;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class SpoolTest {
    private static final int RECORDS = 400;
    private static final String FILLING = "x".repeat(100_000);

    @Test
    void givesBackWhatWentToDiskAndLeavesItsThreadLittleNativeMemory() {
        long kept = CompletableFuture.supplyAsync(
                        () -> {
                            long before = nativeBytes();
                            writeAndReadBack();
                            return nativeBytes() - before;
                        },
                        task -> new Thread(task).start())
                .join();

        assertThat(kept).isLessThan(Limits.MEGABYTE);
    }

    private static void writeAndReadBack() {
        try (Spool spool = new Spool()) {
            List<Spool.Bucket> buckets = List.of(spool.newBucket(), spool.newBucket());
            for (int i = 0; i < RECORDS; i++) {
                buckets.get(i % 2).write(JsonString.of(i + FILLING));
            }
            for (int first = 0; first < 2; first++) {
                AtomicInteger next = new AtomicInteger(first);
                buckets.get(first).forEach(record -> assertThat(record.text()).isEqualTo(next.getAndAdd(2) + FILLING));
                assertThat(next).hasValue(RECORDS + first);
            }
        }
    }

    private static long nativeBytes() {
        return ManagementFactory.getPlatformMXBeans(BufferPoolMXBean.class).stream()
                .mapToLong(BufferPoolMXBean::getMemoryUsed)
                .sum();
    }
}
