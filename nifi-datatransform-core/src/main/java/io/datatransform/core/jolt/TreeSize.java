package io.datatransform.core.jolt;

import io.datatransform.core.record.DataException;
import io.datatransform.core.record.ErrorKind;
import io.datatransform.core.record.Excerpts;
import io.datatransform.core.record.FatalDataException;
import io.datatransform.core.record.JsonArray;
import io.datatransform.core.record.JsonObject;
import io.datatransform.core.record.Limits;
import io.datatransform.core.record.Value;
import io.datatransform.core.record.Values;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Holds what an operation has made to the limits. A shift puts one value in many places without
 * copying it, so a tree that costs little may be vast once it is sorted or written. Its maps take more
 * memory than a record's objects, so a key counts as a value too, and a container as several.
 */
final class TreeSize {
    static final int CONTAINER = 3;

    private final Limits limits;
    private long values;
    private long characters;

    private TreeSize(Limits limits) {
        this.limits = limits;
    }

    /** @return how many characters its strings, keys and longer numbers have */
    static long check(@Nullable Object tree, Limits limits) {
        TreeSize extent = new TreeSize(limits);
        extent.add(tree, 0);
        limits.checkGrowth(extent.characters);
        return extent.characters;
    }

    /** About what it would take in memory if it shared nothing. */
    static long bytes(@Nullable Object tree, long bytesPerValue, Limits limits) {
        TreeSize extent = new TreeSize(limits);
        extent.add(tree, 0);
        return extent.characters + extent.values * bytesPerValue;
    }

    /** Most records would be within the limit even if each value were a container with a key, and need no walk. */
    static void checkBeforeConverting(Value record, Limits limits) {
        if (Values.count(record) * (CONTAINER + 1) > limits.maxValues()) {
            checkCount(of(record), limits);
        }
    }

    static long of(Value value) {
        long count = value instanceof JsonObject || value instanceof JsonArray ? CONTAINER : 1;
        if (value instanceof JsonObject object) {
            for (int i = 0; i < object.size(); i++) {
                count += 1 + of(object.value(i));
            }
        } else if (value instanceof JsonArray array) {
            for (int i = 0; i < array.size(); i++) {
                count += of(array.get(i));
            }
        }
        return count;
    }

    static void checkCount(long count, Limits limits) {
        if (count > limits.maxValues()) {
            throw limits.exceeded("Jolt would hold more than " + limits.maxValues()
                    + " values, with each key counted as one and each object or array as " + CONTAINER);
        }
    }

    /** For an index that stands in a spec. Other text passes. */
    static void checkIndex(String index, Limits limits) {
        if (index.matches("[0-9]+") && Double.parseDouble(index) > limits.maxValues()) {
            throw new DataException(
                    ErrorKind.LIMIT,
                    "The index " + Excerpts.quoted(index) + " would make Jolt fill an array with more than "
                            + limits.maxValues() + " nulls, which is the limit. Use the number as a key of an object.");
        }
    }

    static FatalDataException tooDeep() {
        return new FatalDataException(
                ErrorKind.LIMIT,
                "The Jolt spec nests its result more than " + Limits.MAX_DEPTH
                        + " levels deep, which is the limit. Give its targets fewer levels.");
    }

    private void add(@Nullable Object tree, int depth) {
        checkCount(++values, limits);
        if (tree instanceof Misfit misfit) {
            throw misfit;
        }
        if (tree instanceof String text) {
            characters += text.length();
        } else if (tree instanceof WrittenNumber number) {
            characters += number.toString().length();
        } else if (tree instanceof Map<?, ?> map) {
            map.keySet().forEach(key -> characters += key.toString().length());
            values += map.size();
            addAll(map.values(), depth + 1);
        } else if (tree instanceof List<?> elements) {
            addAll(elements, depth + 1);
        }
    }

    private void addAll(Collection<?> children, int depth) {
        if (depth > Limits.MAX_DEPTH) {
            throw tooDeep();
        }
        values += CONTAINER - 1;
        for (Object child : children) {
            add(child, depth);
        }
    }
}
