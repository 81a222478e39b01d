package io.datatransform.core.path;

import io.datatransform.core.record.Budget;
import io.datatransform.core.record.DataException;
import io.datatransform.core.record.ErrorKind;
import io.datatransform.core.record.Excerpts;
import io.datatransform.core.record.JsonArray;
import io.datatransform.core.record.JsonLiteral;
import io.datatransform.core.record.JsonObject;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.record.Limits;
import io.datatransform.core.record.Location;
import io.datatransform.core.record.ObjectBuilder;
import io.datatransform.core.record.Value;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Changes to places in one value. They are made together, so a container is copied once however many lie in it. */
public final class Edits {
    /** How many nulls may be put before a new element to bring it to its index. */
    private static final int MAX_GAP = 1 << 16;

    /** What holding an edit costs beside its way, in segments. */
    private static final int EDIT_SEGMENTS = 3;

    private final List<Edit> edits = new ArrayList<>(1);
    private final Budget budget;
    private long segments;

    /** What stands at a place afterwards, given what stood there. Null is absence. */
    public interface Update {
        @Nullable
        Value apply(@Nullable Value old, Location at);

        /** For an update of many places, which could fill the heap before the step ends. */
        default Update chargedTo(Budget budget) {
            return (old, at) -> {
                Value changed = apply(old, at);
                budget.replace(old, changed);
                return changed;
            };
        }
    }

    private record Edit(List<Segment> way, Update update) {}

    /** @param budget is told of the containers and nulls that are made on the way */
    public Edits(Budget budget) {
        this.budget = budget;
    }

    /** @param way definite segments; the containers that it needs are made */
    public Edits add(List<Segment> way, Update update) {
        if (way.size() > Limits.MAX_DEPTH) {
            throw Limits.tooDeep();
        }
        segments += way.size() + EDIT_SEGMENTS;
        if (segments > 2L * budget.limits().maxValues()) {
            throw budget.limits()
                    .exceeded("The step would change more than " + edits.size() + " places this deep in the record");
        }
        edits.add(new Edit(way, update));
        return this;
    }

    /** As one {@link #add} and {@link #applyTo} at the root, without the lists. */
    public static Value applyOne(Value root, List<Segment> way, Update update, Budget budget) {
        if (way.size() > Limits.MAX_DEPTH) {
            throw Limits.tooDeep();
        }
        return Objects.requireNonNullElse(applyOne(root, way, update, 0, Location.ROOT, budget), JsonLiteral.NULL);
    }

    private static @Nullable Value applyOne(
            @Nullable Value old, List<Segment> way, Update update, int depth, Location at, Budget budget) {
        if (depth == way.size()) {
            return update.apply(old, at);
        }
        if (!(old instanceof JsonObject object)) {
            return new Edits(budget).inside(old, List.of(new Edit(way, update)), depth, at);
        }
        JsonString key = keyOf(way.get(depth), object, at);
        int index = Segment.indexIn(object, key, at);
        Value value = applyOne(index < 0 ? null : object.value(index), way, update, depth + 1, at.member(key), budget);
        if (value == null) {
            return index < 0 ? object : object.without(index);
        }
        return index < 0 ? object.plus(key, value) : object.with(index, value);
    }

    /** Indexes in all edits are those before any element is removed. */
    public Value applyTo(Value root, Location at) {
        return Objects.requireNonNullElse(apply(root, edits, 0, at), JsonLiteral.NULL);
    }

    private @Nullable Value apply(@Nullable Value old, List<Edit> edits, int depth, Location at) {
        Value value = old;
        int from = 0;
        while (from < edits.size()) {
            int to = from;
            while (to < edits.size() && edits.get(to).way().size() > depth) {
                to++;
            }
            if (to > from) {
                value = inside(value, edits.size() == 1 ? edits : edits.subList(from, to), depth, at);
            } else {
                value = edits.get(to++).update().apply(value, at);
            }
            from = to;
        }
        return value;
    }

