package io.datatransform.core.record;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.jspecify.annotations.Nullable;

/**
 * A JSON value. Values are immutable, so a step that fails has changed nothing, and records can share parts.
 *
 * <p>A value that was read points at its own bytes in the input. Until a step asks for its meaning it is never
 * decoded, and it is written by copying those bytes, which is what keeps it both exact and fast.
 */
public abstract sealed class Value permits Container, JsonString, JsonNumber, JsonLiteral, StreamedString {
    static final byte[] NO_TEXT = {};

    /** The value as compact JSON is {@code json[start..end)}. That is empty for a container that has no such text. */
    final byte[] json;

    final int start;
    final int end;

    Value(byte[] json, int start, int end) {
        this.json = json;
        this.start = start;
        this.end = end;
    }

    /** For messages: "an object", "a number" and so on. */
    public abstract String kind();

    public void writeTo(JsonOutput out) {
        out.write(json, start, end);
    }

    /** A string's own text, and the JSON of any other value. */
    public String text() {
        return toString();
    }

    /** About how long it is as JSON. */
    public long byteSize() {
        return end - start;
    }

    /** The type that its source gave it. Only subclasses have room for one, so other values pay nothing. */
    public @Nullable ValueType type() {
        return null;
    }

    /** The same value with this type, if it is a string, a number or null. Any other shows its type itself. */
    public Value withType(@Nullable ValueType type) {
        return this;
    }

    /** What fills a null takes its type if it fits, so that a column's type does not depend on whether it had gaps. */
    public final Value inPlaceOf(@Nullable Value old) {
        ValueType kept = old != null && old.isNull() && type() == null ? old.type() : null;
        return kept != null && kept.fits(this) ? withType(kept) : this;
    }

    /** There are nulls with a type, so {@link JsonLiteral#NULL} is not the only one. */
    public final boolean isNull() {
        return json == JsonLiteral.NULL_TEXT;
    }

    public final byte[] toJsonBytes() {
        JsonOutput out = JsonOutput.inMemory();
        writeTo(out);
        return out.toByteArray();
    }

    final boolean isFollowedBy(char punctuation, Value next) {
        return next.start == end + 1 && next.json == json && json[end] == punctuation;
    }

    /** The value as compact JSON. */
    @Override
    public final String toString() {
        return start < end ? new String(json, start, end - start, UTF_8) : new String(toJsonBytes(), UTF_8);
    }
}
