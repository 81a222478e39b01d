package io.datatransform.core.io;

import java.io.OutputStream;
import java.util.Map;

/** One file that is being made. */
public interface Output {
    /** Called once. */
    OutputStream open();

    /** Each open stream may hold a file, so call this as soon as the content is complete. */
    void close();

    /** May follow {@link #close}. A map from {@link Map#copyOf} can be shared by many outputs without a copy. */
    void putAttributes(Map<String, String> attributes);

    void discard();
}
