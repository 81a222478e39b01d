package io.datatransform.core.jolt;

import io.datatransform.core.record.Excerpts;
import io.joltcommunity.jolt.common.Optional;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One call of a function of modify.
 *
 * @param hasFallback whether the spec lists a further choice, as in {@code ["=toInteger", 0]}
 */
record Call(String name, List<@Nullable Object> arguments, boolean hasFallback) {

    /** The arguments, or the elements of an array that is the only one. */
    List<?> values() {
        return arguments.size() == 1 && arguments.get(0) instanceof List<?> list ? list : arguments;
    }

    /** Whether there is nothing to work on: the only argument is absent, null or an empty array. */
    boolean isEmpty() {
        return values().isEmpty() || arguments.equals(Collections.singletonList(null));
    }

    /** Changes the only value, or each of several. Where the change gives null, the value stays. */
    Optional<Object> each(Function<Object, @Nullable Object> change) {
        if (isEmpty()) {
            return Optional.empty();
        }
        if (arguments.size() == 1 && !(arguments.get(0) instanceof List)) {
            return result(changed(arguments.get(0), change));
        }
        List<@Nullable Object> all = new ArrayList<>();
        for (Object value : values()) {
            Object changed = changed(value, change);
            all.add(changed == null ? value : changed);
        }
        return Optional.of(all);
    }

    /** Returns only if there is a fallback, or the value is null. Then the function passes over it, as in Jolt. */
    void refuse(@Nullable Object value, String wanted) {
        if (value != null) {
            refuse("needs " + wanted + ", and gets " + described(value) + ".");
        }
    }

    /** Returns only if there is a fallback. */
    void refuse(String problem) {
        if (!hasFallback) {
            throw misfit(problem + " Fix the value, or list a fallback as in [\"=" + name + "…\", null].");
        }
    }

    /** For arguments that are too few, too many or of the wrong kinds. An absent one gives no result. */
    Optional<Object> refuseArguments(String usage) {
        if (!isEmpty() && values().stream().allMatch(value -> value != null)) {
            List<String> given = values().stream().limit(5).map(Call::described).toList();
            refuse("takes " + usage + ", and gets " + String.join(", ", given) + ".");
        }
        return Optional.empty();
    }

    Misfit misfit(String problem) {
        return new Misfit("The Jolt function " + name + " " + problem);
    }

    static Optional<Object> result(@Nullable Object value) {
        return value == null ? Optional.empty() : Optional.of(value);
    }

    static String described(@Nullable Object value) {
        return value instanceof String || value instanceof Number
                ? (value instanceof String ? "the string " : "the number ") + Excerpts.quoted(value.toString())
                : Trees.kindOf(value);
    }

    private static @Nullable Object changed(@Nullable Object value, Function<Object, @Nullable Object> change) {
        return value == null ? null : change.apply(value);
    }
}