    private Value inside(@Nullable Value container, List<Edit> edits, int depth, Location at) {
        Segment first = edits.get(0).way().get(depth);
        if (container == null) {
            budget.add(0, 1);
        }
        Value present = container != null ? container : first.name() == null ? JsonArray.of() : JsonObject.EMPTY;
        if (present instanceof JsonArray array) {
            return inArray(array, edits, depth, at);
        }
        if (!(present instanceof JsonObject object)) {
            throw misfit(present, first, at);
        }
        Edit only = edits.get(0);
        return edits.size() > 1
                ? inObject(object, edits, depth, at)
                : Objects.requireNonNull(applyOne(object, only.way(), only.update(), depth, at, budget));
    }

    private Value inObject(JsonObject object, List<Edit> edits, int depth, Location at) {
        Map<JsonString, List<Edit>> byKey =
                grouped(edits, edit -> keyOf(edit.way().get(depth), object, at));
        Set<JsonString> done = new HashSet<>();
        ObjectBuilder members = new ObjectBuilder(object.size());
        for (int i = 0; i < object.size(); i++) {
            JsonString key = object.key(i);
            List<Edit> own = byKey.get(key);
            if (own != null && !done.add(key)) {
                throw JsonObject.repeatedKey(key).at(at.member(key));
            }
            members.addIfPresent(
                    key, own == null ? object.value(i) : apply(object.value(i), own, depth + 1, at.member(key)));
        }
        byKey.keySet().removeAll(done);
        byKey.forEach((key, own) -> members.addIfPresent(key, apply(null, own, depth + 1, at.member(key))));
        return members.build();
    }

    private Value inArray(JsonArray array, List<Edit> edits, int depth, Location at) {
        List<@Nullable Value> elements = new ArrayList<>(array.elements());
        grouped(edits, edit -> indexOf(edit.way().get(depth), array, at)).forEach((index, own) -> {
            if (index - elements.size() > MAX_GAP) {
                throw outside(index, array, at);
            }
            budget.add(0, Math.max(index - elements.size(), 0));
            while (elements.size() <= index) {
                elements.add(JsonLiteral.NULL);
            }
            elements.set(
                    index, apply(index < array.size() ? array.get(index) : null, own, depth + 1, at.element(index)));
        });
        return JsonArray.of(elements.stream().filter(Objects::nonNull).toArray(Value[]::new));
    }

    private static <K> Map<K, List<Edit>> grouped(List<Edit> edits, Function<Edit, K> child) {
        return edits.stream().collect(Collectors.groupingBy(child, LinkedHashMap::new, Collectors.toList()));
    }

    private static JsonString keyOf(Segment segment, JsonObject object, Location at) {
        JsonString name = segment.name();
        if (name == null) {
            throw misfit(object, segment, at);
        }
        return name;
    }

    /** {@code a[5]} may make a new element. {@code a.5} may not, as in Elasticsearch. */
    private static int indexOf(Segment segment, JsonArray array, Location at) {
        Integer index = segment.index();
        if (index == null) {
            throw misfit(array, segment, at);
        }
        if (index < -array.size() || (index >= array.size() && segment.name() != null)) {
            throw outside(index, array, at);
        }
        return index < 0 ? index + array.size() : index;
    }

    private static DataException outside(int index, JsonArray array, Location at) {
        return new DataException(
                        ErrorKind.BAD_VALUE,
                        "The index " + index + " is outside this array of " + array.size()
                                + " elements. Use the append step to add one.")
                .at(at);
    }

    private static DataException misfit(Value found, Segment wanted, Location at) {
        JsonString name = wanted.name();
        String needed = name == null ? "an array should be" : "an object should hold " + Excerpts.quoted(name.text());
        return new DataException(
                        ErrorKind.BAD_VALUE,
                        "Found " + found.kind() + " where " + needed + ". Rename or remove it first, or"
                                + " choose another field.")
                .at(at);
    }
}
