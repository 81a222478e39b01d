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
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Words what differs between a record before and after a step. */
final class Changes {
    private static final int MAX_SHOWN = 12;
    private static final int VALUE_LENGTH = 80;

    private final List<Change> found = new ArrayList<>();

    /** @param before null if it is added; after is null if it is removed */
    private record Change(
            Location at, @Nullable Value before, @Nullable Value after) {}

    private Changes() {}

    /** Empty if nothing does. */
    static List<String> between(Value before, Value after) {
        Changes changes = new Changes();
        changes.compare(before, after, Location.ROOT);
        List<String> all = changes.worded();
        if (all.size() > MAX_SHOWN) {
            return Stream.concat(all.stream().limit(MAX_SHOWN), Stream.of("and " + (all.size() - MAX_SHOWN) + " more"))
                    .toList();
        }
        return all.isEmpty() && !before.toString().equals(after.toString())
                ? List.of("Changed the order of keys")
                : all;
    }

    private void compare(Value before, Value after, Location at) {
        if (before == after) {
            return;
        }
        if (before instanceof JsonObject a && after instanceof JsonObject b) {
            compareMembers(a, b, at);
        } else if (before instanceof JsonArray a && after instanceof JsonArray b && a.size() == b.size()) {
            IntStream.range(0, a.size()).forEach(i -> compare(a.get(i), b.get(i), at.element(i)));
        } else if (!before.toString().equals(after.toString())
                && !(before instanceof JsonString && before.equals(after))) {
            found.add(new Change(at, before, after));
        }
    }

    private void compareMembers(JsonObject before, JsonObject after, Location at) {
        Map<JsonString, Value> added = members(after);
        members(before).forEach((key, old) -> {
            Value now = added.remove(key);
            if (now == null) {
                found.add(new Change(at.member(key), old, null));
            } else {
                compare(old, now, at.member(key));
            }
        });
        added.forEach((key, value) -> found.add(new Change(at.member(key), null, value)));
    }

    private static Map<JsonString, Value> members(JsonObject object) {
        Map<JsonString, Value> members = new LinkedHashMap<>();
        IntStream.range(0, object.size()).forEach(i -> members.put(object.key(i), object.value(i)));
        return members;
    }

    /** A value has moved if the very object is removed and added. All nulls are one object, so they tell nothing. */
    private List<String> worded() {
        Map<Value, Location> removed = new IdentityHashMap<>();
        for (Change change : found) {
            if (change.before() != null && change.after() == null && !(change.before() instanceof JsonLiteral)) {
                removed.put(change.before(), change.at());
            }
        }
        Map<Location, String> lines = new LinkedHashMap<>();
        for (Change change : found) {
            Location origin = change.before() == null ? removed.remove(change.after()) : null;
            if (origin != null) {
                lines.put(origin, "Moved " + origin + " to " + change.at());
            } else {
                lines.putIfAbsent(change.at(), worded(change));
            }
        }
        return List.copyOf(lines.values());
    }

    private static String worded(Change change) {
        if (change.after() == null) {
            return "Removed " + change.at();
        }
        String after = SpacedJson.of(change.after(), VALUE_LENGTH);
        return change.before() == null
                ? "Added " + change.at() + " = " + after
                : change.at() + ": " + SpacedJson.of(change.before(), VALUE_LENGTH) + " → " + after;
    }
}
