package io.datatransform.core.io;

import io.datatransform.core.record.DataException;
import io.datatransform.core.record.FatalDataException;

/** What a stage or a step remembers from record to record. */
public interface RunState {
    /** All results of the current record have been written. */
    default void recordDone() {}

    default void recordRejected(DataException error) {}

    /**
     * Follows the last record.
     *
     * @throws FatalDataException if the content as a whole is not what was expected
     */
    default void finish() {}

    /** Gives back what it holds, however the run has ended. */
    default void close() {}
}
