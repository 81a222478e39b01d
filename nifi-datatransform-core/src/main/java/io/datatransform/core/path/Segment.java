package io.datatransform.core.path;

import io.datatransform.core.record.DataException;
import io.datatransform.core.record.JsonArray;
import io.datatransform.core.record.JsonObject;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.record.Location;
import io.datatransform.core.record.Value;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * One hop of a path: which children it selects.
 *
 * @param name the key that it selects in an object, if any
 * @param index the position that it selects in an array, if any; a negative one counts from the end. {@code items.0}
 *     has both, and a wildcard has neither.
 * @param atAnyDepth whether it follows {@code ..}
 * @param inBrackets whether it is written as {@code [*]} or {@code ['a']}, and not after a dot
 * @param selectors a filter, a slice or a union, which make it a wildcard that takes only some children
 */
public record Segment(
        @Nullable JsonString name,
        @Nullable Integer index,
        boolean atAnyDepth,
        boolean inBrackets,
        @Nullable Selectors selectors) {
    static final Segment ALL = new Segment(null, null, false);
    static final Pattern INDEX = Pattern.compile("0|-?[1-9][0-9]{0,8}");

    public Segment(@Nullable JsonString name, @Nullable Integer index, boolean atAnyDepth) {
        this(name, index, atAnyDepth, false);
    }

    public Segment(@Nullable JsonString name, @Nullable Integer index, boolean atAnyDepth, boolean inBrackets) {
        this(name, index, atAnyDepth, inBrackets, null);
    }

    public static Segment member(JsonString name) {
        return new Segment(name, null, false);
    }

    /** A name after a dot, which is an index too if it looks like one. */
    public static Segment dotted(String name) {
        boolean alsoAnIndex = !name.startsWith("-") && INDEX.matcher(name).matches();
        return new Segment(JsonString.of(name), alsoAnIndex ? Integer.valueOf(name) : null, false);
    }

    /** The segments that lead to exactly that place. */
    public static List<Segment> wayTo(Location place) {
        List<Segment> way = new ArrayList<>();
        for (Location at = place; at.parent() != null; at = at.parent()) {
            way.add(new Segment(at.key(), at.key() == null ? (Integer) (int) at.index() : null, false));
        }
        Collections.reverse(way);
        return way;
    }

    /** The child that a definite segment selects, if it is there. */
    public @Nullable Match childOf(Value parent, Location at) {
        if (parent instanceof JsonObject object && name != null) {
            int found = indexIn(object, name, at);
            return found < 0 ? null : new Match(object.value(found), at.member(name));
        }
        if (parent instanceof JsonArray array && index != null) {
            int position = index < 0 ? index + array.size() : index;
            return position < 0 || position >= array.size()
                    ? null
                    : new Match(array.get(position), at.element(position));
        }
        return null;
    }

    /** Whether both select the same children, however they are written. */
    public boolean selectsAs(Segment other) {
        return Objects.equals(name, other.name)
                && Objects.equals(index, other.index)
                && atAnyDepth == other.atAnyDepth
                && Objects.equals(selectors, other.selectors);
    }

    /** Whether it selects what the other does, or is a {@code *} where the other has a filter, a slice or a union. */
    public boolean covers(Segment other) {
        return selectsAs(other)
                || (isWildcard() && selectors == null && other.isWildcard() && atAnyDepth == other.atAnyDepth);
    }

    /** Whether it is {@code [*]}. */
    boolean isAllElements() {
        return inBrackets && isWildcard() && selectors == null && !atAnyDepth;
    }

    /** Its filter, slice or union of indexes, unless that follows {@code ..}. */
    public @Nullable Selectors elementSelectors() {
        return selectors != null && !atAnyDepth && selectors.isForElements() ? selectors : null;
    }

    public boolean hasFilter() {
        return selectors != null && selectors.hasFilter();
    }

    public boolean isWildcard() {
        return name == null && index == null;
    }

    boolean isOnlyAName() {
        return name != null && index == null;
    }

    /** Whether it selects at most one child. */
    public boolean isDefinite() {
        return !isWildcard() && !atAnyDepth;
    }

    boolean selects(JsonString key) {
        return name != null ? name.equals(key) : index == null && (selectors == null || selectors.selects(key));
    }

    boolean selects(long position, long size) {
        if (index == null) {
            return name == null && (selectors == null || selectors.selects(position, size));
        }
        return index >= 0 ? index == position : size == Selection.UNKNOWN_SIZE || size + index == position;
    }

    /**
     * Visits the selected children of one value; {@link #atAnyDepth} plays no part.
     *
     * @return whether there were any
     */
    public boolean forEachChild(Value parent, Location at, BiConsumer<Value, Location> visitor) {
        if (selectors != null) {
            return new Evaluation(parent).forEachChild(this, parent, at, visitor);
        }
        if (parent instanceof JsonObject object) {
            int first = name == null ? 0 : indexIn(object, name, at);
            int end = isWildcard() ? object.size() : name == null || first < 0 ? first : first + 1;
            for (int i = first; i < end; i++) {
                visitor.accept(object.value(i), at.member(object.key(i)));
            }
            return first < end;
        }
        if (parent instanceof JsonArray array && isWildcard()) {
            for (int i = 0; i < array.size(); i++) {
                visitor.accept(array.get(i), at.element(i));
            }
            return array.size() > 0;
        }
        Match child = childOf(parent, at);
        if (child != null) {
            visitor.accept(child.value(), child.at());
        }
        return child != null;
    }

    /** As {@link JsonObject#indexOf}, with the place in its error. */
    public static int indexIn(JsonObject object, JsonString key, Location at) {
        try {
            return object.indexOf(key);
        } catch (DataException e) {
            throw e.at(at.member(key));
        }
    }
}
