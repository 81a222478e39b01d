package io.datatransform.core.merge;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Fills bins in the order of arrival. A bin is full when it reaches a limit, or when the next part would pass one. */
public final class PackedBins<T> extends Bins<T, Arrival.Measured<T>, PackedBins.Pack<T>> {
    private final long maxRecords;
    private final long maxBytes;

    static final class Pack<T> {
        private final List<T> parts = new ArrayList<>();
        private long records;
        private long bytes;
    }

    public PackedBins(Duration maxAge, int maxHeld, long maxRecords, long maxBytes) {
        super(maxAge, maxHeld);
        this.maxRecords = maxRecords;
        this.maxBytes = maxBytes;
    }

    @Override
    void place(Arrival.Measured<T> arrival, long now, Consumer<Group<T>> leaving) {
        Pack<T> bin = binFor(arrival.key(), now, Pack::new);
        if (!bin.parts.isEmpty()
                && (bin.records + arrival.records() > maxRecords || bin.bytes + arrival.bytes() > maxBytes)) {
            leaving.accept(new Group<>(close(arrival.key()).parts, null));
            bin = binFor(arrival.key(), now, Pack::new);
        }
        bin.parts.add(arrival.part());
        bin.records += arrival.records();
        bin.bytes += arrival.bytes();
        if (bin.records >= maxRecords || bin.bytes >= maxBytes) {
            leaving.accept(new Group<>(close(arrival.key()).parts, null));
        }
    }

    @Override
    Group<T> early(Pack<T> bin, String when, String property) {
        return new Group<>(bin.parts, null);
    }
}
