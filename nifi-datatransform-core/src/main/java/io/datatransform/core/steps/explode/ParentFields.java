package io.datatransform.core.steps.explode;

import static java.util.Objects.requireNonNull;

import io.datatransform.core.path.Match;
import io.datatransform.core.path.Path;
import io.datatransform.core.path.Segment;
import io.datatransform.core.path.Selection;
import io.datatransform.core.record.ConfigException;
import io.datatransform.core.record.DataException;
import io.datatransform.core.record.ErrorKind;
import io.datatransform.core.record.JsonObject;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.record.Location;
import io.datatransform.core.record.ObjectBuilder;
import io.datatransform.core.record.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The fields that each row takes from its record. A path that starts as the array's does follows the same elements, so
 * the rows of {@code orders[*].items} get the {@code orders[*].id} of their own order.
 */
final class ParentFields {
    private static final JsonString NOTHING = JsonString.of("");

    private final List<Field> fields = new ArrayList<>();
    private final JsonString prefix;
    private final Selection selection;
    private final boolean withSiblings;

    /** A value on the way from the record to the array. */
    static final class Ancestor {
        private final Match place;

        /** Many arrays may lie below one ancestor, which is searched only once for each field. */
        private final List<@Nullable List<Match>> matchesByField = new ArrayList<>();

        Ancestor(Value value, Location at) {
            this.place = new Match(value, at);
        }

        private List<Match> matches(int index, Field field, Value record) {
            while (matchesByField.size() <= index) {
                matchesByField.add(null);
            }
            List<Match> known = matchesByField.get(index);
            if (known != null) {
                return known;
            }
            List<Match> found = new ArrayList<>(1);
            JsonString key = field.key();
            if (key != null && place.value() instanceof JsonObject object) {
                for (int i = 0; i < object.size(); i++) {
                    if (object.key(i).equals(key)) {
                        found.add(new Match(object.value(i), place.at().member(object.key(i))));
                    }
                }
            } else {
                field.rest()
                        .in(record)
                        .forEach(place.value(), place.at(), (value, at) -> found.add(new Match(value, at)));
            }
            matchesByField.set(index, found);
            return found;
        }
    }

    /**
     * @param rest the part of the path after the {@code shared} segments that it has in common with the array's
     * @param key set if that part is a single name, as it mostly is, which is quicker to look up than to select
     */
    private record Field(
            int shared,
            Selection rest,
            boolean definite,
            @Nullable JsonString key) {}

    ParentFields(List<Path> paths, boolean withSiblings, String prefix, List<Segment> wayToArray) {
        this.withSiblings = withSiblings;
        this.prefix = JsonString.of(prefix);
        this.selection = Selection.of(paths);
        Map<JsonString, Path> byName = new HashMap<>();
        for (Path path : paths) {
            if (path.isRoot()) {
                throw new ConfigException(
                        "The parent field " + path + " has no name. Write * for all top-level fields.");
            }
            JsonString name = path.last().name();
            Path twin = name == null ? null : byName.put(name, path);
            if (twin != null && !twin.selectsAs(path)) {
                throw new ConfigException("The parent fields " + twin + " and " + path + " would both be named " + name
                        + " in a row. Keep one of them, or the object that holds it.");
            }
            int shared = 0;
            // The last segment is never shared: * must mean all top-level fields, also if the array's path starts with
            // *.
            while (shared < Math.min(path.segments().size() - 1, wayToArray.size())
                    && path.segments().get(shared).covers(wayToArray.get(shared))) {
                shared++;
            }
            Path rest = path.after(shared);
            boolean oneKey = rest.isDefinite() && rest.segments().size() == 1;
            fields.add(new Field(shared, Selection.of(rest), rest.isDefinite(), oneKey ? name : null));
        }
    }

    Selection selection() {
        return selection;
    }

    /** @return null if no parent fields are asked for; a field that the record lacks stays absent */
    @Nullable
    ObjectBuilder collect(List<Ancestor> ancestors, Location array) {
        if (fields.isEmpty()) {
            return null;
        }
        ObjectBuilder parents = new ObjectBuilder(fields.size());
        List<Match> taken = new ArrayList<>();
        for (int i = 0; i < fields.size(); i++) {
            Field field = fields.get(i);
            List<Match> matches = field.shared() < ancestors.size()
                    ? ancestors
                            .get(field.shared())
                            .matches(i, field, ancestors.get(0).place.value())
                    : List.of();
            for (Match match : matches) {
                if (field.definite() || !match.at().contains(array)) {
                    add(parents, taken, match);
                } else if (withSiblings) {
                    Value siblings = without(match.value(), match.at(), Segment.wayTo(array));
                    if (siblings != null) {
                        add(parents, taken, new Match(siblings, match.at()));
                    }
                }
            }
        }
        return parents;
    }

    /** What stands beside the array, at each level on the way to it. Of an array on the way, only the element counts. */
    private static @Nullable Value without(Value value, Location at, List<Segment> wayToArray) {
        if (at.depth() == wayToArray.size() || value.isNull()) {
            return null;
        }
        Segment next = wayToArray.get(at.depth());
        Match child = next.childOf(value, at);
        Value inner = child == null ? null : without(child.value(), child.at(), wayToArray);
        if (!(value instanceof JsonObject object)) {
            return inner;
        }
        int index = child == null ? -1 : object.indexOf(requireNonNull(next.name()));
        JsonObject rest = index < 0 ? object : inner == null ? object.without(index) : object.with(index, inner);
        return rest.size() == 0 ? null : rest;
    }

    private void add(ObjectBuilder parents, List<Match> taken, Match field) {
        JsonString ownName = RowShape.nameOf(field.at());
        JsonString name = prefix.isEmpty() ? ownName : JsonString.join(prefix, NOTHING, ownName);
        int index = parents.indexOf(name);
        if (index < 0) {
            parents.add(name, field.value());
            taken.add(field);
            return;
        }
        Match other = taken.get(index);
        if (!other.at().equals(field.at())) {
            throw new DataException(
                            ErrorKind.COLLISION,
                            "The parent fields " + other.at() + " and " + field.at()
                                    + " would have one name in a row. Keep one of them, or the value that holds both.")
                    .at(field.at());
        }
        if (other.value() != field.value()) {
            throw JsonObject.repeatedKey(ownName).at(field.at());
        }
    }
}
