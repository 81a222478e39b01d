package io.datatransform.core.path;

import io.datatransform.core.record.JsonArray;
import io.datatransform.core.record.JsonObject;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.record.Location;
import io.datatransform.core.record.Value;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * What is left of some paths at one place in a record. All paths go down the record together, so it is walked once, and
 * a value that several of them match is visited once.
 */
public final class Selection {
    /** For an array that is still being read. An index from the end may then be any element. */
    public static final long UNKNOWN_SIZE = -1;

    private static final Hop[] NO_HOPS = {};
    private static final Selection NOTHING = new Selection(NO_HOPS, false);
    private static final Selection MATCH = new Selection(NO_HOPS, true);

    private final Hop[] hops;
    private final boolean match;

    /** Whether a filter is still to come, which has to see the values. */
    private final boolean filters;

    private final @Nullable Place place;

    /** Where in a record a selection with filters stands. */
    private record Place(Match here, Evaluation evaluation) {}

    /** A segment that waits to be matched. Its outcomes are made beforehand, so a walk seldom allocates. */
    private static final class Hop {
        private final Segment segment;
        private final Selection ifSelected;
        private final Selection waiting;
        private final boolean filters;

        Hop(Segment segment, Selection ifSelected) {
            this.segment = segment;
            this.ifSelected = ifSelected;
            this.filters = segment.hasFilter() || ifSelected.filters;
            this.waiting = new Selection(new Hop[] {this}, false);
        }

        Selection child(boolean selected) {
            Selection next = selected ? ifSelected : NOTHING;
            return segment.atAnyDepth() ? next.plus(waiting) : next;
        }
    }

    /** Gives the value that takes another's place. */
    public interface Change {
        Value apply(Value value, Location at);
    }

    private Selection(Hop[] hops, boolean match) {
        this(hops, match, null);
    }

    private Selection(Hop[] hops, boolean match, @Nullable Place place) {
        boolean anyFilter = false;
        for (Hop hop : hops) {
            anyFilter |= hop.filters;
        }
        this.hops = hops;
        this.match = match;
        this.filters = anyFilter;
        this.place = place;
    }

    public static Selection of(List<Path> paths) {
        Selection all = NOTHING;
        for (Path path : paths) {
            Selection rest = MATCH;
            for (int i = path.segments().size() - 1; i >= 0; i--) {
                rest = new Hop(path.segments().get(i), rest).waiting;
            }
            all = all.plus(rest);
        }
        return all;
    }

    public static Selection of(Path path) {
        return of(List.of(path));
    }

    /**
     * These paths in one record, which is what {@code $} means in their filters. Code that goes down a record itself, by
     * {@link #member} and {@link #element}, starts with this.
     */
    public Selection in(Value record) {
        return filters
                ? new Selection(hops, match, new Place(new Match(record, Location.ROOT), new Evaluation(record)))
                : this;
    }

    /** Whether a path ends here. */
    public boolean isMatch() {
        return match;
    }

    /** Whether nothing matches here or below. */
    public boolean isEmpty() {
        return this == NOTHING;
    }

    public Selection member(JsonString key) {
        if (place != null && place.here().value() instanceof JsonObject object) {
            int index = Segment.indexIn(object, key, place.here().at());
            return index < 0 ? NOTHING : member(object, index, place.here().at());
        }
        return byKey(key);
    }

    private Selection byKey(JsonString key) {
        if (hops.length == 1) {
            return hops[0].child(hops[0].segment.selects(key));
        }
        Selection next = NOTHING;
        for (Hop hop : hops) {
            next = next.plus(hop.child(hop.segment.selects(key)));
        }
        return next;
    }

    public Selection element(long index, long size) {
        if (place != null && place.here().value() instanceof JsonArray array) {
            return element(array, (int) index, place.here().at());
        }
        return byIndex(index, size);
    }

    private Selection byIndex(long index, long size) {
        if (hops.length == 1) {
            return hops[0].child(hops[0].segment.selects(index, size));
        }
        Selection next = NOTHING;
        for (Hop hop : hops) {
            next = next.plus(hop.child(hop.segment.selects(index, size)));
        }
        return next;
    }

    /** For an element that is not in the record as it was read, such as one of an array in a string. */
    public Selection element(Match element, long size) {
        long index = element.at().index();
        return place == null ? element(index, size) : filtered(element, index, size, place.evaluation());
    }

    private Selection member(JsonObject object, int index, Location at) {
        return place != null
                ? filtered(
                        new Match(object.value(index), at.member(object.key(index))),
                        index,
                        object.size(),
                        place.evaluation())
                : byKey(object.key(index));
    }

    private Selection element(JsonArray array, int index, Location at) {
        return place != null
                ? filtered(new Match(array.get(index), at.element(index)), index, array.size(), place.evaluation())
                : byIndex(index, array.size());
    }

    /** A walk that was not told its record starts at it. */
    private Selection startingAt(Value value) {
        return filters && place == null ? in(value) : this;
    }

    private Selection filtered(Match child, long index, long size, Evaluation evaluation) {
        JsonString key = child.at().key();
        Selection next = NOTHING;
        for (Hop hop : hops) {
            Selectors selectors = hop.segment.selectors();
            boolean selected = selectors != null
                    ? selectors.selects(child, index, size, evaluation)
                    : key != null ? hop.segment.selects(key) : hop.segment.selects(index, size);
            next = next.plus(hop.child(selected));
        }
        return next.filters ? new Selection(next.hops, next.match, new Place(child, evaluation)) : next;
    }

