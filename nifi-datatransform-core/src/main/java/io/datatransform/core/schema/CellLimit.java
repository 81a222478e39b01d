package io.datatransform.core.schema;

import io.datatransform.core.record.JsonArray;
import io.datatransform.core.record.JsonObject;
import io.datatransform.core.record.Limits;
import io.datatransform.core.record.Location;
import io.datatransform.core.record.Value;
import io.datatransform.core.record.Values;

/**
 * Bounds the cells of one row, which a writer holds all at once. Each element of an array has a cell in every column of
 * the array, null or not, so a small record can have billions.
 */
public final class CellLimit {
    private static final int CELLS_PER_VALUE = 16;

    private final Limits limits;

    public CellLimit(Limits limits) {
        this.limits = limits;
    }

    /** Whether the record could pass the limit if its arrays had this many columns. */
    public boolean mayBeExceeded(int columns, Value record) {
        return Values.count(record) * columns > max();
    }

    public void check(Struct columns, Value record) {
        if (mayBeExceeded(columns.leaves(), record)) {
            addElements(columns.leaves(), columns, record, Location.ROOT);
        }
    }

    private long max() {
        return (long) limits.maxValues() * CELLS_PER_VALUE;
    }

    /** @param before includes one cell for each column of the shape, which is what a first element takes */
    private long addElements(long before, InferredType shape, Value value, Location at) {
        long cells = before;
        if (shape instanceof Struct struct && value instanceof JsonObject object) {
            for (int i = 0; i < object.size(); i++) {
                InferredType member = struct.get(object.key(i));
                if (member != null) {
                    cells = addElements(cells, member, object.value(i), at.member(object.key(i)));
                }
            }
        } else if (shape instanceof InferredType.ListOf list && value instanceof JsonArray array) {
            cells = addRepeats(cells, list, array.size(), at);
            for (int i = 0; i < array.size(); i++) {
                cells = addElements(cells, list.element(), array.get(i), at.element(i));
            }
        } else if (shape instanceof InferredType.MapOf map && value instanceof JsonObject object) {
            cells = addRepeats(cells, map, object.size(), at);
            for (int i = 0; i < object.size(); i++) {
                cells = addElements(cells, map.value(), object.value(i), at.member(object.key(i)));
            }
        }
        return cells;
    }

    private long addRepeats(long before, InferredType container, int size, Location at) {
        long cells = before + Math.max(size - 1L, 0) * container.leaves();
        if (cells > max()) {
            throw limits.exceeded("Each element of an array takes a cell for every field that any element has,"
                            + " and so the row would have more than " + max() + " cells")
                    .at(at);
        }
        return cells;
    }
}
