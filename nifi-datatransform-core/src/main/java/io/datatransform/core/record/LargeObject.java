package io.datatransform.core.record;

import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;
import org.pcollections.HashTreePMap;
import org.pcollections.IntTreePMap;
import org.pcollections.PMap;
import org.pcollections.PVector;
import org.pcollections.TreePVector;

/**
 * An object that is searched through an index, and changed without being copied, so that a loop over it takes linear time.
 *
 * <p>Each member has a slot: its position in the Java arrays that the object began with, or a later number if it was
 * added. A change is noted against the slot, and leaves those arrays as they are.
 */
final class LargeObject extends JsonObject {
    /** Once the changes exceed this part of the members, a plain copy with a new index saves memory. */
    private static final int COPY_AFTER_ONE_IN = 4;

    /** Reading by position through the changes is slow, so whoever reads on and on gets a plain copy. */
    private static final int COPY_AFTER_ONE_READ_IN = 64;

    private final PositionIndex index;
    private final Changes changes;

    /** The same members without changes to look through. */
    private volatile @Nullable JsonObject plain;

    private int reads;

    private record Member(JsonString key, Value value) {}

    /**
     * @param slotsByKey for new keys; the slot may since have been removed, or given another key
     * @param removed slots, in ascending order
     * @param slots how many there are, the removed ones included
     */
    private record Changes(
            PMap<Integer, Member> members, PMap<JsonString, Integer> slotsByKey, PVector<Integer> removed, int slots) {
        static Changes none(int slots) {
            return new Changes(IntTreePMap.empty(), HashTreePMap.empty(), TreePVector.empty(), slots);
        }

        int count() {
            return Math.max(members.size(), slotsByKey.size()) + removed.size();
        }

        Changes with(int slot, Member member, boolean newKey) {
            return new Changes(
                    members.plus(slot, member),
                    newKey ? slotsByKey.plus(member.key(), slot) : slotsByKey,
                    removed,
                    Math.max(slots, slot + 1));
        }

        Changes without(int position) {
            int slot = slotAt(position);
            return new Changes(members, slotsByKey, removed.plus(slot - position, slot), slots);
        }

        int slotAt(int position) {
            return position + countRemoved(i -> removed.get(i) - i <= position);
        }

        /** -1 if it has been removed. */
        int positionOf(int slot) {
            int before = countRemoved(i -> removed.get(i) < slot);
            return before < removed.size() && removed.get(before) == slot ? -1 : slot - before;
        }

        /** A binary search. That of Collections would step through this kind of list. */
        private int countRemoved(IntPredicate isEarlier) {
            int low = 0;
            int high = removed.size();
            while (low < high) {
                int middle = (low + high) >>> 1;
                if (isEarlier.test(middle)) {
                    low = middle + 1;
                } else {
                    high = middle;
                }
            }
            return low;
        }
    }

    LargeObject(JsonString[] keys, Value[] values, byte[] json, int start, int end, int count) {
        super(keys, values, json, start, end, count);
        this.index = new PositionIndex(keys);
        this.changes = Changes.none(keys.length);
    }

    LargeObject(JsonString[] keys, Value[] values) {
        this(keys, values, new PositionIndex(keys), Changes.none(keys.length));
    }

    private LargeObject(JsonString[] keys, Value[] values, PositionIndex index, Changes changes) {
        super(keys, values);
        this.index = index;
        this.changes = changes;
    }

    @Override
    public int size() {
        return changes.slots() - changes.removed().size();
    }

    @Override
    public JsonString key(int position) {
        return changes.count() == 0
                ? keys[position]
                : isReadOften()
                        ? plain().keys[position]
                        : memberIn(changes.slotAt(position)).key();
    }

    @Override
    public Value value(int position) {
        return changes.count() == 0
                ? values[position]
                : isReadOften()
                        ? plain().values[position]
                        : memberIn(changes.slotAt(position)).value();
    }

    @Override
    public int indexOf(JsonString key) {
        int position = find(key);
        return position == PositionIndex.UNKNOWN ? plain().scanFor(key) : position;
    }

    @Override
    JsonObject replaced(int position, JsonString key, Value value) {
        if (isDueForCopy()) {
            return plain().replaced(position, key, value);
        }
        int slot = changes.slotAt(position);
        boolean newKey = key != memberIn(slot).key();
        return newKey && find(key) != PositionIndex.ABSENT
                ? plain().copyReplaced(position, key, value)
                : changed(changes.with(slot, new Member(key, value), newKey));
    }

    @Override
    JsonObject appended(JsonString key, Value value) {
        if (isDueForCopy()) {
            return plain().appended(key, value);
        }
        return find(key) != PositionIndex.ABSENT
                ? plain().copyAppended(key, value)
                : changed(changes.with(changes.slots(), new Member(key, value), true));
    }

    @Override
    JsonObject removed(int position) {
        return isDueForCopy() ? plain().removed(position) : changed(changes.without(position));
    }

    @Override
    JsonObject plain() {
        if (changes.count() == 0) {
            return this;
        }
        JsonObject copy = plain;
        if (copy == null) {
            copy = withChangesMade();
            plain = copy;
        }
        return copy;
    }

    private JsonObject withChangesMade() {
        JsonString[] allKeys = Arrays.copyOf(keys, changes.slots());
        Value[] allValues = Arrays.copyOf(values, changes.slots());
        changes.members().forEach((slot, member) -> {
            allKeys[slot] = member.key();
            allValues[slot] = member.value();
        });
        BitSet removed = new BitSet();
        changes.removed().forEach(removed::set);
        ObjectBuilder members = new ObjectBuilder(size());
        for (int slot = removed.nextClearBit(0); slot < allKeys.length; slot = removed.nextClearBit(slot + 1)) {
            members.add(allKeys[slot], allValues[slot]);
        }
        return members.build();
    }

    /** @return the position, ABSENT, or UNKNOWN if the key may occur twice */
    private int find(JsonString key) {
        Integer added = changes.slotsByKey().get(key);
        int slot = added != null ? added : firstSlotOf(key);
        if (slot < 0) {
            return slot;
        }
        return memberIn(slot).key().equals(key) ? changes.positionOf(slot) : PositionIndex.ABSENT;
    }

    private int firstSlotOf(JsonString key) {
        int slot = index.first(key, keys.length);
        if (slot != PositionIndex.UNKNOWN) {
            return slot >= 0 && index.isRepeated(slot) ? PositionIndex.UNKNOWN : slot;
        }
        int found = PositionIndex.ABSENT;
        for (int i = 0; i < keys.length; i++) {
            if (keys[i].equals(key)) {
                found = found == PositionIndex.ABSENT ? i : PositionIndex.UNKNOWN;
            }
        }
        return found;
    }

    private Member memberIn(int slot) {
        Member changed = changes.members().get(slot);
        return changed != null ? changed : new Member(keys[slot], values[slot]);
    }

    private JsonObject changed(Changes next) {
        return new LargeObject(keys, values, index, next);
    }

    private boolean isDueForCopy() {
        return changes.count() > keys.length / COPY_AFTER_ONE_IN;
    }

    private boolean isReadOften() {
        return plain != null || ++reads > keys.length / COPY_AFTER_ONE_READ_IN;
    }
}
