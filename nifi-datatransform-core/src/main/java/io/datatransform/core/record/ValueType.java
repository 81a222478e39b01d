package io.datatransform.core.record;

/** What a source knows of a value and JSON cannot show, such as that a string is a date. Steps only pass it on. */
public interface ValueType {
    /** Whether a value that has no type could have this one, as it is. */
    boolean fits(Value value);
}
