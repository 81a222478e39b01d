package io.datatransform.core.steps.explode;

import io.datatransform.core.io.AttributeNames;
import io.datatransform.core.io.Emitter;
import io.datatransform.core.io.InputRecord;
import io.datatransform.core.io.RunContext;
import io.datatransform.core.io.RunState;
import io.datatransform.core.io.Stage;
import io.datatransform.core.path.Path;
import io.datatransform.core.record.JsonArray;
import io.datatransform.core.record.Value;
import java.util.List;
import java.util.function.Consumer;

/** Explodes records of any size: their rows are never held. */
public final class ExplodeStage implements Stage, RunState {
    private final Explode explode;
    private final boolean ofTopLevelArray;
    private final List<Path> paths;
    private final RunContext run;
    private final ArraySearch search;
    private long rows;
    private long recordsWithoutRows;

    /**
     * @param ofTopLevelArray whether the path is {@code $[*]} or {@code $.*}, which mean the elements of a top-level array
     * @param paths the array's and those of the parent fields
     */
    public ExplodeStage(Explode explode, boolean ofTopLevelArray, List<Path> paths, RunContext run) {
        this.explode = explode;
        this.ofTopLevelArray = ofTopLevelArray;
        this.paths = paths;
        this.run = run;
        this.search = run.state(explode, context -> new ArraySearch(explode.arrayPath()));
        run.state(this, context -> this);
    }

    @Override
    public void apply(InputRecord input, Emitter out) {
        Value record = input.value();
        boolean whole = explode.arrayPath().isRoot() && !(ofTopLevelArray && record instanceof JsonArray);
        if (whole || (ofTopLevelArray && input.inArray())) {
            out.emit(explode.rowOfRecord(record, input.number() - 1));
            return;
        }
        run.unmatchedPaths().look(paths, record);
        if (out.holdsResults()) {
            // Rows repeat their parent fields, so holding them could take far more memory than the record does.
            forEachRow(input, row -> {});
            out.stopHolding();
        }
        boolean found = forEachRow(input, out::emit);
        search.note(record, found || rows > 0);
        recordsWithoutRows += rows == 0 ? 1 : 0;
    }

    @Override
    public void finish() {
        run.count(AttributeNames.EMPTY_COUNT, recordsWithoutRows);
    }

    private boolean forEachRow(InputRecord input, Consumer<Value> visitor) {
        rows = 0;
        boolean found = explode.forEachRow(input.value(), input.elements(), row -> {
            rows++;
            visitor.accept(row);
        });
        if (!found && rows == 0 && !explode.dropsRecords()) {
            throw explode.lacksArray(input.value());
        }
        return found;
    }
}
