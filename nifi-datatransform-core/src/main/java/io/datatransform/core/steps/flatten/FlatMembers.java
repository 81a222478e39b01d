package io.datatransform.core.steps.flatten;

import io.datatransform.core.record.DataException;
import io.datatransform.core.record.ErrorKind;
import io.datatransform.core.record.Excerpts;
import io.datatransform.core.record.JsonObject;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.record.Location;
import io.datatransform.core.record.ObjectBuilder;
import io.datatransform.core.record.Setting;
import io.datatransform.core.record.Value;
import java.util.ArrayList;
import java.util.List;

/** The members of one flattened object, with where each came from, and the settling of keys that became one. */
final class FlatMembers {
    private final ObjectBuilder members;
    private final List<Location> origins;
    private long keyBytes;
    private boolean hasIndexes;

    FlatMembers(int expectedSize) {
        members = new ObjectBuilder(expectedSize);
        origins = new ArrayList<>(expectedSize);
    }

    void add(JsonString key, Value value, Location origin) {
        members.add(key, value);
        origins.add(origin);
    }

    int size() {
        return members.size();
    }

    /** For each key that is made for this object, also one that is only the start of others. */
    void countKey(JsonString key, Location origin) {
        keyBytes += key.byteLength();
        hasIndexes |= origin.key() == null;
    }

    /** Whether a key holds the index of an element. */
    boolean hasIndexes() {
        return hasIndexes;
    }

    long keyBytes() {
        return keyBytes;
    }

    JsonObject toObject(OnCollision onCollision) {
        if (!members.hasRepeatedKey()) {
            return members.build();
        }
        ObjectBuilder settled = new ObjectBuilder(members.size());
        int[] lastSuffixes = new int[members.size()];
        for (int i = 0; i < members.size(); i++) {
            JsonString key = members.key(i);
            int first = members.indexOf(key);
            if (first == i) {
                settled.add(key, members.value(i));
            } else if (onCollision == OnCollision.FAIL) {
                throw collision(first, i);
            } else if (onCollision == OnCollision.KEEP_LAST) {
                settled.set(settled.indexOf(key), members.value(i));
            } else if (onCollision == OnCollision.ADD_SUFFIX) {
                settled.add(withFreeSuffix(first, lastSuffixes), members.value(i));
            }
        }
        return settled.build();
    }

    /** Passes over a name that any member has, a later one too, so that a key in no collision keeps its name. */
    private JsonString withFreeSuffix(int first, int[] lastSuffixes) {
        JsonString candidate;
        do {
            lastSuffixes[first] = Math.max(lastSuffixes[first], 1) + 1;
            candidate = JsonString.of(members.key(first).text() + "_" + lastSuffixes[first]);
        } while (members.indexOf(candidate) >= 0);
        return candidate;
    }

    private DataException collision(int first, int second) {
        String key = Excerpts.quoted(members.key(first).text());
        String problem = origins.get(first).equals(origins.get(second))
                ? "The key " + origins.get(first) + " occurs twice. Set "
                        + Setting.ON_COLLISION.to(OnCollision.ADD_SUFFIX.label())
                : "The keys " + origins.get(first) + " and " + origins.get(second) + " would both become " + key
                        + ". Choose another " + Setting.SEPARATOR + " or " + Setting.KEY_STYLE + ", or set "
                        + Setting.ON_COLLISION.to(OnCollision.ADD_SUFFIX.label());
        return new DataException(ErrorKind.COLLISION, problem + " to keep both values.").at(origins.get(second));
    }
}
