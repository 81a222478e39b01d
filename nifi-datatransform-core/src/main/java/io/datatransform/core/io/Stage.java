package io.datatransform.core.io;

import io.datatransform.core.record.DataException;

/** Makes any number of results of each record of one run. */
public interface Stage {
    /** @throws DataException to make the record an error */
    void apply(InputRecord record, Emitter out);

    /** Whether it must see all records in {@link #firstPass} before it can give a result. */
    default boolean needsFirstPass() {
        return false;
    }

    default void firstPass(InputRecord record) {}

    /** The work that is done to records. Concurrent runs share it, so what a run remembers is in the stage. */
    interface Factory {
        Factory UNCHANGED = run -> (record, out) -> out.emit(record.value());

        Stage start(RunContext run);
    }
}
