package io.datatransform.core.steps.duplicates;

import io.datatransform.core.io.RunState;
import io.datatransform.core.record.ErrorKind;
import io.datatransform.core.record.FatalDataException;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Semaphore;

/**
 * The heap that all tasks together may fill with hashes of records. Tasks take from a common pool while it lasts. One
 * that needs more waits for its turn at a large share, which one task has at a time. That task waits for nothing, so
 * all of them get on, and whether a FlowFile fits does not depend on what else runs.
 */
public final class HashMemory {
    public static final HashMemory OF_THIS_HEAP = new HashMemory(
            Runtime.getRuntime().maxMemory() / 8, Runtime.getRuntime().maxMemory() / 2);

    /** Each task has this much without asking, so that small FlowFiles never wait. */
    private static final int PORTION_BYTES = 256 * 1024;

    private final Semaphore pool;
    private final Semaphore largeShare = new Semaphore(1, true);
    private final long largeShareBytes;

    public HashMemory(long poolBytes, long largeShareBytes) {
        this.pool = new Semaphore((int) (poolBytes / PORTION_BYTES));
        this.largeShareBytes = largeShareBytes;
    }

    /** What one task holds. */
    public final class Claim implements RunState, AutoCloseable {
        private long bytes;
        private int portions;
        private boolean large;

        /** @throws FatalDataException if the heap could not hold it even for one task alone */
        void addHash(int size) {
            bytes += size;
            if (bytes > largeShareBytes) {
                throw new FatalDataException(
                        ErrorKind.LIMIT,
                        "There are more than " + largeShareBytes / size
                                + " distinct records, the limit with this heap. Give Java a larger heap, or split the records by a key first.");
            }
            if (!large && bytes > (portions + 1L) * PORTION_BYTES) {
                grow();
            }
        }

        private void grow() {
            if (pool.tryAcquire()) {
                portions++;
                return;
            }
            try {
                largeShare.acquire();
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                throw new CancellationException("The task was stopped while it waited for memory");
            }
            large = true;
            leavePool();
        }

        private void leavePool() {
            pool.release(portions);
            portions = 0;
        }

        @Override
        public void close() {
            leavePool();
            if (large) {
                large = false;
                largeShare.release();
            }
        }
    }

    public Claim claim() {
        return new Claim();
    }
}
