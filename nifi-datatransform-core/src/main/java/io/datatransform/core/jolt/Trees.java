package io.datatransform.core.jolt;

import io.datatransform.core.record.DataException;
import io.datatransform.core.record.ErrorKind;
import io.datatransform.core.record.JsonArray;
import io.datatransform.core.record.JsonLiteral;
import io.datatransform.core.record.JsonNumber;
import io.datatransform.core.record.JsonObject;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.record.Location;
import io.datatransform.core.record.ObjectBuilder;
import io.datatransform.core.record.Value;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Converts between values and the maps and lists that Jolt works on. */
final class Trees {
    private Trees() {}

    /** A new tree, which Jolt is free to change. */
    static @Nullable Object of(Value value) {
        return of(value, Location.ROOT, new TypedLeaves());
    }

    static @Nullable Object of(Value value, TypedLeaves typed) {
        return of(value, Location.ROOT, typed);
    }

    static Map<String, @Nullable Object> mapOf(JsonObject object) {
        return mapOf(object, Location.ROOT, new TypedLeaves());
    }

    /** The tree has passed {@link TreeSize#check}. */
    static Value toValue(@Nullable Object tree) {
        if (tree instanceof Value restored) {
            return restored;
        }
        if (tree instanceof String text) {
            return JsonString.of(text);
        }
        if (tree instanceof Double literal && !Double.isFinite(literal)) {
            throw new DataException(
                    ErrorKind.BAD_VALUE,
                    "The Jolt spec has the number " + literal + ", which JSON does not allow. Put it in quotes.");
        }
        if (tree instanceof Number number) {
            return JsonNumber.ofCheckedJson(number.toString());
        }
        if (tree instanceof Boolean truth) {
            return JsonLiteral.of(truth);
        }
        if (tree instanceof Map<?, ?> map) {
            ObjectBuilder members = new ObjectBuilder(map.size());
            map.forEach((key, value) -> members.add(key.toString(), toValue(value)));
            return members.build();
        }
        if (!(tree instanceof List<?> elements)) {
            return JsonLiteral.NULL;
        }
        Value[] values = new Value[elements.size()];
        for (int i = 0; i < values.length; i++) {
            values[i] = toValue(elements.get(i));
        }
        return JsonArray.of(values);
    }

    /** The tree has passed {@link TreeSize#check}. */
    static @Nullable Object copy(@Nullable Object tree) {
        if (tree instanceof Map<?, ?> map) {
            Map<Object, @Nullable Object> members = new LinkedHashMap<>();
            map.forEach((key, value) -> members.put(key, copy(value)));
            return members;
        }
        if (tree instanceof List<?> list) {
            List<@Nullable Object> elements = new ArrayList<>(list.size());
            list.forEach(element -> elements.add(copy(element)));
            return elements;
        }
        return tree instanceof ShiftOutput.WrittenNull ? null : tree;
    }

    static String kindOf(@Nullable Object tree) {
        return tree instanceof Map
                ? "an object"
                : tree instanceof List ? "an array" : toValue(tree).kind();
    }

    private static @Nullable Object of(Value value, Location at, TypedLeaves typed) {
        if (value.type() != null) {
            return typed.leafFor(value);
        }
        if (value instanceof JsonString string) {
            return string.text();
        }
        if (value instanceof JsonNumber number) {
            return WrittenNumber.of(number);
        }
        if (value instanceof JsonObject object) {
            return mapOf(object, at, typed);
        }
        if (value instanceof JsonArray array) {
            List<@Nullable Object> list = new ArrayList<>(array.size());
            for (int i = 0; i < array.size(); i++) {
                list.add(of(array.get(i), at.element(i), typed));
            }
            return list;
        }
        return value.isNull() ? null : value == JsonLiteral.TRUE;
    }

    private static Map<String, @Nullable Object> mapOf(JsonObject object, Location at, TypedLeaves typed) {
        Map<String, @Nullable Object> map = new LinkedHashMap<>();
        for (int i = 0; i < object.size(); i++) {
            JsonString key = object.key(i);
            map.put(key.text(), of(object.value(i), at.member(key), typed));
            if (map.size() == i) {
                throw JsonObject.repeatedKey(key).at(at.member(key));
            }
        }
        return map;
    }
}
