package io.datatransform.core.jolt;

import io.datatransform.core.record.JsonObject;
import io.datatransform.core.record.Limits;
import io.datatransform.core.record.Value;
import io.joltcommunity.jolt.Defaultr;
import io.joltcommunity.jolt.Transform;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.commons.lang3.reflect.FieldUtils;
import org.jspecify.annotations.Nullable;

/** Jolt's default, which fills an array with nulls up to any index that the spec names. */
final class Default implements Transform {
    private final Defaultr defaults;
    private final JsonObject spec;
    private final Additions additions;
    private final Limits limits;

    Default(JsonObject spec, Limits limits) {
        this.spec = spec;
        this.additions = new Additions(spec);
        this.limits = limits;
        this.defaults = new Defaultr(Trees.of(spec));
        checkIndexes(spec, false);
        try {
            putInOrder(FieldUtils.readField(defaults, "mapRoot", true), spec);
            putInOrder(FieldUtils.readField(defaults, "arrayRoot", true), spec);
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
    }

    @Override
    public Object transform(@Nullable Object input) {
        if (input instanceof List) {
            checkIndexes(spec, true);
        }
        TreeSize.checkCount(additions.to(input), limits);
        return defaults.transform(input);
    }

    /** Jolt holds the keys of a level by their identity hashes, and so would add them in another order at each start. */
    private static void putInOrder(@Nullable Object key, Value written) throws IllegalAccessException {
        if (key == null || !(written instanceof JsonObject level)) {
            return;
        }
        Set<?> children = (Set<?>) FieldUtils.readField(key, "children", true);
        Map<String, Object> byName = new HashMap<>();
        for (Object child : children) {
            boolean isArray = (Boolean) FieldUtils.readField(child, "isArrayOutput", true);
            byName.put(FieldUtils.readField(child, "rawKey", true) + (isArray ? "[]" : ""), child);
        }
        Set<Object> ordered = new LinkedHashSet<>();
        for (int i = 0; i < level.size(); i++) {
            Object child = byName.get(level.key(i).text());
            if (child != null) {
                putInOrder(child, level.value(i));
                ordered.add(child);
            }
        }
        // Jolt spells a key anew if it has [] in its middle too.
        ordered.addAll(children);
        FieldUtils.writeField(key, "children", ordered, true);
    }

    private void checkIndexes(JsonObject level, boolean isArray) {
        for (int i = 0; i < level.size(); i++) {
            String key = level.key(i).text();
            if (isArray) {
                TreeSize.checkIndex(key.replace("[]", ""), limits);
            }
            if (level.value(i) instanceof JsonObject inner) {
                checkIndexes(inner, key.endsWith("[]"));
            }
        }
    }
}
