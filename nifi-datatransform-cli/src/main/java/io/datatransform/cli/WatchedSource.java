package io.datatransform.cli;

import io.datatransform.core.io.Item;
import io.datatransform.core.io.Source;
import org.jspecify.annotations.Nullable;

/** Passes on the first records of a source, and says when one passes and when they end. */
final class WatchedSource implements Source {
    private final Source source;
    private final Runnable onRecord;
    private final Runnable onEnd;
    private long left;

    /** @param onEnd does not run if the source has more than the most */
    WatchedSource(Source source, long most, Runnable onRecord, Runnable onEnd) {
        this.source = source;
        this.left = most;
        this.onRecord = onRecord;
        this.onEnd = onEnd;
    }

    @Override
    public @Nullable Item next() {
        Item item = source.next();
        if (item == null) {
            onEnd.run();
        } else if (!(item instanceof Item.Frame)) {
            if (left-- == 0) {
                return null;
            }
            onRecord.run();
        }
        return item;
    }

    @Override
    public boolean hasFrames() {
        return source.hasFrames();
    }

    @Override
    public boolean hasTypes() {
        return source.hasTypes();
    }

    @Override
    public void close() {
        source.close();
    }
}
