package io.datatransform.core.pipeline.dryrun;

import io.datatransform.core.record.JsonArray;
import io.datatransform.core.record.JsonLiteral;
import io.datatransform.core.record.JsonObject;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.record.Location;
import io.datatransform.core.record.Value;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One difference between a record before and after a step.
 *
 * @param before null if it is added
 * @param after null if it is removed
 * @param movedFrom null unless the value is the one that was removed there
 */
public record Change(
        Location at,
        @Nullable Value before,
        @Nullable Value after,
        @Nullable Location movedFrom) {
    /** Empty if they differ at most in the order of their keys. */
    static List<Change> between(Value before, Value after) {
        List<Change> found = new ArrayList<>();
        compare(before, after, Location.ROOT, found);
        return withMoves(found);
    }

    private static void compare(Value before, Value after, Location at, List<Change> found) {
        if (before == after) {
            return;
        }
        if (before instanceof JsonObject a && after instanceof JsonObject b) {
            Map<JsonString, Value> added = members(b);
            members(a).forEach((key, old) -> {
                Value now = added.remove(key);
                if (now == null) {
                    found.add(new Change(at.member(key), old, null, null));
                } else {
                    compare(old, now, at.member(key), found);
                }
            });
            added.forEach((key, value) -> found.add(new Change(at.member(key), null, value, null)));
        } else if (before instanceof JsonArray a && after instanceof JsonArray b && a.size() == b.size()) {
            IntStream.range(0, a.size()).forEach(i -> compare(a.get(i), b.get(i), at.element(i), found));
        } else if (!before.toString().equals(after.toString())
                && !(before instanceof JsonString && before.equals(after))) {
            found.add(new Change(at, before, after, null));
        }
    }

    private static Map<JsonString, Value> members(JsonObject object) {
        Map<JsonString, Value> members = new LinkedHashMap<>();
        IntStream.range(0, object.size()).forEach(i -> members.put(object.key(i), object.value(i)));
        return members;
    }

    /** A value has moved if the very object is removed and added. All nulls are one object, so they tell nothing. */
    private static List<Change> withMoves(List<Change> found) {
        Map<Value, Location> removed = new IdentityHashMap<>();
        for (Change change : found) {
            if (change.before != null && change.after == null && !(change.before instanceof JsonLiteral)) {
                removed.put(change.before, change.at);
            }
        }
        Map<Location, Change> byPlace = new LinkedHashMap<>();
        for (Change change : found) {
            Location origin = change.before == null ? removed.remove(change.after) : null;
            if (origin != null) {
                byPlace.put(origin, new Change(change.at, change.after, change.after, origin));
            } else {
                byPlace.putIfAbsent(change.at, change);
            }
        }
        return List.copyOf(byPlace.values());
    }
}
