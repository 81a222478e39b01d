package io.datatransform.core.io;

import io.datatransform.core.record.FatalDataException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The records of one content, in any format. */
public interface Source extends AutoCloseable {
    /**
     * @return null at the end
     * @throws FatalDataException if the content is damaged beyond one record, or passes a limit
     */
    @Nullable
    Item next();

    /** Whether it tells how its records are wrapped, as only JSON does. */
    default boolean hasFrames() {
        return false;
    }

    /** Whether its values may carry types. */
    default boolean hasTypes() {
        return false;
    }

    /** What it has found out about the content, such as a separator, in items for a report. It may be closed by then. */
    default List<String> layout() {
        return List.of();
    }

    @Override
    default void close() {}

    /** How content is read. Concurrent runs share it. */
    interface Factory {
        Source open(Content content, RunContext run);

        /** Typed text has no character set. These are the bytes that this factory reads as that text. */
        default byte[] bytesOf(String typed) {
            return typed.getBytes(StandardCharsets.UTF_8);
        }
    }
}
