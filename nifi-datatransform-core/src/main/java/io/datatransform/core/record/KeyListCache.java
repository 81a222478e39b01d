package io.datatransform.core.record;

import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Remembers something that follows from the keys of an object, since most records have the keys of an earlier one. It
 * is small and may forget anything. Threads can share it without waiting for each other.
 */
public final class KeyListCache<T> {
    private static final int SLOT_BITS = 6;
    private static final int MAX_VALUES = 512;
    private static final int MAX_BYTES = 32 * 1024;

    /** An entry gives way this seldom, so that keys which never come again cost few copies and few shared writes. */
    private static final int OFFERS_PER_CHANGE = 256;

    private record Entry<T>(KeyList keys, T result) {}

    private final AtomicReferenceArray<@Nullable Entry<T>> entries = new AtomicReferenceArray<>(1 << SLOT_BITS);
    /** Often it is the only one, and then no slot need be calculated. */
    private volatile @Nullable Entry<T> first;

    public @Nullable T find(JsonObject object) {
        Entry<T> entry = first;
        if (entry != null && entry.keys().matches(object)) {
            return entry.result();
        }
        entry = entries.get(slotOf(object));
        return entry != null && entry.keys().matches(object) ? entry.result() : null;
    }

    /** @param result is asked only if it will be kept, which it never is for a large object */
    public void offer(JsonObject object, Supplier<T> result) {
        int slot = slotOf(object);
        boolean hasRoom =
                entries.get(slot) == null || ThreadLocalRandom.current().nextInt(OFFERS_PER_CHANGE) == 0;
        if (hasRoom && object.count() <= MAX_VALUES && object.byteSize() <= MAX_BYTES) {
            Entry<T> entry = new Entry<>(new KeyList(object), result.get());
            entries.set(slot, entry);
            if (first == null) {
                first = entry;
            }
        }
    }

    /** By the length and the last letter of each key. */
    private static int slotOf(JsonObject object) {
        int hash = 0;
        for (int i = 0; i < object.size(); i++) {
            JsonString key = object.key(i);
            hash = hash * 31 + (key.byteLength() << Byte.SIZE) + key.json[key.end - 2];
        }
        return hash * 0x9E3779B9 >>> Integer.SIZE - SLOT_BITS;
    }
}
