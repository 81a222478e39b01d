package io.datatransform.core.script.tree;

import io.datatransform.core.script.value.Workspace;
import org.jspecify.annotations.Nullable;

/** The variables of one call. */
final class Frame {
    final Execution execution;
    final @Nullable Object[] slots;

    @Nullable
    Object result;

    Frame(Execution execution, @Nullable Object[] slots) {
        this.execution = execution;
        this.slots = slots;
    }

    Workspace space() {
        return execution.space();
    }
}
