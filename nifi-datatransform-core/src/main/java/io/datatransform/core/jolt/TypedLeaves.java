package io.datatransform.core.jolt;

import io.datatransform.core.record.JsonArray;
import io.datatransform.core.record.JsonNumber;
import io.datatransform.core.record.JsonObject;
import io.datatransform.core.record.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The values of one record that carry a type. Jolt moves strings and numbers without copying them, so each is known
 * again by its identity. A null has none, and is known by its place.
 */
final class TypedLeaves {
    private @Nullable IdentityHashMap<Object, Value> originals;

    /** What stands for the value in Jolt's tree: an object that stands for no other. */
    @Nullable
    Object leafFor(Value typed) {
        if (originals == null) {
            originals = new IdentityHashMap<>();
        }
        if (typed.isNull()) {
            return null;
        }
        Object leaf =
                typed instanceof JsonNumber number ? unshared(WrittenNumber.of(number)) : new String(typed.text());
        originals.put(leaf, typed);
        return leaf;
    }

    /**
     * @param before what stood in the tree's place in the record
     * @return the tree, with values in place of the leaves that have a type
     */
    @Nullable
    Object restoredIn(@Nullable Object tree, @Nullable Value before) {
        if (originals == null) {
            return tree;
        }
        if (tree instanceof Map<?, ?> map) {
            return restoredInMembers(map, before);
        }
        if (tree instanceof List<?> list) {
            List<@Nullable Object> elements = new ArrayList<>(list.size());
            for (Object element : list) {
                int i = elements.size();
                elements.add(
                        restoredIn(element, before instanceof JsonArray old && i < old.size() ? old.get(i) : null));
            }
            return elements;
        }
        Value original = tree == null ? null : originals.get(tree);
        return original != null ? original : Trees.toValue(tree).inPlaceOf(before);
    }

    private Object restoredInMembers(Map<?, ?> map, @Nullable Value before) {
        Map<String, Value> old = new HashMap<>();
        if (before instanceof JsonObject object) {
            for (int i = 0; i < object.size(); i++) {
                old.put(object.key(i).text(), object.value(i));
            }
        }
        Map<Object, @Nullable Object> members = new LinkedHashMap<>();
        map.forEach((key, value) -> members.put(key, restoredIn(value, old.get(key.toString()))));
        return members;
    }

    /** Boxing gives all small equal numbers one object, and only the constructor does not. */
    @SuppressWarnings({"removal", "deprecation"})
    private static Number unshared(Number number) {
        return number instanceof Integer small ? new Integer(small) : number;
    }
}
