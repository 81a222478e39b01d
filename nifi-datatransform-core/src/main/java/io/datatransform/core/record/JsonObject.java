package io.datatransform.core.record;

import java.util.Arrays;
import java.util.Comparator;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * An object: members in their order, a repeated key included. The factories keep the Java arrays that they are given,
 * so the caller must not change them afterwards.
 */
public final class JsonObject extends Value {
    public static final JsonObject EMPTY = of(new JsonString[0], new Value[0]);

    private final JsonString[] keys;
    private final Value[] values;

    private JsonObject(JsonString[] keys, Value[] values, byte[] json, int start, int end) {
        super(json, start, end);
        this.keys = keys;
        this.values = values;
    }

    public static JsonObject of(JsonString[] keys, Value[] values) {
        return new JsonObject(keys, values, NO_TEXT, 0, 0);
    }

    /** The bytes are these very members as compact JSON. */
    public static JsonObject ofCheckedJson(JsonString[] keys, Value[] values, byte[] json, int start, int end) {
        return new JsonObject(keys, values, json, start, end);
    }

    public int size() {
        return keys.length;
    }

    public JsonString key(int index) {
        return keys[index];
    }

    public Value value(int index) {
        return values[index];
    }

    /**
     * @return the member's position, or -1
     * @throws DataException if the key occurs twice, since either answer would drop the other value in silence
     */
    public int indexOf(JsonString key) {
        int found = -1;
        for (int i = 0; i < keys.length; i++) {
            if (keys[i].equals(key)) {
                if (found >= 0) {
                    throw repeatedKey(key);
                }
                found = i;
            }
        }
        return found;
    }

    public @Nullable Value get(JsonString key) {
        int index = indexOf(key);
        return index < 0 ? null : values[index];
    }

    /** Gives this object itself if no value changes. */
    public JsonObject mapValues(IntFunction<Value> valueAt) {
        Value[] mapped = Children.map(values, values.length, valueAt);
        return mapped == values ? this : of(keys, mapped);
    }

    public JsonObject with(int index, Value value) {
        if (value == values[index]) {
            return this;
        }
        Value[] changed = values.clone();
        changed[index] = value;
        return of(keys, changed);
    }

    public JsonObject withKey(int index, JsonString key) {
        JsonString[] changed = keys.clone();
        changed[index] = key;
        return of(changed, values);
    }

    /** Appends a member, whether or not its key is already there. */
    public JsonObject plus(JsonString key, Value value) {
        JsonObject longer = of(Arrays.copyOf(keys, size() + 1), Arrays.copyOf(values, size() + 1));
        longer.keys[size()] = key;
        longer.values[size()] = value;
        return longer;
    }

    public JsonObject without(int index) {
        JsonObject shorter = of(Arrays.copyOf(keys, size() - 1), Arrays.copyOf(values, size() - 1));
        System.arraycopy(keys, index + 1, shorter.keys, index, size() - index - 1);
        System.arraycopy(values, index + 1, shorter.values, index, size() - index - 1);
        return shorter;
    }

    /** Members with one key keep their order. */
    public JsonObject sortedByKey() {
        ObjectBuilder sorted = new ObjectBuilder(size());
        IntStream.range(0, size())
                .boxed()
                .sorted(Comparator.comparing(i -> keys[i].text()))
                .forEachOrdered(i -> sorted.add(keys[i], values[i]));
        return sorted.build();
    }

    @Override
    public long byteSize() {
        if (start < end) {
            return end - start;
        }
        long bytes = 2;
        for (int i = 0; i < keys.length; i++) {
            bytes += keys[i].byteSize() + values[i].byteSize() + 2;
        }
        return bytes;
    }

    /** @throws DataException for the first key that occurs twice */
    public void requireUniqueKeys(Location at) {
        ObjectBuilder seen = new ObjectBuilder(size());
        for (int i = 0; i < keys.length; i++) {
            if (seen.indexOf(keys[i]) >= 0) {
                throw repeatedKey(keys[i]).at(at.member(keys[i]));
            }
            seen.add(keys[i], values[i]);
        }
    }

    public static DataException repeatedKey(JsonString key) {
        return new DataException(
                ErrorKind.COLLISION,
                "The key " + Excerpts.quoted(key.text()) + " occurs twice in one object, so it is"
                        + " unclear which is meant. FlattenKeys can tell them apart: set its On Collision to Add Suffix.");
    }

    @Override
    public String kind() {
        return "an object";
    }

    @Override
    public void writeTo(JsonOutput out) {
        if (start < end) {
            out.write(json, start, end);
            return;
        }
        out.write('{');
        int i = 0;
        while (i < keys.length) {
            if (i > 0) {
                out.write(',');
            }
            JsonString first = keys[i];
            if (first.isFollowedBy(':', values[i])) {
                // Members that still stand side by side in the input are copied in one piece.
                while (i + 1 < keys.length
                        && values[i].isFollowedBy(',', keys[i + 1])
                        && keys[i + 1].isFollowedBy(':', values[i + 1])) {
                    i++;
                }
                out.write(first.json, first.start, values[i].end);
            } else {
                first.writeTo(out);
                out.write(':');
                values[i].writeTo(out);
            }
            i++;
        }
        out.write('}');
    }
}
