package io.datatransform.core.schema;

import io.datatransform.core.record.JsonString;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Something for each key of an object. Records mostly have their keys in one order, and then none is hashed. */
final class ByKey<T> {
    private final Map<JsonString, T> hashed = new HashMap<>();
    private final List<Map.Entry<JsonString, T>> inOrder = new ArrayList<>();

    @Nullable
    T get(JsonString key, int likely) {
        return likely < inOrder.size() && inOrder.get(likely).getKey().equals(key)
                ? inOrder.get(likely).getValue()
                : hashed.get(key);
    }

    void add(JsonString key, T value) {
        // A key that was read would keep its part of the input in memory.
        JsonString copy = JsonString.of(key.text());
        hashed.put(copy, value);
        inOrder.add(Map.entry(copy, value));
    }
}
