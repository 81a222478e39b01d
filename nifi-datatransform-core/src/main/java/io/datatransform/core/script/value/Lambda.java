package io.datatransform.core.script.value;

import org.jspecify.annotations.Nullable;

/** A function as a value: a lambda, a method reference or a comparator. */
public interface Lambda {
    @Nullable
    Object call(@Nullable Object... arguments);

    /** The usual call, which needs no array. */
    default @Nullable Object apply(@Nullable Object argument) {
        return call(new Object[] {argument});
    }

    /** Whether it is sure to take one argument, and so is no comparator. */
    default boolean takesOne() {
        return false;
    }

    static void checkCount(int parameters, int arguments) {
        if (parameters != arguments) {
            throw ScriptError.of(
                    IllegalArgumentException.class,
                    "The function is called with " + arguments + " arguments, but it takes " + parameters + ".");
        }
    }
}
