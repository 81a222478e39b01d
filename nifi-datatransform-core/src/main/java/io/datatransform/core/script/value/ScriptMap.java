package io.datatransform.core.script.value;

import io.datatransform.core.record.JsonObject;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.record.Location;
import io.datatransform.core.record.Value;
import java.util.AbstractMap;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A script's {@code HashMap}: an object that was read, or an empty one, and the changes to it. Members are written in
 * the order in which they came, but a loop meets them in the order of Java's {@code HashMap}, as in Elasticsearch.
 */
public final class ScriptMap extends AbstractMap<Object, Object> {
    private static final Object NULL = new Object();
    private static final Object REMOVED = new Object();
    private static final Object[] NONE = {};
    private static final int INDEXING_STEPS = 24;
    private static final int FEW_ADDED = 8;
    private static final int SCANS_BEFORE_INDEX = 16;

    final Workspace space;
    final JsonObject source;
    private final @Nullable Location place;

    /** The slots below this are the source's members, and the others were added. A removed slot is not used again. */
    private final int base;

    /** By slot. Null stands for the source's own value, so only views and changes are here. */
    private Object[] values = NONE;

    private Object[] addedKeys = NONE;
    private int slots;
    private int size;
    private int modifications;
    private int scans;
    private @Nullable Map<String, Integer> sourceIndex;
    private @Nullable Map<Object, Integer> addedIndex;

    /** How many buckets Java's map would start with, or 0 for its default; and the most members that it has had. */
    private int firstBuckets;

    private int peakSize;
    private boolean linked;

    public ScriptMap(Workspace space) {
        this(space, JsonObject.EMPTY, null);
        space.holdElements(1);
    }

    ScriptMap(Workspace space, JsonObject source, @Nullable Location place) {
        this.space = space;
        this.source = source;
        this.place = place;
        base = source.size();
        slots = base;
        size = base;
        peakSize = base;
        linked = space.isReadOnly();
    }

    /** A {@code LinkedHashMap}: loops too meet its members in the order in which they came. */
    public static ScriptMap linked(Workspace space) {
        ScriptMap map = new ScriptMap(space);
        map.linked = true;
        return map;
    }

    /** Where it was read from the record, if it was. */
    public @Nullable Location place() {
        return place;
    }

    /** Whether it was read, and not made by the script. */
    public boolean isView() {
        return source != JsonObject.EMPTY || place != null;
    }

    @Override
    public int size() {
        return size;
    }

    @Override
    public boolean containsKey(@Nullable Object key) {
        return slotOf(key, null) >= 0;
    }

    @Override
    public @Nullable Object get(@Nullable Object key) {
        return get(key, null);
    }

    /** @param encoded the key as JSON, if the caller has that ready */
    public @Nullable Object get(@Nullable Object key, @Nullable JsonString encoded) {
        int slot = slotOf(key, encoded);
        return slot < 0 ? null : valueAt(slot);
    }

    @Override
    public @Nullable Object put(@Nullable Object key, @Nullable Object value) {
        int slot = slotOf(key, null);
        Object old = slot < 0 ? null : valueAt(slot);
        store(slot, key, value);
        return old;
    }

    /** As {@link #put}, without the work of reading the old value. */
    public void set(@Nullable Object key, @Nullable JsonString encoded, @Nullable Object value) {
        store(slotOf(key, encoded), key, value);
    }

    private void store(int slot, @Nullable Object key, @Nullable Object value) {
        if (slot >= 0) {
            setAt(slot, value);
            return;
        }
        space.checkWritable(place);
        space.hold(key);
        space.holdInPlaceOf(null, value);
        if (slots - base == addedKeys.length) {
            addedKeys = Arrays.copyOf(addedKeys, addedKeys.length * 2 + 4);
            values = Arrays.copyOf(values, base + addedKeys.length);
        }
        if (addedIndex != null) {
            space.step(INDEXING_STEPS);
            addedIndex.put(Equality.key(key, space), slots);
        }
        addedKeys[slots - base] = key;
        values[slots++] = value == null ? NULL : value;
        peakSize = Math.max(peakSize, ++size);
        modifications++;
    }

    @Override
    public void putAll(Map<?, ?> others) {
        if (!others.isEmpty()) {
            expect(others.size(), 1);
        }
        others.forEach(this::put);
    }

    /** Java sizes an empty map for what is about to be put into it, and that decides its order. */
    void expect(int count, int leastBuckets) {
        if (peakSize == 0) {
            firstBuckets = HashOrder.bucketsFor(count, leastBuckets);
        }
    }

