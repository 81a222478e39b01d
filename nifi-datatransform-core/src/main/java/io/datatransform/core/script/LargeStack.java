package io.datatransform.core.script;

import io.datatransform.core.record.Limits;
import io.datatransform.core.script.value.Meter;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.function.Supplier;

/**
 * Runs a script again on a thread with a large stack, after it has filled that of its own. A run changes nothing outside
 * itself, so that is safe, and the limit on calls is then the same on every server.
 */
final class LargeStack {
    private static final long BYTES = 16L * Limits.MEGABYTE;

    private LargeStack() {}

    static <T> T run(Supplier<T> work) {
        FutureTask<T> task = new FutureTask<>(work::get);
        new Thread(null, task, "deep script", BYTES).start();
        try {
            return task.get();
        } catch (InterruptedException e) {
            task.cancel(true);
            Thread.currentThread().interrupt();
            throw new CancellationException("The script was stopped, since its task was terminated.");
        } catch (ExecutionException e) {
            if (e.getCause() instanceof StackOverflowError) {
                throw Meter.callsTooDeep();
            }
            throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e.getCause());
        }
    }
}
