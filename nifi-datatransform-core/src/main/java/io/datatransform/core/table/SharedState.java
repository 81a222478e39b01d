package io.datatransform.core.table;

import java.util.Map;

/** State that tasks and cluster nodes share. */
public interface SharedState {
    Map<String, String> read();

    /** @return false if it is no longer what was read */
    boolean replace(Map<String, String> read, Map<String, String> changed);
}
