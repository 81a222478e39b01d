package io.datatransform.core.jdbc;

import io.datatransform.core.record.Value;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Where rows go, in batches. */
public interface Delivery {
    /** @return whether the batch is now full */
    boolean add(Value row);

    /**
     * Sends the batch, if it has rows, and after that saves the state.
     *
     * @param state null if there is none to save
     */
    void send(@Nullable Map<String, String> state);

    /**
     * Waits until there is room for another batch.
     *
     * @param resumable whether the next run could go on from here, so that a long wait is not needed
     * @return false if the reading should end
     */
    boolean awaitRoom(boolean resumable);

    void warn(String message);
}
