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
public sealed class JsonObject extends Container permits LargeObject {
    public static final JsonObject EMPTY = of(new JsonString[0], new Value[0]);

    /** Those of an object that is not {@link #plain} lack its changes. */
    final JsonString[] keys;

    final Value[] values;

    JsonObject(JsonString[] keys, Value[] values) {
        this.keys = keys;
        this.values = values;
    }

    JsonObject(JsonString[] keys, Value[] values, byte[] json, int start, int end, int count) {
        super(json, start, end, count);
        this.keys = keys;
        this.values = values;
    }

    public static JsonObject of(JsonString[] keys, Value[] values) {
        return keys.length > LARGE ? new LargeObject(keys, values) : new JsonObject(keys, values);
    }

    /** The bytes are these very members as compact JSON, and the count is what {@link Values#count} would find. */
    public static JsonObject ofCheckedJson(
            JsonString[] keys, Value[] values, byte[] json, int start, int end, int count) {
        return keys.length > LARGE
                ? new LargeObject(keys, values, json, start, end, count)
                : new JsonObject(keys, values, json, start, end, count);
    }

    @Override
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
        return scanFor(key);
    }

    final int scanFor(JsonString key) {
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
        return index < 0 ? null : value(index);
    }

    /** Gives this object itself if no value changes. */
    public JsonObject mapValues(IntFunction<Value> valueAt) {
        JsonObject plain = plain();
        Value[] mapped = Children.map(plain.values, plain.values.length, valueAt);
        return mapped == plain.values ? this : of(plain.keys, mapped);
    }

    public Value[] copyOfValues() {
        return plain().values.clone();
    }

    /** The same keys with other values. */
    public JsonObject withValues(Value[] others) {
        return of(plain().keys, others);
    }

    public JsonObject with(int index, Value value) {
        Value old = value(index);
        if (value == old) {
            return this;
        }
        JsonObject changed = replaced(index, key(index), value);
        changed.sizeFrom(this, value.byteSize() - old.byteSize(), Values.count(value) - Values.count(old));
        return changed;
    }

    public JsonObject withKey(int index, JsonString key) {
        JsonObject changed = replaced(index, key, value(index));
        changed.sizeFrom(this, key.byteSize() - key(index).byteSize(), 0);
        return changed;
    }

    /** Appends a member, whether or not its key is already there. */
    public JsonObject plus(JsonString key, Value value) {
        JsonObject longer = appended(key, value);
        longer.sizeFrom(this, bytesOf(key, value), Values.count(value));
        return longer;
    }

    public JsonObject without(int index) {
        Value old = value(index);
        JsonObject shorter = removed(index);
        shorter.sizeFrom(this, -bytesOf(key(index), old), -Values.count(old));
        return shorter;
    }

    /** An object whose Java arrays hold just these members. */
    JsonObject plain() {
        return this;
    }

    JsonObject replaced(int index, JsonString key, Value value) {
        return copyReplaced(index, key, value);
    }

    JsonObject appended(JsonString key, Value value) {
        return copyAppended(key, value);
    }

    JsonObject removed(int index) {
        JsonString[] fewerKeys = Arrays.copyOf(keys, keys.length - 1);
        Value[] fewerValues = Arrays.copyOf(values, fewerKeys.length);
        System.arraycopy(keys, index + 1, fewerKeys, index, fewerKeys.length - index);
        System.arraycopy(values, index + 1, fewerValues, index, fewerKeys.length - index);
        return of(fewerKeys, fewerValues);
    }

    final JsonObject copyReplaced(int index, JsonString key, Value value) {
        return of(Children.with(keys, index, key), Children.with(values, index, value));
    }

    final JsonObject copyAppended(JsonString key, Value value) {
        JsonString[] moreKeys = Arrays.copyOf(keys, keys.length + 1);
        Value[] moreValues = Arrays.copyOf(values, moreKeys.length);
        moreKeys[keys.length] = key;
        moreValues[keys.length] = value;
        return of(moreKeys, moreValues);
    }

    /** Members with one key keep their order. */
    public JsonObject sortedByKey() {
        ObjectBuilder sorted = new ObjectBuilder(size());
        IntStream.range(0, size())
                .boxed()
                .sorted(Comparator.comparing(i -> key(i).text()))
                .forEachOrdered(i -> sorted.add(key(i), value(i)));
        return sorted.build();
    }

    @Override
    long bytesOfChildren() {
        JsonObject plain = plain();
        long bytes = 0;
        for (int i = 0; i < plain.keys.length; i++) {
            bytes += bytesOf(plain.keys[i], plain.values[i]);
        }
        return bytes;
    }

    @Override
    long countOfChildren() {
        return Children.count(plain().values, size());
    }

    private static long bytesOf(JsonString key, Value value) {
        return key.byteSize() + 1 + value.byteSize();
    }

    /** @throws DataException for the first key that occurs twice */
    public void requireUniqueKeys(Location at) {
        ObjectBuilder seen = new ObjectBuilder(size());
        for (int i = 0; i < size(); i++) {
            if (seen.indexOf(key(i)) >= 0) {
                throw repeatedKey(key(i)).at(at.member(key(i)));
            }
            seen.add(key(i), value(i));
        }
    }

    public static DataException repeatedKey(JsonString key) {
        return new DataException(
                ErrorKind.COLLISION,
                "The key " + Excerpts.quoted(key.text())
                        + " occurs twice in one object, so it is unclear which is meant. To keep both, use "
                        + Tool.FLATTEN + " and set its " + Setting.ON_COLLISION.to("Add Suffix") + ".");
    }

    @Override
    public String kind() {
        return "an object";
    }

    @Override
    public void writeTo(JsonOutput out) {
        if (start < end) {
            out.write(json, start, end);
        } else {
            plain().writeMembers(out);
        }
    }

    private void writeMembers(JsonOutput out) {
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
