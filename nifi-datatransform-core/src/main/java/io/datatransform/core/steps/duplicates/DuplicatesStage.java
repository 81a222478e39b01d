package io.datatransform.core.steps.duplicates;

import io.datatransform.core.io.Emitter;
import io.datatransform.core.io.InputRecord;
import io.datatransform.core.io.Route;
import io.datatransform.core.io.RunContext;
import io.datatransform.core.io.Stage;
import io.datatransform.core.path.Path;
import io.datatransform.core.path.UnmatchedPaths;
import java.util.List;

/** Keeps the first or the last of equal records, and sends the others to a route of their own. */
public final class DuplicatesStage implements Stage {
    public static final Route DUPLICATE = new Route("duplicate");

    private final Keep keep;
    private final List<Path> paths;
    private final UnmatchedPaths unmatched;
    private final SeenRecords seen;

    public DuplicatesStage(RecordKey key, Keep keep, RunContext run) {
        this.keep = keep;
        this.paths = key.allPaths();
        this.unmatched = run.unmatchedPaths();
        this.seen = run.state(key, context -> new SeenRecords(key, keep, context));
    }

    @Override
    public boolean needsFirstPass() {
        return keep == Keep.LAST;
    }

    @Override
    public void firstPass(InputRecord record) {
        seen.note(record);
    }

    @Override
    public void apply(InputRecord record, Emitter out) {
        unmatched.look(paths, record.value());
        boolean kept = keep == Keep.FIRST ? seen.isFirst(record.value()) : seen.isLast(record);
        out.emit(kept ? Route.MAIN : DUPLICATE, record.value());
    }
}
