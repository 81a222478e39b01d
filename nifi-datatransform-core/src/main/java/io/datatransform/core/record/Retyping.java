package io.datatransform.core.record;

import java.util.Arrays;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;

/** Gives the children of a container types. It keeps its bytes, so writing it stays a copy. */
public final class Retyping {
    private Retyping() {}

    /** @param typedAt gives each member's value, changed in nothing but types */
    public static JsonObject of(JsonObject object, IntFunction<Value> typedAt) {
        JsonString[] keys = new JsonString[object.size()];
        Value[] values = new Value[keys.length];
        for (int i = 0; i < keys.length; i++) {
            keys[i] = object.key(i);
            values[i] = typedAt.apply(i);
        }
        return object.start == object.end
                ? JsonObject.of(keys, values)
                : JsonObject.ofCheckedJson(
                        keys, values, object.json, object.start, object.end, (int) Values.count(object));
    }

    public static JsonArray of(JsonArray array, UnaryOperator<Value> typed) {
        Value[] elements = new Value[array.size()];
        Arrays.setAll(elements, i -> typed.apply(array.get(i)));
        return array.start == array.end
                ? JsonArray.of(elements)
                : JsonArray.ofCheckedJson(elements, array.json, array.start, array.end, (int) Values.count(array));
    }
}
