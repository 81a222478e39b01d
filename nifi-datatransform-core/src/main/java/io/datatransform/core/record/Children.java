package io.datatransform.core.record;

import java.util.Arrays;
import java.util.function.IntFunction;

/** What objects and arrays do alike with their children. They are copied on write. */
final class Children {
    private Children() {}

    static <T extends Value> T[] with(T[] children, int index, T child) {
        if (child == children[index]) {
            return children;
        }
        T[] changed = children.clone();
        changed[index] = child;
        return changed;
    }

    /** How many values the first children are, with all that are inside them. */
    static long count(Value[] children, int size) {
        long count = 0;
        for (int i = 0; i < size; i++) {
            count += Values.count(children[i]);
        }
        return count;
    }

    static Value[] map(Value[] children, int count, IntFunction<Value> childAt) {
        Value[] mapped = children;
        for (int i = 0; i < count; i++) {
            Value child = childAt.apply(i);
            if (child != children[i]) {
                mapped = mapped == children ? Arrays.copyOf(children, count) : mapped;
                mapped[i] = child;
            }
        }
        return mapped;
    }
}
