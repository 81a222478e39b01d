package io.datatransform.core.io;

import io.datatransform.core.record.Value;

/** Takes the results of one record. */
public interface Emitter {
    void emit(Route route, Value result);

    default void emit(Value result) {
        emit(Route.MAIN, result);
    }

    /** Whether results wait in memory until the record is done, since an error would reject the record alone. */
    boolean holdsResults();

    /** For a stage that has made sure of the record, and has more results than memory holds. A later error fails the content. */
    void stopHolding();
}
