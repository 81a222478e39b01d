package io.datatransform.core.jolt;

import io.datatransform.core.record.DataException;
import io.datatransform.core.record.ErrorKind;
import io.datatransform.core.record.Excerpts;
import io.datatransform.core.record.Limits;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What one shift has written. It follows Jolt's rules, but fails where Jolt would drop the value. A container of the
 * input is copied before it is written into, since other targets may have it too.
 */
final class ShiftOutput {
    private final Limits limits;
    private @Nullable Object root;
    private long nulls;
    private long added;

    /**
     * Stands for null. Another entry of the spec may fill its place, but if the same one writes there again, it collects
     * the elements of an array, and they must keep their positions.
     */
    record WrittenNull(ShiftTarget by) {}

    ShiftOutput(Limits limits) {
        this.limits = limits;
    }

    @Nullable
    Object root() {
        return root instanceof WrittenNull ? null : root;
    }

    /** @param path as {@link ShiftTarget#path} gives it */
    void write(ShiftTarget target, Object[] path, @Nullable Object value) {
        TreeSize.checkCount(++added, limits);
        root = written(root, target, path, 0, value);
    }

    /** @return what is to stand in the place of {@code held} */
    private @Nullable Object written(
            @Nullable Object held, ShiftTarget target, Object[] path, int depth, @Nullable Object value) {
        Object old = held instanceof WrittenNull ? null : held;
        if (depth == path.length) {
            if (old != null || (held instanceof WrittenNull earlier && earlier.by() == target)) {
                return collected(old, value);
            }
            return value == null ? new WrittenNull(target) : value;
        }
        if (path[depth] instanceof String key && (old == null || old instanceof Map)) {
            Map<Object, @Nullable Object> map = ownMap(old);
            map.put(key, written(map.get(key), target, path, depth + 1, value));
            return map;
        }
        if (path[depth] instanceof Integer wanted && (old == null || old instanceof List)) {
            List<@Nullable Object> list = ownList(old);
            int index = wanted == ShiftTarget.APPEND ? list.size() : wanted;
            fill(list, index, target);
            list.set(index, written(list.get(index), target, path, depth + 1, value));
            return list;
        }
        if (value == null) {
            return old;
        }
        throw new DataException(
                ErrorKind.BAD_VALUE,
                "The shift cannot write to " + Excerpts.quoted(target.text()) + ": it needs "
                        + (path[depth] instanceof String ? "an object" : "an array")
                        + " on the way, and has already put "
                        + Trees.kindOf(old) + " there. Give one of the two values another target.");
    }

    /** Values that share a target make an array. */
    private Object collected(@Nullable Object old, @Nullable Object value) {
        List<@Nullable Object> list = ownList(old instanceof List ? old : Collections.singletonList(old));
        list.add(value);
        return list;
    }

    private void fill(List<@Nullable Object> list, int index, ShiftTarget target) {
        nulls += Math.max(index - list.size(), 0);
        if (nulls > limits.maxValues()) {
            throw new DataException(
                    ErrorKind.LIMIT,
                    "The index " + index + " in " + Excerpts.quoted(target.text())
                            + " would make Jolt fill arrays with more than " + limits.maxValues()
                            + " nulls, which is the limit. Write [] to append, or use the number as a key.");
        }
        if (index >= list.size()) {
            list.addAll(Collections.nCopies(index - list.size() + 1, null));
        }
    }

    private OwnMap ownMap(@Nullable Object old) {
        if (old instanceof OwnMap own) {
            return own;
        }
        OwnMap copy = new OwnMap();
        if (old instanceof Map<?, ?> map) {
            copy.putAll(map);
        }
        TreeSize.checkCount(added += TreeSize.CONTAINER + copy.size(), limits);
        return copy;
    }

    private OwnList ownList(@Nullable Object old) {
        if (old instanceof OwnList own) {
            return own;
        }
        OwnList copy = new OwnList();
        if (old instanceof List<?> list) {
            copy.addAll(list);
        }
        TreeSize.checkCount(added += TreeSize.CONTAINER + copy.size(), limits);
        return copy;
    }

    /** The class tells what this shift has made. None is in its input, as a chain copies the result of each shift. */
    private static final class OwnMap extends LinkedHashMap<Object, @Nullable Object> {
        private static final long serialVersionUID = 1;
    }

    private static final class OwnList extends ArrayList<@Nullable Object> {
        private static final long serialVersionUID = 1;
    }
}
