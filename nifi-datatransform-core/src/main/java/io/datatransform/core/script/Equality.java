package io.datatransform.core.script;

import io.datatransform.core.record.JsonArray;
import io.datatransform.core.record.JsonNumber;
import io.datatransform.core.record.JsonObject;
import io.datatransform.core.record.Value;
import io.datatransform.core.record.Values;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;

/** Compares and searches values by meaning. */
final class Equality {
    private Equality() {}

    static boolean equal(Value one, Value other) {
        if (one instanceof JsonNumber a && other instanceof JsonNumber b) {
            return Arithmetic.compare(a, b) == 0;
        }
        return Values.equal(one, other);
    }

    static int lastIndexOf(JsonArray array, Value wanted) {
        int index = array.size() - 1;
        while (index >= 0 && !equal(array.get(index), wanted)) {
            index--;
        }
        return index;
    }

    /** By hashing, as both arrays may come from the record and be long. */
    static boolean containsAll(JsonArray array, JsonArray wanted) {
        return new HashSet<>(keys(array)).containsAll(keys(wanted));
    }

    private static List<Object> keys(JsonArray array) {
        return array.elements().stream().map(Equality::key).toList();
    }

    private static Object key(Value value) {
        if (value instanceof JsonObject object) {
            JsonObject sorted = object.sortedByKey();
            List<Object> members = new ArrayList<>();
            for (int i = 0; i < sorted.size(); i++) {
                members.add(sorted.key(i));
                members.add(key(sorted.value(i)));
            }
            return Map.entry("object", members);
        }
        if (value instanceof JsonArray array) {
            List<Object> elements = new ArrayList<>();
            for (int i = 0; i < array.size(); i++) {
                elements.add(key(array.get(i)));
            }
            return elements;
        }
        return value instanceof JsonNumber number ? number.decimal().stripTrailingZeros() : value;
    }
}
