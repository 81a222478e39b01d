package io.datatransform.core.io;

import io.datatransform.core.record.Excerpts;
import io.datatransform.core.record.Value;
import org.jspecify.annotations.Nullable;

/** The start of the first record that gave a result, and of that result. */
public final class Preview {
    private final int length;
    private @Nullable String before;
    private @Nullable String after;

    Preview(int length) {
        this.length = length;
    }

    void offer(Value record, Value result) {
        if (length > 0 && after == null) {
            before = Excerpts.first(record.toString(), length);
            after = Excerpts.first(result.toString(), length);
        }
    }

    void reportTo(RunContext run) {
        if (before != null && after != null) {
            run.putAttribute(AttributeNames.PREVIEW_BEFORE, before);
            run.putAttribute(AttributeNames.PREVIEW_AFTER, after);
        }
    }
}