    @Override
    public @Nullable Object remove(@Nullable Object key) {
        int slot = slotOf(key, null);
        if (slot < 0) {
            return null;
        }
        Object old = valueAt(slot);
        removeAt(slot);
        return old;
    }

    @Override
    public Set<Entry<Object, Object>> entrySet() {
        return new MapPart.AsSet<>(new MapPart<>(this, slot -> new MapPart.Member(this, slot)));
    }

    @Override
    public Set<Object> keySet() {
        return new MapPart.Keys(this);
    }

    @Override
    public Collection<Object> values() {
        return new MapPart<>(this, this::valueAt);
    }

    private int slotOf(@Nullable Object key, @Nullable JsonString encoded) {
        if (key instanceof String name) {
            space.readText(name.length());
            int slot = base == 0 ? -1 : slotInSource(name, encoded);
            if (slot >= 0 && isLive(slot)) {
                return slot;
            }
        }
        return slots == base ? -1 : addedSlotOf(key);
    }

    private int slotInSource(String name, @Nullable JsonString encoded) {
        if (base > KeyIndexes.FEW && sourceIndex == null) {
            if (scans == 0 && place == null) {
                sourceIndex = space.indexes().find(source);
            }
            if (++scans > SCANS_BEFORE_INDEX) {
                space.step(base);
                sourceIndex = KeyIndexes.positionsIn(source);
            }
        }
        if (sourceIndex == null) {
            return source.indexOf(encoded == null ? JsonString.of(name) : encoded);
        }
        int slot = sourceIndex.getOrDefault(name, -1);
        if (slot == KeyIndexes.REPEATED) {
            throw JsonObject.repeatedKey(JsonString.of(name));
        }
        return slot;
    }

    private int addedSlotOf(@Nullable Object key) {
        if (addedIndex == null && slots - base <= FEW_ADDED) {
            for (int slot = base; slot < slots; slot++) {
                if (isLive(slot) && Equality.equal(key, addedKeys[slot - base], space)) {
                    return slot;
                }
            }
            return -1;
        }
        if (addedIndex == null) {
            addedIndex = new HashMap<>();
            for (int slot = base; slot < slots; slot++) {
                addedIndex.put(Equality.key(addedKeys[slot - base], space), slot);
            }
        }
        int slot = addedIndex.getOrDefault(Equality.key(key, space), -1);
        return slot >= 0 && isLive(slot) ? slot : -1;
    }

    int slots() {
        return slots;
    }

    int modifications() {
        return modifications;
    }

    boolean isLive(int slot) {
        return values.length == 0 || values[slot] != REMOVED;
    }

    /** Whether the slot still has the source's own value, of which no view was made. */
    boolean isUntouched(int slot) {
        return values.length == 0 || values[slot] == null;
    }

    /** Whether that is so for all slots. */
    boolean isUntouched() {
        return values.length == 0;
    }

    @Nullable
    Object keyAt(int slot) {
        return slot < base ? source.key(slot).text() : addedKeys[slot - base];
    }

    @Nullable
    Object valueAt(int slot) {
        if (!isUntouched(slot)) {
            Object value = values[slot];
            return value == NULL || value == REMOVED ? null : value;
        }
        Value own = source.value(slot);
        if (!Workspace.isContainer(own)) {
            return space.scalar(own);
        }
        Object view = space.view(own, place == null ? null : place.member(source.key(slot)));
        touched()[slot] = view;
        return view;
    }

    void setAt(int slot, @Nullable Object value) {
        space.checkWritable(place);
        if (isLive(slot) && !(isUntouched(slot) && space.isSame(source.value(slot), value))) {
            space.holdInPlaceOf(touched()[slot], value);
            values[slot] = value == null ? NULL : value;
        }
    }

    void removeAt(int slot) {
        space.checkWritable(place);
        space.holdInPlaceOf(touched()[slot], null);
        values[slot] = REMOVED;
        size--;
        modifications++;
    }

    private Object[] touched() {
        if (values.length == 0) {
            space.step(base / 16);
            values = new Object[base];
        }
        return values;
    }

    /** The slots that are in use, as a loop meets them. */
    int[] loopOrder() {
        space.step(slots);
        int[] order = new int[size];
        for (int slot = 0, next = 0; slot < slots; slot++) {
            if (isLive(slot)) {
                order[next++] = slot;
            }
        }
        if (!linked && size > 1) {
            HashOrder.sort(order, this, firstBuckets, peakSize);
        }
        return order;
    }
}