    /** Visits all matches in their order, each before those that lie inside it. */
    public void forEach(Value value, Location at, BiConsumer<Value, Location> visitor) {
        if (match) {
            visitor.accept(value, at);
        }
        if (hops.length > 0) {
            mapChildren(value, at, (next, child, childAt) -> {
                next.forEach(child, childAt, visitor);
                return child;
            });
        }
    }

    /** Visits the matches that lie inside no other. The visitor gets what is left of the paths, to go on inside. */
    public void forEachOutermost(Value value, Location at, BiConsumer<Match, Selection> visitor) {
        if (match) {
            visitor.accept(new Match(value, at), this);
        } else {
            forEachOutermostInside(value, at, visitor);
        }
    }

    /** As {@link #forEachOutermost}, but for the value itself. */
    public void forEachOutermostInside(Value value, Location at, BiConsumer<Match, Selection> visitor) {
        if (hops.length > 0) {
            mapChildren(value, at, (next, child, childAt) -> {
                next.forEachOutermost(child, childAt, visitor);
                return child;
            });
        }
    }

    public boolean matchesIn(Value value) {
        return startingAt(value).matchesIn(value, Location.ROOT);
    }

    private boolean matchesIn(Value value, Location at) {
        boolean found = match;
        for (int i = 0; !found && hops.length > 0 && value instanceof JsonObject object && i < object.size(); i++) {
            found = member(object, i, at).matchesIn(object.value(i), filters ? at.member(object.key(i)) : at);
        }
        for (int i = 0; !found && hops.length > 0 && value instanceof JsonArray array && i < array.size(); i++) {
            found = element(array, i, at).matchesIn(array.get(i), filters ? at.element(i) : at);
        }
        return found;
    }

    /** Replaces each match, inner ones first, so what a change returns is not searched again. */
    public Value replace(Value record, Change change) {
        return replace(record, Location.ROOT, change);
    }

    private Value replace(Value value, Location at, Change change) {
        Value inner = hops.length == 0
                ? value
                : mapChildren(value, at, (next, child, childAt) -> next.replace(child, childAt, change));
        return match ? change.apply(inner, at) : inner;
    }

    /**
     * Replaces each match, inner ones first, so what a change returns is not searched again. A matched array is not
     * replaced itself: it stands for its elements, at any depth of arrays.
     *
     * @param matched for a value that a path matches
     * @param inMatchedArray for a value that is reached only as such an element
     */
    public Value replaceThroughArrays(Value record, Change matched, Change inMatchedArray) {
        return startingAt(record).replaceThroughArrays(record, Location.ROOT, false, matched, inMatchedArray);
    }

    private Value replaceThroughArrays(
            Value value, Location at, boolean implied, Change matched, Change inMatchedArray) {
        if ((match || implied) && value instanceof JsonArray array) {
            return array.mapElements(i -> element(array, i, at)
                    .replaceThroughArrays(array.get(i), at.element(i), true, matched, inMatchedArray));
        }
        Value inner = hops.length == 0
                ? value
                : mapChildren(
                        value,
                        at,
                        (next, child, childAt) ->
                                next.replaceThroughArrays(child, childAt, false, matched, inMatchedArray));
        if (match) {
            return matched.apply(inner, at);
        }
        return implied ? inMatchedArray.apply(inner, at) : inner;
    }

    private interface Descent {
        Value into(Selection next, Value child, Location at);
    }

    /** Plain loops, since most children are passed over, and a call for each would cost more than the test. */
    private Value mapChildren(Value value, Location at, Descent descent) {
        if (value instanceof JsonObject object) {
            return startingAt(value).mapMembers(object, at, descent);
        }
        return value instanceof JsonArray array ? startingAt(value).mapElements(array, at, descent) : value;
    }

    private Value mapMembers(JsonObject object, Location at, Descent descent) {
        Value[] changed = null;
        for (int i = 0; i < object.size(); i++) {
            Selection next = member(object, i, at);
            Value child = next.isEmpty() ? null : descent.into(next, object.value(i), at.member(object.key(i)));
            if (child != null && child != object.value(i)) {
                changed = changed == null ? object.copyOfValues() : changed;
                changed[i] = child;
            }
        }
        return changed == null ? object : object.withValues(changed);
    }

    private Value mapElements(JsonArray array, Location at, Descent descent) {
        Value[] changed = null;
        for (int i = 0; i < array.size(); i++) {
            Selection next = element(array, i, at);
            Value child = next.isEmpty() ? null : descent.into(next, array.get(i), at.element(i));
            if (child != null && child != array.get(i)) {
                changed = changed == null ? array.copyOfElements() : changed;
                changed[i] = child;
            }
        }
        return changed == null ? array : JsonArray.of(changed);
    }

    private Selection plus(Selection other) {
        if (other == NOTHING || other == this) {
            return this;
        }
        if (this == NOTHING) {
            return other;
        }
        Hop[] both = Arrays.copyOf(hops, hops.length + other.hops.length);
        int count = hops.length;
        List<Hop> own = Arrays.asList(hops);
        for (Hop hop : other.hops) {
            if (!own.contains(hop)) {
                both[count++] = hop;
            }
        }
        return new Selection(Arrays.copyOf(both, count), match || other.match);
    }
}
