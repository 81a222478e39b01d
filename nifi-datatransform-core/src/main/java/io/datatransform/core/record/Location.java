package io.datatransform.core.record;

import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A concrete place in a record, such as {@code $.A[1].BB}. */
public final class Location {
    public static final Location ROOT = new Location(null, null, 0);

    private static final int SHOWN_KEY_LENGTH = 100;

    private final @Nullable Location parent;
    private final @Nullable JsonString key;
    private final long index;

    private Location(@Nullable Location parent, @Nullable JsonString key, long index) {
        this.parent = parent;
        this.key = key;
        this.index = index;
    }

    public Location member(JsonString name) {
        return new Location(this, name, 0);
    }

    public Location element(long position) {
        return new Location(this, null, position);
    }

    /** Null for the root. */
    public @Nullable Location parent() {
        return parent;
    }

    /** Null for an element or the root. */
    public @Nullable JsonString key() {
        return key;
    }

    public long index() {
        return index;
    }

    /** How many objects and arrays enclose this place. */
    public int depth() {
        return parent == null ? 0 : parent.depth() + 1;
    }

    /** The nearest key: {@code b} for both {@code $.a.b} and {@code $.a.b[2]}. */
    public @Nullable JsonString lastName() {
        return key != null || parent == null ? key : parent.lastName();
    }

    /** Whether the other place is this one or lies inside it. */
    public boolean contains(Location other) {
        Location ancestor = other;
        for (int extra = other.depth() - depth(); extra > 0 && ancestor.parent != null; extra--) {
            ancestor = ancestor.parent;
        }
        return equals(ancestor);
    }

    /** This place, which lies in one value, in another. */
    public Location movedFrom(Location old, Location now) {
        return parent == null || depth() == old.depth() ? now : new Location(parent.movedFrom(old, now), key, index);
    }

    /** Whether a path may spell this character in a name without brackets and quotes. */
    public static boolean isPlainNameCharacter(int c) {
        return c == '_'
                || c == '-'
                || c == '@'
                || Character.isLetterOrDigit(c)
                || (c > 0xA0 && !Character.isSpaceChar(c));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other
                || (other instanceof Location that
                        && index == that.index
                        && Objects.equals(key, that.key)
                        && Objects.equals(parent, that.parent));
    }

    @Override
    public int hashCode() {
        return Objects.hash(parent, key, index);
    }

    /** A path that leads here, but for keys so long that they are cut. */
    @Override
    public String toString() {
        return toString(name -> true);
    }

    /** With {@code *} for each key that is not to be shown. */
    public String toString(Predicate<String> shown) {
        return appendTo(new StringBuilder(), shown).toString();
    }

    private StringBuilder appendTo(StringBuilder path, Predicate<String> shown) {
        if (parent == null) {
            return path.append('$');
        }
        parent.appendTo(path, shown);
        if (key == null) {
            return path.append('[').append(index).append(']');
        }
        if (!shown.test(key.text())) {
            return path.append(".*");
        }
        String name = Excerpts.shortened(key.text(), SHOWN_KEY_LENGTH);
        if (!name.isEmpty() && name.codePoints().allMatch(Location::isPlainNameCharacter)) {
            return path.append('.').append(name);
        }
        return path.append("['")
                .append(Escapes.escape(name).replace("\\\"", "\"").replace("'", "\\'"))
                .append("']");
    }
}
