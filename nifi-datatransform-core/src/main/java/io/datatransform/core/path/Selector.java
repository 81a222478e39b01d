package io.datatransform.core.path;

import io.datatransform.core.record.DataException;
import io.datatransform.core.record.JsonArray;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.record.Location;
import io.datatransform.core.record.Value;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** One of the parts that commas separate in brackets. */
sealed interface Selector {
    /** @param size of the array that holds the child, which may be {@link Selection#UNKNOWN_SIZE} */
    boolean selects(Match child, long position, long size, Evaluation evaluation);

    /** Visits the children that it selects, in its own order. */
    void forEachChild(Value parent, Location at, Evaluation evaluation, BiConsumer<Value, Location> visitor);

    /** A name, an index or {@code *} in a union. */
    record Plain(Segment segment) implements Selector {
        @Override
        public boolean selects(Match child, long position, long size, Evaluation evaluation) {
            JsonString key = child.at().key();
            return key == null ? segment.selects(position, size) : segment.selects(key);
        }

        @Override
        public void forEachChild(
                Value parent, Location at, Evaluation evaluation, BiConsumer<Value, Location> visitor) {
            segment.forEachChild(parent, at, visitor);
        }
    }

    record Slice(@Nullable Long start, @Nullable Long end, long step) implements Selector {
        /** Whether it can be followed without knowing where the array ends. */
        boolean goesForward() {
            return step >= 0 && (start == null || start >= 0) && (end == null || end >= 0);
        }

        @Override
        public boolean selects(Match child, long position, long size, Evaluation evaluation) {
            return child.at().key() == null && selects(position, size);
        }

        boolean selects(long position, long size) {
            if (size == Selection.UNKNOWN_SIZE) {
                return !goesForward() || selects(position, Long.MAX_VALUE);
            }
            long first = first(size);
            long stop = stop(size);
            boolean within = step > 0 ? first <= position && position < stop : stop < position && position <= first;
            return step != 0 && within && (position - first) % step == 0;
        }

        @Override
        public void forEachChild(
                Value parent, Location at, Evaluation evaluation, BiConsumer<Value, Location> visitor) {
            if (parent instanceof JsonArray array && step != 0) {
                long stop = stop(array.size());
                for (long i = first(array.size()); step > 0 ? i < stop : i > stop; i += step) {
                    visitor.accept(array.get((int) i), at.element(i));
                }
            }
        }

        private long first(long size) {
            return start != null ? bounded(start, size) : step > 0 ? 0 : size - 1;
        }

        private long stop(long size) {
            return end != null ? bounded(end, size) : step > 0 ? size : -1;
        }

        private long bounded(long index, long size) {
            long lowest = step > 0 ? 0 : -1;
            return Math.max(lowest, Math.min(index < 0 ? size + index : index, size + lowest));
        }
    }

    /** @param readsRoot whether {@code $} occurs in it */
    record Filter(Test test, boolean readsRoot) implements Selector {
        @Override
        public boolean selects(Match child, long position, long size, Evaluation evaluation) {
            try {
                evaluation.spend(1);
                return test.holds(child, evaluation);
            } catch (DataException e) {
                throw e.at(child.at());
            }
        }

        @Override
        public void forEachChild(
                Value parent, Location at, Evaluation evaluation, BiConsumer<Value, Location> visitor) {
            Segment.ALL.forEachChild(parent, at, (child, place) -> {
                if (selects(new Match(child, place), 0, 0, evaluation)) {
                    visitor.accept(child, place);
                }
            });
        }
    }
}
