package io.datatransform.core.jolt;

import java.util.concurrent.CancellationException;

/** Lets Terminate, which interrupts the thread, stop long work. */
final class Interruption {
    private Interruption() {}

    /** It is no fault of the data, so no handler takes it and the FlowFile stays in its queue. */
    static void check() {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException("The Jolt spec was stopped, since its task was terminated.");
        }
    }
}
