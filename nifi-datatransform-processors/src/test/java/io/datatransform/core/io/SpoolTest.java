package io.datatransform.core.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.datatransform.core.record.JsonString;
import io.datatransform.core.record.Limits;
import java.io.IOException;
import java.io.InputStream;
import java.lang.management.BufferPoolMXBean;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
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

    @Test
    void countsPiecesAndBucketsAgainstOneLimit() {
        try (Spool spool = new Spool(100)) {
            byte[] bytes = "x".repeat(60).getBytes(UTF_8);
            Spool.Piece first = spool.keep(bytes);
            assertThat(spool.keep(bytes).bytes()).isEqualTo(bytes).isNotSameAs(bytes);
            assertThat(first.take()).isSameAs(bytes);

            Spool.Piece inItsRoom = spool.keep(bytes);
            assertThat(inItsRoom.bytes()).isSameAs(bytes);
            spool.newBucket().write(bytes, bytes.length);
            assertThat(inItsRoom.bytes()).isEqualTo(bytes).isNotSameAs(bytes);
        }
    }

    @Test
    void aCopyGoesBackToItsMarkBetweenMemoryAndDisk() throws IOException {
        byte[] bytes = new byte[4 * 64 * 1024];
        new Random(1).nextBytes(bytes);
        try (Spool spool = new Spool(100_000)) {
            InputStream copy = spool.copy(Content.of(bytes)).open();
            copy.skipNBytes(10);
            copy.mark(0);
            byte[] rest = copy.readAllBytes();
            copy.reset();

            assertThat(copy.readAllBytes()).isEqualTo(rest).isEqualTo(Arrays.copyOfRange(bytes, 10, bytes.length));
        }
    }

    private static void writeAndReadBack() {
        try (Spool spool = new Spool(16 * Limits.MEGABYTE)) {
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
