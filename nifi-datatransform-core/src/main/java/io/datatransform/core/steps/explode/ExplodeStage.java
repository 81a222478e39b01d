package io.datatransform.core.steps.explode;

import io.datatransform.core.io.AttributeNames;
import io.datatransform.core.io.Emitter;
import io.datatransform.core.io.InputRecord;
import io.datatransform.core.io.RunContext;
import io.datatransform.core.io.RunState;
import io.datatransform.core.io.Stage;
import io.datatransform.core.path.Path;
import io.datatransform.core.record.ArrayElements;
import io.datatransform.core.record.JsonArray;
import io.datatransform.core.record.Value;
import java.util.List;
import java.util.function.Consumer;

/** Explodes records of any size: their rows are never held. */
public final class ExplodeStage implements Stage, RunState {
    private final Explode explode;
    private final boolean ofTopLevelArray;
    private final List<Path> paths;
    private final List<Path> pathsInElement;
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
        this.pathsInElement = paths.stream()
                .map(path -> !path.isRoot() && path.segments().get(0).elementSelectors() != null ? path.after(1) : path)
                .toList();
        this.run = run;
        this.search = run.state(explode, context -> new ArraySearch(explode.arrayPath()));
        run.state(this, context -> this);
    }

    @Override
    public void apply(InputRecord input, Emitter out) {
        Value record = input.value();
        boolean selected = isSelectedAsAnElement(input);
        if (selected && input.elements() != ArrayElements.IN_MEMORY) {
            throw explode.needsWholeRecord(explode.arrayPath());
        }
        if (selected && !explode.takesRecord(record, input.number() - 1)) {
            recordsWithoutRows++;
            return;
        }
        boolean whole = explode.arrayPath().isRoot()
                && (explode.selectsRecords() ? selected : !(ofTopLevelArray && record instanceof JsonArray));
        if (whole || (ofTopLevelArray && input.inArray())) {
            out.emit(explode.rowOfRecord(record, input.number() - 1));
            return;
        }
        run.unmatchedPaths().look(selected ? pathsInElement : paths, record);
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

    /** A path that starts with a filter or a slice is about the top-level array, as it is in SplitJson. */
    private boolean isSelectedAsAnElement(InputRecord input) {
        return explode.selectsRecords() && (input.inArray() || !(input.value() instanceof JsonArray));
    }

    private boolean forEachRow(InputRecord input, Consumer<Value> visitor) {
        rows = 0;
        Consumer<Value> counted = row -> {
            rows++;
            visitor.accept(row);
        };
        boolean found = isSelectedAsAnElement(input)
                ? explode.forEachRowOfTaken(input.value(), counted)
                : explode.forEachRow(input.value(), input.elements(), counted);
        if (!found && rows == 0 && !explode.dropsRecords()) {
            throw explode.lacksArray(input.value());
        }
        return found;
    }
}
