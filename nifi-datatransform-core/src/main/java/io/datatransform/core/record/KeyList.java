package io.datatransform.core.record;

import java.util.Arrays;

/** The keys of an object as they are spelt, kept without the input that they were read from. */
public final class KeyList {
    private final JsonString[] keys;

    public KeyList(JsonObject object) {
        keys = new JsonString[object.size()];
        Arrays.setAll(keys, i -> onItsOwn(object.key(i)));
    }

    public int size() {
        return keys.length;
    }

    public JsonString key(int index) {
        return keys[index];
    }

    /** Whether the object has these keys, in this order and with the same escapes. */
    public boolean matches(JsonObject object) {
        if (object.keys == keys && object.plain() == object) {
            return true;
        }
        if (object.size() != keys.length) {
            return false;
        }
        for (int i = 0; i < keys.length; i++) {
            JsonString own = keys[i];
            JsonString other = object.key(i);
            if (own != other && !Arrays.equals(own.json, own.start, own.end, other.json, other.start, other.end)) {
                return false;
            }
        }
        return true;
    }

    /** All objects that are made so share one array of keys. The caller must not change the values afterwards. */
    public JsonObject with(Value[] values) {
        return JsonObject.of(keys, values);
    }

    private static JsonString onItsOwn(JsonString key) {
        int length = key.end - key.start;
        // Strings are read in words, so they have room after them.
        int room = length + Long.BYTES;
        if (key.json.length <= room) {
            return key;
        }
        byte[] json = new byte[room];
        System.arraycopy(key.json, key.start, json, 0, length);
        return JsonString.ofCheckedJson(json, 0, length, key.hasEscapes());
    }
}
