package io.datatransform.core.io;

import io.datatransform.core.record.DataException;
import io.datatransform.core.record.Value;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Writes the records of one route, in any format. It ends with either {@link #finish} or {@link #abort}. */
public interface Sink {
    /** @throws DataException before it has written any of the record, if it cannot take it */
    void write(Value record);

    /** @throws DataException if {@link #write} would throw for one of these, written in turn */
    default void check(List<Value> records) {}

    default void frame(Item.Frame frame) {}

    /** Whether its outputs hold values as they are, so that the attribute column.types is true of them. */
    default boolean passesTypesOn() {
        return true;
    }

    /**
     * Completes its outputs.
     *
     * @param attributes what is true of its records, for an output that holds them as they are
     * @throws Flow.StartOver if the records have to be read again
     */
    void finish(Map<String, String> attributes);

    /** Discards its outputs, finished ones too. */
    void abort();

    /** For a run whose records are only looked at. */
    static Sink calling(Consumer<Value> taker) {
        return new Sink() {
            @Override
            public void write(Value record) {
                taker.accept(record);
            }

            @Override
            public void finish(Map<String, String> attributes) {}

            @Override
            public void abort() {}
        };
    }

    /** How records are written. Concurrent runs share it. */
    interface Factory {
        /** @param inArray whether the route's first record stems from a top-level array */
        Sink open(Route route, boolean inArray, RunContext run);
    }
}
