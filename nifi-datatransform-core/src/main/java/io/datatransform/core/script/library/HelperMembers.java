package io.datatransform.core.script.library;

import io.datatransform.core.script.value.Lambda;
import io.datatransform.core.script.value.ScriptList;
import io.datatransform.core.script.value.ScriptMap;
import io.datatransform.core.script.value.ScriptSet;
import io.datatransform.core.script.value.ScriptType;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Functions as values, comparators, and the static helpers for lists and arrays. */
final class HelperMembers {
    private static final String FUNCTIONS =
            "Function BiFunction UnaryOperator BinaryOperator Predicate BiPredicate Consumer BiConsumer Supplier";

    private HelperMembers() {}

    static void addTo(Table table) {
        table.costs(1, false);
        table.type(FUNCTIONS, Lambda.class)
                .function("identity()", a -> unary(value -> value))
                .method(
                        "apply/test/accept/get(values…)",
                        (function, a) -> function.call(a.all().toArray()))
                .method("andThen(function)", (first, a) ->
                        (Lambda) values -> a.lambda(0).apply(counted(first, a).call(values)))
                .method("negate()", (test, a) ->
                        (Lambda) values -> !a.isTrue(counted(test, a).call(values)))
                .method(
                        "and(test)",
                        (test, a) ->
                                (Lambda) values -> a.isTrue(counted(test, a).call(values))
                                        && a.isTrue(a.lambda(0).call(values)))
                .method(
                        "or(test)",
                        (test, a) ->
                                (Lambda) values -> a.isTrue(counted(test, a).call(values))
                                        || a.isTrue(a.lambda(0).call(values)));
        comparators(table.type("Comparator", Lambda.class));
        collections(table.statics("Collections"));
        arrays(table.statics("Arrays"));
    }

    private static void comparators(Members<Lambda> comparators) {
        comparators
                .function("naturalOrder()", a -> comparator(a::compare))
                .function("reverseOrder()", a -> comparator(a.comparator(0).reversed()))
                .function(
                        "comparing/comparingInt/comparingLong/comparingDouble(function, [comparator])",
                        a -> comparator(byKey(a)))
                .function("nullsFirst(comparator)", a -> comparator(Comparator.nullsFirst(a.comparator(0))))
                .function("nullsLast(comparator)", a -> comparator(Comparator.nullsLast(a.comparator(0))))
                .method("compare(one, other)", (order, a) -> order.call(a.value(0), a.value(1)))
                .method("reversed()", (order, a) -> comparator(order(order, a).reversed()))
                .method(
                        "thenComparing/thenComparingInt/thenComparingLong/thenComparingDouble(functionOrComparator, [comparator])",
                        (order, a) -> comparator(
                                order(order, a).thenComparing(a.lambda(0).takesOne() ? byKey(a) : a.comparator(0))));
    }

    private static void collections(Members<Void> collections) {
        collections
                .function("emptyList()", a -> new ScriptList(a.space()))
                .function("emptyMap()", a -> new ScriptMap(a.space()))
                .function(
                        "emptySet/singleton([value])", a -> new ScriptSet(new ScriptMap(a.space())).filledWith(a.all()))
                .function("singletonList(value)", a -> a.newList(a.all()))
                .function("singletonMap(key, value)", a -> {
                    ScriptMap map = new ScriptMap(a.space());
                    map.put(a.value(0), a.value(1));
                    return map;
                })
                .function("nCopies(count, value)", a -> a.newList(Collections.nCopies(a.integer(0), a.value(1))))
                .function("unmodifiableList/unmodifiableSet/unmodifiableCollection(values)", a -> a.collection(0))
                .function("unmodifiableMap(map)", a -> a.map(0))
                .function("addAll(target, values)", a -> a.collection(0).addAll(new ArrayList<>(a.collection(1))))
                .function("min(values, [comparator])", a -> Collections.min(a.collection(0), a.comparator(1)))
                .function("max(values, [comparator])", a -> Collections.max(a.collection(0), a.comparator(1)))
                .function("frequency(values, value)", a -> (int) a.collection(0).stream()
                        .filter(each -> a.equal(each, a.value(1)))
                        .count())
                .function(
                        "disjoint(one, other)",
                        a -> a.collection(0).stream().noneMatch(CollectionMembers.among(a.collection(1), a)))
                .function(
                        "binarySearch(list, value, [comparator])",
                        a -> Collections.binarySearch(a.list(0), a.value(1), a.comparator(2)))
                .function(
                        "reverseOrder([comparator])",
                        a -> comparator(a.comparator(0).reversed()))
                .procedure("sort(list, [comparator])", a -> a.list(0).sort(a.comparator(1)))
                .procedure("reverse(list)", a -> Collections.reverse(a.list(0)))
                .procedure("shuffle(list)", a -> Collections.shuffle(a.list(0)))
                .procedure("rotate(list, distance)", a -> Collections.rotate(a.list(0), a.integer(1)))
                .procedure(
                        "swap(list, one, other)",
                        a -> Collections.swap(a.as(0, ScriptList.class), a.integer(1), a.integer(2)))
                .procedure("fill(list, value)", a -> Collections.fill(a.list(0), a.value(1)))
                .procedure(
                        "replaceAll(list, old, value)",
                        a -> a.list(0).replaceAll(each -> a.equal(each, a.value(1)) ? a.value(2) : each));
    }

    private static void arrays(Members<Void> arrays) {
        arrays.function("asList(values…)", a -> a.newList(a.spread()))
                .function("stream(array)", a -> a.newStream(a.list(0).stream()))
                .function("toString/deepToString(array)", a -> a.printed(0))
                .function("equals/deepEquals(one, other)", a -> a.equal(a.value(0), a.value(1)))
                .function("copyOf(array, length)", a -> copy(a, 0, a.integer(1)))
                .function("copyOfRange(array, begin, end)", a -> copy(a, a.integer(1), a.integer(2)))
                .procedure("sort(array, [comparator])", a -> a.list(0).sort(a.comparator(1)))
                .procedure("fill(array, value)", a -> Collections.fill(a.list(0), a.value(1)));
    }

    private static Object copy(Arguments a, int begin, int end) {
        ScriptList source = a.as(0, ScriptList.class);
        ScriptList copy = ScriptList.array(
                a.space(), Objects.requireNonNullElse(source.elementType(), ScriptType.DEF), end - begin);
        for (int i = begin; i < Math.min(end, source.size()); i++) {
            a.space().step(1);
            copy.set(i - begin, source.get(i));
        }
        return copy;
    }

    private static Comparator<Object> byKey(Arguments a) {
        Lambda key = a.lambda(0);
        return Comparator.comparing(key::apply, a.comparator(1));
    }

    private static Comparator<Object> order(Lambda function, Arguments a) {
        return (one, other) -> a.sign(counted(function, a).call(one, other));
    }

    /** A function that is made of others can call them very often without running any line of the script. */
    private static Lambda counted(Lambda function, Arguments a) {
        a.space().step(2);
        return function;
    }

    static Lambda comparator(Comparator<Object> order) {
        return values -> {
            Lambda.checkCount(2, values.length);
            return order.compare(values[0], values[1]);
        };
    }

    private static Lambda unary(UnaryOperator<Object> function) {
        return new Lambda() {
            @Override
            public @Nullable Object call(@Nullable Object... values) {
                Lambda.checkCount(1, values.length);
                return function.apply(values[0]);
            }

            @Override
            public boolean takesOne() {
                return true;
            }
        };
    }
}
