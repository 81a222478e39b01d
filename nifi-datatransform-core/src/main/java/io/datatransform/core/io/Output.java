package io.datatransform.core.io;

import java.io.OutputStream;
import java.util.Map;

/** One file that is being made. */
public interface Output {
    /** Only the content is kept, and the stream is left open. */
    static Output into(OutputStream stream) {
        return new Output() {
            @Override
            public OutputStream open() {
                return stream;
            }

            @Override
            public void close() {}

            @Override
            public void putAttribute(String name, String value) {}

            @Override
            public void discard() {}
        };
    }

    /** Called once. */
    OutputStream open();

    /** Each open stream may hold a file, so call this as soon as the content is complete. */
    void close();

    /** May follow {@link #close}. */
    void putAttribute(String name, String value);

    default void putAttributes(Map<String, String> attributes) {
        attributes.forEach(this::putAttribute);
    }

    void discard();
}
