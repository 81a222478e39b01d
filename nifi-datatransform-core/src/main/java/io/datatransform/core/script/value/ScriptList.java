package io.datatransform.core.script.value;

import io.datatransform.core.record.JsonArray;
import io.datatransform.core.record.Location;
import io.datatransform.core.record.Value;
import java.util.AbstractList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.ConcurrentModificationException;
import java.util.RandomAccess;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A script's list or array: one that was read, or an empty one, and the changes to it. */
public final class ScriptList extends AbstractList<Object> implements RandomAccess {
    private static final Object[] NONE = {};
    private static final int MOVES_PER_STEP = 32;

    private final Workspace space;
    final @Nullable JsonArray source;
    private final @Nullable Location place;

    /** Empty until a view is made or something changes. A {@link Value} in it is an element that is as it was read. */
    private Object[] items = NONE;

    private int size;

    /** Only an array has one. Its length is fixed. */
    private @Nullable ScriptType elementType;

    public ScriptList(Workspace space) {
        this(space, null, null);
        space.holdElements(1);
    }

    ScriptList(Workspace space, @Nullable JsonArray source, @Nullable Location place) {
        this.space = space;
        this.source = source;
        this.place = place;
        this.size = source == null ? 0 : source.size();
    }

    public static ScriptList of(Workspace space, Iterable<?> elements) {
        ScriptList list = new ScriptList(space);
        elements.forEach(list::add);
        return list;
    }

    /** An array of the type's default values. */
    public static ScriptList array(Workspace space, ScriptType elementType, int length) {
        if (length < 0) {
            throw new NegativeArraySizeException(String.valueOf(length));
        }
        ScriptList array = new ScriptList(space);
        // Bytes are shared objects, so only their references take room.
        space.holdElements(elementType == ScriptType.BYTE ? length / 16 : length);
        array.items = new Object[length];
        array.size = length;
        Arrays.fill(array.items, elementType.defaultValue());
        return array.asArrayOf(elementType);
    }

    /** Makes a new list an array. Its elements have the type already. */
    public ScriptList asArrayOf(ScriptType type) {
        elementType = type;
        return this;
    }

    public @Nullable ScriptType elementType() {
        return elementType;
    }

    /** Where it was read from the record, if it was. */
    public @Nullable Location place() {
        return place;
    }

    @Override
    public int size() {
        return size;
    }

    @Override
    public @Nullable Object get(int index) {
        Object item = itemAt(checked(index, size));
        if (!(item instanceof Value own)) {
            return item;
        }
        if (!Workspace.isContainer(own)) {
            return space.scalar(own);
        }
        Object view = space.view(own, place == null ? null : place.element(index));
        touched()[index] = view;
        return view;
    }

    @Override
    public @Nullable Object set(int index, @Nullable Object value) {
        space.checkWritable(place);
        Object old = get(index);
        Object stored = elementType == null ? value : elementType.convert(value);
        if (!(itemAt(index) instanceof Value own && space.isSame(own, stored))) {
            space.holdInPlaceOf(touched()[index], stored);
            items[index] = stored;
        }
        return old;
    }

    @Override
    public void add(int index, @Nullable Object value) {
        checked(index, size + 1);
        resize(size - index);
        space.hold(value);
        if (size == items.length) {
            items = Arrays.copyOf(items, size + size / 2 + 4);
        }
        System.arraycopy(items, index, items, index + 1, size++ - index);
        items[index] = value;
    }

    @Override
    public @Nullable Object remove(int index) {
        Object old = get(index);
        removeRange(index, index + 1);
        return old;
    }

    @Override
    protected void removeRange(int from, int to) {
        resize(size - from);
        System.arraycopy(items, to, items, from, size - to);
        Arrays.fill(items, size - (to - from), size, null);
        size -= to - from;
    }

    @Override
    public boolean removeIf(Predicate<? super Object> test) {
        int expected = modCount;
        boolean[] removed = null;
        space.step(size);
        for (int i = 0; i < size; i++) {
            boolean remove = test.test(get(i));
            checkUnchanged(expected);
            if (remove) {
                removed = removed == null ? new boolean[size] : removed;
                removed[i] = true;
            }
        }
        if (removed == null) {
            return false;
        }
        resize(0);
        int kept = 0;
        for (int i = 0; i < size; i++) {
            if (!removed[i]) {
                items[kept++] = items[i];
            }
        }
        removeRange(kept, size);
        return true;
    }

    /** Elements keep their bytes as they move. */
    @Override
    public void sort(Comparator<? super Object> order) {
        space.checkWritable(place);
        space.step(size);
        int expected = modCount;
        Object[] elements = toArray();
        Integer[] positions = new Integer[size];
        Arrays.setAll(positions, i -> i);
        Arrays.sort(positions, (one, other) -> order.compare(elements[one], elements[other]));
        checkUnchanged(expected);
        Object[] unsorted = touched().clone();
        for (int i = 0; i < size; i++) {
            items[i] = unsorted[positions[i]];
        }
    }

    boolean isUntouched() {
        return items == NONE;
    }

    /** A {@link Value}, or a script's value. */
    @Nullable
    Object itemAt(int index) {
        return items == NONE && source != null ? source.get(index) : items[index];
    }

    private Object[] touched() {
        if (items == NONE && source != null) {
            space.step(size / MOVES_PER_STEP);
            items = new Object[size];
            Arrays.setAll(items, source::get);
        }
        return items;
    }

    private void resize(int moves) {
        space.checkWritable(place);
        if (elementType != null) {
            throw ScriptError.of(
                    UnsupportedOperationException.class,
                    "The length of an array is fixed. Make a list of it with new ArrayList(Arrays.asList(…)).");
        }
        space.step(moves / MOVES_PER_STEP);
        touched();
        modCount++;
    }

    private void checkUnchanged(int expected) {
        if (modCount != expected) {
            throw new ConcurrentModificationException();
        }
    }

    /** Java's iterator takes this exception for the end of the list. */
    private static int checked(int index, int end) {
        if (index < 0 || index >= end) {
            throw new IndexOutOfBoundsException(
                    "The position " + index + " is out of range. Test the size() of the list first.");
        }
        return index;
    }
}
