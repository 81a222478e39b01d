package io.datatransform.core.script.value;

import java.util.AbstractCollection;
import java.util.AbstractSet;
import java.util.ConcurrentModificationException;
import java.util.Iterator;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The keys, the values or the entries of a map. Removing one removes its member from the map. */
final class MapPart<T> extends AbstractCollection<T> {
    private final ScriptMap map;
    private final IntFunction<T> partAt;

    MapPart(ScriptMap map, IntFunction<T> partAt) {
        this.map = map;
        this.partAt = partAt;
    }

    @Override
    public int size() {
        return map.size();
    }

    /** What is removed does not depend on the order, so a clean-up need not read and hash the keys. */
    @Override
    public boolean removeIf(Predicate<? super T> test) {
        int before = map.size();
        map.space.step(map.slots());
        for (int slot = 0; slot < map.slots(); slot++) {
            int expected = map.modifications();
            boolean remove = map.isLive(slot) && test.test(partAt.apply(slot));
            if (map.modifications() != expected) {
                throw new ConcurrentModificationException();
            }
            if (remove) {
                map.removeAt(slot);
            }
        }
        return map.size() < before;
    }

    @Override
    public Iterator<T> iterator() {
        int[] order = map.loopOrder();
        return new Iterator<>() {
            private int expected = map.modifications();
            private int next;

            @Override
            public boolean hasNext() {
                return next < order.length;
            }

            @Override
            public T next() {
                checkUnchanged();
                if (!hasNext()) {
                    throw new NoSuchElementException();
                }
                return partAt.apply(order[next++]);
            }

            @Override
            public void remove() {
                checkUnchanged();
                if (next == 0 || !map.isLive(order[next - 1])) {
                    throw new IllegalStateException("Call next() before each remove().");
                }
                map.removeAt(order[next - 1]);
                expected = map.modifications();
            }

            private void checkUnchanged() {
                if (map.modifications() != expected) {
                    throw new ConcurrentModificationException();
                }
            }
        };
    }

    static class AsSet<T> extends AbstractSet<T> {
        private final MapPart<T> part;

        AsSet(MapPart<T> part) {
            this.part = part;
        }

        @Override
        public int size() {
            return part.size();
        }

        @Override
        public Iterator<T> iterator() {
            return part.iterator();
        }

        @Override
        public boolean removeIf(Predicate<? super T> test) {
            return part.removeIf(test);
        }
    }

    static class Keys extends AsSet<Object> {
        final ScriptMap map;

        Keys(ScriptMap map) {
            super(new MapPart<>(map, map::keyAt));
            this.map = map;
        }

        @Override
        public boolean contains(@Nullable Object key) {
            return map.containsKey(key);
        }

        @Override
        public boolean remove(@Nullable Object key) {
            int before = map.size();
            map.remove(key);
            return map.size() < before;
        }
    }

    static final class Member implements Map.Entry<Object, Object> {
        private final ScriptMap map;
        private final int slot;

        /** An entry keeps its value after its member is removed. */
        private @Nullable Object value;

        Member(ScriptMap map, int slot) {
            this.map = map;
            this.slot = slot;
            this.value = map.valueAt(slot);
        }

        @Override
        public @Nullable Object getKey() {
            return map.keyAt(slot);
        }

        @Override
        public @Nullable Object getValue() {
            if (map.isLive(slot) && !map.isUntouched(slot)) {
                value = map.valueAt(slot);
            }
            return value;
        }

        @Override
        public @Nullable Object setValue(@Nullable Object changed) {
            Object old = getValue();
            map.setAt(slot, changed);
            value = changed;
            return old;
        }
    }
}
