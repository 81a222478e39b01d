package io.datatransform.core.merge;

import io.datatransform.core.record.Excerpts;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;

/** Collects the fragments of each set. */
public final class FragmentBins<T> extends Bins<T, Arrival.Fragment<T>, FragmentSet<T>> {
    public FragmentBins(Duration maxAge, int maxHeld) {
        super(maxAge, maxHeld);
    }

    @Override
    void place(Arrival.Fragment<T> fragment, long now, Consumer<Group<T>> leaving) {
        FragmentSet<T> set = binFor(fragment.key(), now, () -> new FragmentSet<>(fragment.key()));
        if (!set.add(fragment)) {
            leaving.accept(
                    new Group<>(
                            List.of(fragment.part()),
                            "The set " + Excerpts.quoted(fragment.key())
                                    + " already has a fragment with fragment.index " + fragment.index()
                                    + ", and keeps that one. If this one is not a copy, give each set a fragment.identifier of its own."));
        } else if (set.isComplete()) {
            leaving.accept(new Group<>(close(fragment.key()).parts(), null));
        }
    }

    /** Such a set stays open until the queue is worked off, so that its other fragments fail with it. */
    @Override
    boolean isSpoiled(FragmentSet<T> set) {
        return set.contradiction() != null;
    }

    @Override
    Group<T> early(FragmentSet<T> set, String when, String property) {
        String contradiction = set.contradiction();
        return new Group<>(set.parts(), contradiction != null ? contradiction : set.describeIncomplete(when, property));
    }
}
