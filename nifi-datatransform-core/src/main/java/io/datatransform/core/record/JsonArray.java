package io.datatransform.core.record;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.IntFunction;

/** An array. The factories keep the Java array that they are given, so the caller must not change it afterwards. */
public sealed class JsonArray extends Container permits LargeArray {
    /** Past {@code size} it may hold the elements of a longer array that {@link #plus} has made of this one. */
    private final Value[] elements;

    private final int size;

    JsonArray(Value[] elements, int size) {
        this.elements = elements;
        this.size = size;
    }

    JsonArray(Value[] elements, byte[] json, int start, int end, int count) {
        super(json, start, end, count);
        this.elements = elements;
        this.size = elements.length;
    }

    public static JsonArray of(Value... elements) {
        return ofFirst(elements, elements.length);
    }

    public static JsonArray of(List<? extends Value> elements) {
        return of(elements.toArray(new Value[0]));
    }

    /** The bytes are these very elements as compact JSON, and the count is what {@link Values#count} would find. */
    public static JsonArray ofCheckedJson(Value[] elements, byte[] json, int start, int end, int count) {
        return elements.length > LARGE
                ? new LargeArray(elements, json, start, end, count)
                : new JsonArray(elements, json, start, end, count);
    }

    private static JsonArray ofFirst(Value[] elements, int size) {
        return size > LARGE
                ? new LargeArray(elements, size, new PositionIndex(elements))
                : new JsonArray(elements, size);
    }

    @Override
    public int size() {
        return size;
    }

    public Value get(int index) {
        return elements[index];
    }

    public Value[] copyOfElements() {
        return Arrays.copyOf(elements, size);
    }

    public List<Value> elements() {
        return Collections.unmodifiableList(Arrays.asList(elements).subList(0, size));
    }

    /** The position of the first element that is {@link Values#equal} to it, or -1. */
    public int indexOf(Value wanted) {
        for (int i = 0; i < size; i++) {
            if (Values.equal(elements[i], wanted)) {
                return i;
            }
        }
        return -1;
    }

    /** Gives this array itself if no element changes. */
    public JsonArray mapElements(IntFunction<Value> elementAt) {
        Value[] mapped = Children.map(elements, size, elementAt);
        return mapped == elements ? this : of(mapped);
    }

    /** Appending again and again takes linear time in all, since the first to append takes the spare room. */
    public JsonArray plus(Value element) {
        Value[] longer = elements;
        if (size == longer.length || longer[size] != null) {
            longer = new Value[size * 2 + 2];
            System.arraycopy(elements, 0, longer, 0, size);
        }
        longer[size] = element;
        JsonArray result = longer == elements ? extendedIn(longer) : ofFirst(longer, size + 1);
        result.sizeFrom(this, element.byteSize(), Values.count(element));
        return result;
    }

    /** With the next element of its own Java array. */
    JsonArray extendedIn(Value[] sameElements) {
        return ofFirst(sameElements, size + 1);
    }

    @Override
    long bytesOfChildren() {
        long bytes = 0;
        for (int i = 0; i < size; i++) {
            bytes += elements[i].byteSize();
        }
        return bytes;
    }

    @Override
    long countOfChildren() {
        return Children.count(elements, size);
    }

    @Override
    public String kind() {
        return "an array";
    }

    @Override
    public void writeTo(JsonOutput out) {
        if (start < end) {
            out.write(json, start, end);
            return;
        }
        out.write('[');
        for (int i = 0; i < size; i++) {
            if (i > 0) {
                out.write(',');
            }
            elements[i].writeTo(out);
        }
        out.write(']');
    }
}
