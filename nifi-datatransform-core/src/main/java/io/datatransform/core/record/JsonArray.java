package io.datatransform.core.record;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.IntFunction;

/** An array. The factories keep the Java array that they are given, so the caller must not change it afterwards. */
public final class JsonArray extends Value {
    /** Past {@code size} it may hold the elements of a longer array that {@link #plus} has made of this one. */
    private final Value[] elements;

    private final int size;

    private JsonArray(Value[] elements, int size, byte[] json, int start, int end) {
        super(json, start, end);
        this.elements = elements;
        this.size = size;
    }

    public static JsonArray of(Value... elements) {
        return new JsonArray(elements, elements.length, NO_TEXT, 0, 0);
    }

    public static JsonArray of(List<? extends Value> elements) {
        return of(elements.toArray(new Value[0]));
    }

    /** The bytes are these very elements as compact JSON. */
    public static JsonArray ofCheckedJson(Value[] elements, byte[] json, int start, int end) {
        return new JsonArray(elements, elements.length, json, start, end);
    }

    public int size() {
        return size;
    }

    public Value get(int index) {
        return elements[index];
    }

    public List<Value> elements() {
        return Collections.unmodifiableList(Arrays.asList(elements).subList(0, size));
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
        return new JsonArray(longer, size + 1, NO_TEXT, 0, 0);
    }

    @Override
    public long byteSize() {
        if (start < end) {
            return end - start;
        }
        long bytes = 2;
        for (int i = 0; i < size; i++) {
            bytes += elements[i].byteSize() + 1;
        }
        return bytes;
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
