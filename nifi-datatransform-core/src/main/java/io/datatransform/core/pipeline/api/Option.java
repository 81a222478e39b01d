package io.datatransform.core.pipeline.api;

import io.datatransform.core.record.ConfigException;
import io.datatransform.core.record.JsonLiteral;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.record.Value;
import org.jspecify.annotations.Nullable;

/**
 * One option of a step: how it is read, and what the reference says of it.
 *
 * @param preset read in place of a value that is not given
 */
public record Option<T>(
        String name,
        String description,
        boolean required,
        @Nullable Value preset,
        Reader<T> reader) {
    /** Makes what a step needs of the value that the user wrote. */
    public interface Reader<T> {
        /** @throws ConfigException if the value is no good */
        T read(Value written, BuildContext context);
    }

    /** A reader to which null is a value. For any other, an option that is null is unset. */
    public record NullTaking<T>(Reader<T> reader) implements Reader<T> {
        @Override
        public T read(Value written, BuildContext context) {
            return reader.read(written, context);
        }
    }

    public static <T> Option<T> required(String name, Reader<T> reader, String description) {
        return new Option<>(name, description, true, null, reader);
    }

    public static <T> Option<T> optional(String name, Reader<T> reader, String description) {
        return new Option<>(name, description, false, null, reader);
    }

    public static <T> Option<T> preset(String name, String preset, Reader<T> reader, String description) {
        return new Option<>(name, description, false, JsonString.of(preset), reader);
    }

    public static Option<Boolean> flag(String name, boolean preset, String description) {
        return new Option<>(name, description, false, JsonLiteral.of(preset), Readers::flag);
    }

    /** Its values are the constants' names in lower case. */
    public static <E extends Enum<E>> Option<E> choice(String name, E preset, String description) {
        return preset(name, Readers.spelling(preset), Readers.choice(preset.getDeclaringClass()), description);
    }
}
