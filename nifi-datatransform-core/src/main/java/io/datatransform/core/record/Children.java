package io.datatransform.core.record;

import java.util.Arrays;
import java.util.function.IntFunction;

/** Copy on write for the children of objects and arrays. */
final class Children {
    private Children() {}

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
