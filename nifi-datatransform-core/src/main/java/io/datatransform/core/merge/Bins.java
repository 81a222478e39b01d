package io.datatransform.core.merge;

import static java.util.Objects.requireNonNull;

import io.datatransform.core.record.Setting;
import java.time.Duration;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Parts that wait for others. Not safe for several threads. Times are in nanoseconds, from any origin. */
public abstract class Bins<T, A extends Arrival<T>, B> {
    private final long maxAge;
    private final int maxHeld;

    /** The oldest comes first. */
    private final Map<Object, Open<B>> open = new LinkedHashMap<>();

    private int held;

    private record Open<B>(B bin, long since) {}

    Bins(Duration maxAge, int maxHeld) {
        this.maxAge = maxAge.toNanos();
        this.maxHeld = maxHeld;
    }

    /** Puts the part in its bin, or in a group that leaves. */
    abstract void place(A arrival, long now, Consumer<Group<T>> leaving);

    /** What becomes of a bin that has to leave before it is full, for the reason given. */
    abstract Group<T> early(B bin, String when, String property);

    /** Whether it waits for nothing, although {@link #place} has left it open. */
    boolean isSpoiled(B bin) {
        return false;
    }

    public final void add(A arrival, long now, Consumer<Group<T>> leaving) {
        Consumer<Group<T>> counted = counting(leaving);
        held++;
        place(arrival, now, counted);
        // Waiting for room could last for ever, since what would complete a bin may be behind the part that waits.
        while (held > maxHeld) {
            Object oldest = open.keySet().iterator().next();
            counted.accept(early(
                    close(oldest), "when more than " + maxHeld + " parts were waiting", Setting.MAX_HELD.toString()));
        }
    }

    public final void expire(long now, Consumer<Group<T>> leaving) {
        Consumer<Group<T>> counted = counting(leaving);
        for (Iterator<Open<B>> each = open.values().iterator(); each.hasNext(); ) {
            Open<B> next = each.next();
            if (now - next.since() >= maxAge || isSpoiled(next.bin())) {
                each.remove();
                counted.accept(early(next.bin(), "at " + Setting.MAX_BIN_AGE, Setting.MAX_BIN_AGE.toString()));
            }
        }
    }

    public final boolean isEmpty() {
        return held == 0;
    }

    public final void clear() {
        open.clear();
        held = 0;
    }

    final B binFor(Object key, long now, Supplier<B> empty) {
        return open.computeIfAbsent(key, absent -> new Open<>(empty.get(), now)).bin();
    }

    final B close(Object key) {
        return requireNonNull(open.remove(key)).bin();
    }

    private Consumer<Group<T>> counting(Consumer<Group<T>> leaving) {
        return group -> {
            held -= group.parts().size();
            leaving.accept(group);
        };
    }
}
