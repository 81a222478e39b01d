package io.datatransform.core.jdbc.position;

import io.datatransform.core.record.JsonArray;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongPredicate;
import org.apache.commons.codec.digest.MurmurHash3;
import org.jspecify.annotations.Nullable;

/**
 * The ids of any number of rows in a bounded size: a list while that fits, and then a sketch. An id may be in it
 * several times, so keys that are not unique repeat a row rather than lose one.
 */
public final class RowSet {
    /** A sketch nearly always resolves this many. */
    public static final int MAX_DIFFERENCES = 20_000;

    static final int MAX_LISTED = Sketch.BYTES / Long.BYTES;

    private long[] listed = new long[16];
    private int size;
    private @Nullable Sketch sketch;

    /**
     * The rows that were compared and are not in the set.
     *
     * @param checksum the sum of their ids, so 0 if there are none
     * @param gone the other way round: the ids in the set that were not compared
     */
    public record Surplus(LongPredicate contains, long checksum, List<Long> gone) {}

    /** Takes the ids of the rows that are there now. */
    public interface Comparison {
        void add(long id);

        /** @return null if the differences are too many to name */
        @Nullable
        Surplus surplus();
    }

    /** Saved states hold these ids, so this never changes. */
    public static long idOf(JsonArray identity) {
        return MurmurHash3.hash128x64(identity.toJsonBytes())[0];
    }

    static RowSet of(byte[] bytes, boolean isSketch) {
        RowSet set = new RowSet();
        ByteBuffer buffer = ByteBuffer.wrap(bytes);
        if (isSketch) {
            set.sketch = Sketch.read(buffer);
        }
        while (buffer.hasRemaining()) {
            set.add(buffer.getLong());
        }
        return set;
    }

    public void add(long id) {
        if (sketch == null && size == MAX_LISTED) {
            Sketch all = new Sketch();
            Arrays.stream(listed, 0, size).forEach(all::add);
            sketch = all;
        }
        if (sketch != null) {
            sketch.add(id);
            return;
        }
        listed = size == listed.length ? Arrays.copyOf(listed, size * 2) : listed;
        listed[size++] = id;
    }

    /** Each of the ids must be in the set. */
    public void remove(List<Long> ids) {
        if (sketch != null) {
            ids.forEach(sketch::remove);
            return;
        }
        Map<Long, Integer> left = new HashMap<>();
        ids.forEach(id -> left.merge(id, 1, Integer::sum));
        int kept = 0;
        for (int i = 0; i < size; i++) {
            if (left.merge(listed[i], -1, Integer::sum) < 0) {
                listed[kept++] = listed[i];
            }
        }
        size = kept;
    }

    public boolean isEmpty() {
        return sketch == null && size == 0;
    }

    public Comparison compare() {
        return sketch != null ? sketch.compare() : new ListComparison();
    }

    boolean isSketch() {
        return sketch != null;
    }

    /** Equal sets give equal bytes, so that a run which finds nothing has nothing to save. */
    byte[] toBytes() {
        if (sketch != null) {
            return sketch.toBytes();
        }
        ByteBuffer buffer = ByteBuffer.allocate(size * Long.BYTES);
        Arrays.stream(listed, 0, size).sorted().forEach(buffer::putLong);
        return buffer.array();
    }

    private final class ListComparison implements Comparison {
        /** Below zero for an id that was compared more often than it is listed. */
        private final Map<Long, Integer> unmatched = new HashMap<>();

        private long checksum;

        ListComparison() {
            Arrays.stream(listed, 0, size).forEach(id -> unmatched.merge(id, 1, Integer::sum));
        }

        @Override
        public void add(long id) {
            Integer left = unmatched.computeIfPresent(id, (same, count) -> count - 1);
            checksum += left == null || left < 0 ? id : 0;
        }

        @Override
        public Surplus surplus() {
            List<Long> gone = new ArrayList<>();
            unmatched.forEach((id, count) -> gone.addAll(Collections.nCopies(Math.max(count, 0), id)));
            return new Surplus(id -> unmatched.getOrDefault(id, -1) < 0, checksum, gone);
        }
    }
}
