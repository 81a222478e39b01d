package io.datatransform.core.record;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Collects members in order, and finds a key in constant time however many there are. */
public final class ObjectBuilder {
    /** Up to here, comparing keys one by one is faster than hashing. */
    private static final int FEW = 8;

    private static final int[] NO_SLOTS = {};

    private JsonString[] keys;
    private Value[] values;
    private int size;

    /** Open addressing over the first {@code indexed} keys. A slot holds a position plus one. */
    private int[] slots = NO_SLOTS;

    private int indexed;

    public ObjectBuilder(int expectedSize) {
        keys = new JsonString[expectedSize];
        values = new Value[expectedSize];
    }

    public int size() {
        return size;
    }

    public JsonString key(int index) {
        return keys[index];
    }

    public Value value(int index) {
        return values[index];
    }

    /** Appends, whether or not the key is already there. */
    public ObjectBuilder add(JsonString key, Value value) {
        if (size == keys.length) {
            keys = Arrays.copyOf(keys, size * 2 + 4);
            values = Arrays.copyOf(values, keys.length);
        }
        keys[size] = key;
        values[size++] = value;
        return this;
    }

    public ObjectBuilder add(String key, Value value) {
        return add(JsonString.of(key), value);
    }

    public void addIfPresent(JsonString key, @Nullable Value value) {
        if (value != null) {
            add(key, value);
        }
    }

    public void set(int index, Value value) {
        values[index] = value;
    }

    /** The position of the key's first occurrence, or -1. */
    public int indexOf(JsonString key) {
        if (size <= FEW) {
            return scan(key, size);
        }
        indexNewKeys();
        return slots[slotOf(key)] - 1;
    }

    public boolean hasRepeatedKey() {
        if (size <= FEW) {
            for (int i = 1; i < size; i++) {
                if (scan(keys[i], i) >= 0) {
                    return true;
                }
            }
            return false;
        }
        indexed = 0;
        slots = NO_SLOTS;
        return indexNewKeys();
    }

    public JsonObject build() {
        return JsonObject.of(Arrays.copyOf(keys, size), Arrays.copyOf(values, size));
    }

    private int scan(JsonString key, int count) {
        for (int i = 0; i < count; i++) {
            if (keys[i].equals(key)) {
                return i;
            }
        }
        return -1;
    }

    /** @return whether one of the new keys repeats an earlier key */
    private boolean indexNewKeys() {
        if (slots.length < size * 2) {
            slots = new int[Integer.highestOneBit(size) * 4];
            indexed = 0;
        }
        boolean repeated = false;
        for (; indexed < size; indexed++) {
            int slot = slotOf(keys[indexed]);
            if (slots[slot] == 0) {
                slots[slot] = indexed + 1;
            } else {
                repeated = true;
            }
        }
        return repeated;
    }

    private int slotOf(JsonString key) {
        int mask = slots.length - 1;
        int slot = key.hashCode() & mask;
        while (slots[slot] != 0 && !keys[slots[slot] - 1].equals(key)) {
            slot = (slot + 1) & mask;
        }
        return slot;
    }
}
