package io.datatransform.core.script.library;

import io.datatransform.core.script.value.Lambda;
import java.util.Comparator;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Java's {@code TreeMap} and {@code TreeSet}, with what is put into them counted. */
final class SortedCollections {
    private SortedCollections() {}

    static Object newMap(Arguments a) {
        Map<Object, Object> map = new TreeMap<>(order(a)) {
            private static final long serialVersionUID = 1;

            @Override
            public @Nullable Object put(@Nullable Object key, @Nullable Object value) {
                a.space().hold(key);
                a.space().hold(value);
                return super.put(key, value);
            }
        };
        if (hasContent(a)) {
            a.map(0).forEach(map::put);
        }
        return map;
    }

    static Object newSet(Arguments a) {
        Set<Object> set = new TreeSet<>(order(a)) {
            private static final long serialVersionUID = 1;

            @Override
            public boolean add(@Nullable Object value) {
                a.space().hold(value);
                return super.add(value);
            }
        };
        if (hasContent(a)) {
            a.collection(0).forEach(set::add);
        }
        return set;
    }

    private static boolean hasContent(Arguments a) {
        return a.has(0) && !(a.value(0) instanceof Lambda);
    }

    private static Comparator<Object> order(Arguments a) {
        return hasContent(a) ? a::compare : a.comparator(0);
    }
}
