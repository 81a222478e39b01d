package io.datatransform.core.jolt;

import io.datatransform.core.record.Limits;
import io.joltcommunity.jolt.common.Optional;
import io.joltcommunity.jolt.modifier.function.Objects;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Jolt's functions on arrays. None changes its argument, which is another field of the record. */
final class ListFunctions {
    private ListFunctions() {}

    static void addTo(Map<String, JoltFunction> functions, Limits limits) {
        functions.put("size", JoltFunctions.stock(new Objects.size(), "a string, an array or an object"));
        functions.put("firstElement", call -> end(call, 0));
        functions.put("lastElement", call -> end(call, call.values().size() - 1));
        functions.put("elementAt", ListFunctions::elementAt);
        functions.put(
                "toList", call -> call.isEmpty() ? Optional.empty() : Optional.of(new ArrayList<>(call.values())));
        functions.put("sort", ListFunctions::sort);
        functions.put("squashNulls", call -> squash(call, limits, value -> withoutNulls(value, false)));
        functions.put("recursivelySquashNulls", call -> squash(call, limits, value -> withoutNulls(value, true)));
        functions.put(
                "squashDuplicates",
                call -> squash(
                        call,
                        limits,
                        value -> value instanceof List<?> list ? new ArrayList<>(new LinkedHashSet<>(list)) : value));
    }

    /** A plain value is its own first and last element, unless the spec says what else to do. */
    private static Optional<Object> end(Call call, int index) {
        return call.isEmpty() || (call.hasFallback() && isPlain(call))
                ? Optional.empty()
                : Optional.of(call.values().get(index));
    }

    private static boolean isPlain(Call call) {
        return call.arguments().size() == 1 && !(call.arguments().get(0) instanceof List);
    }

    private static Optional<Object> elementAt(Call call) {
        List<?> values = call.values();
        List<?> elements = values.size() > 2
                ? values.subList(1, values.size())
                : values.size() == 2 && values.get(1) instanceof List<?> list ? list : null;
        if (elements == null || !(values.get(0) instanceof Integer index) || index < 0) {
            return call.refuseArguments("an index from 0 and an array");
        }
        return index < elements.size() ? Optional.of(elements.get(index)) : Optional.empty();
    }

    private static Optional<Object> sort(Call call) {
        if (call.isEmpty() || isPlain(call)) {
            return Call.result(call.isEmpty() ? null : call.arguments().get(0));
        }
        List<?> values = call.values();
        List<Object> sorted = new ArrayList<>(values);
        if (values.stream().allMatch(Number.class::isInstance)) {
            sorted.sort(Comparator.comparing(value -> NumberFunctions.decimal((Number) value)));
            return Optional.of(sorted);
        }
        if (values.size() == 1
                || values.stream().allMatch(String.class::isInstance)
                || values.stream().allMatch(Boolean.class::isInstance)) {
            sorted.sort(Comparator.comparing(Object::toString));
            return Optional.of(sorted);
        }
        call.refuse("needs all numbers, all strings or all booleans, with no null among them.");
        return Optional.empty();
    }

    private static Optional<Object> squash(Call call, Limits limits, UnaryOperator<@Nullable Object> change) {
        if (call.isEmpty()) {
            return Optional.empty();
        }
        Object value = call.arguments().size() == 1 ? call.arguments().get(0) : call.arguments();
        TreeSize.check(value, limits);
        return Call.result(change.apply(value));
    }

    private static @Nullable Object withoutNulls(@Nullable Object tree, boolean deep) {
        if (tree instanceof Map<?, ?> map) {
            Map<Object, @Nullable Object> kept = new LinkedHashMap<>();
            map.forEach((key, value) -> {
                if (value != null) {
                    kept.put(key, deep ? withoutNulls(value, true) : value);
                }
            });
            return kept;
        }
        if (tree instanceof List<?> list) {
            List<@Nullable Object> kept = new ArrayList<>();
            for (Object value : list) {
                if (value != null) {
                    kept.add(deep ? withoutNulls(value, true) : value);
                }
            }
            return kept;
        }
        return tree;
    }
}
