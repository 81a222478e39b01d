package io.datatransform.core.script.value;

import io.datatransform.core.record.JsonArray;
import io.datatransform.core.record.JsonObject;
import io.datatransform.core.record.Value;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Where the keys of large constant objects are. Scripts use their parameters as lookup tables, for every record. */
public final class KeyIndexes {
    /** Up to here, comparing keys one by one is faster than hashing. */
    static final int FEW = 24;

    /** The position of a key that occurs twice. */
    static final int REPEATED = -2;

    private final IdentityHashMap<JsonObject, Map<String, Integer>> indexes = new IdentityHashMap<>();

    public KeyIndexes(Value constant) {
        add(constant);
    }

    private void add(Value value) {
        if (value instanceof JsonArray array) {
            array.elements().forEach(this::add);
        } else if (value instanceof JsonObject object) {
            if (object.size() > FEW) {
                indexes.put(object, positionsIn(object));
            }
            for (int i = 0; i < object.size(); i++) {
                add(object.value(i));
            }
        }
    }

    @Nullable
    Map<String, Integer> find(JsonObject object) {
        return indexes.get(object);
    }

    static Map<String, Integer> positionsIn(JsonObject object) {
        Map<String, Integer> positions = new HashMap<>();
        for (int i = 0; i < object.size(); i++) {
            positions.merge(object.key(i).text(), i, (first, second) -> REPEATED);
        }
        return positions;
    }
}
