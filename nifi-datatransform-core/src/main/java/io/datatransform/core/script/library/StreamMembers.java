package io.datatransform.core.script.library;

import io.datatransform.core.script.value.Arithmetic;
import io.datatransform.core.script.value.Decimal;
import io.datatransform.core.script.value.Kinds;
import io.datatransform.core.script.value.Lambda;
import io.datatransform.core.script.value.Printing;
import io.datatransform.core.script.value.ScriptError;
import io.datatransform.core.script.value.ScriptList;
import io.datatransform.core.script.value.ScriptMap;
import io.datatransform.core.script.value.ScriptSet;
import io.datatransform.core.script.value.ScriptType;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Streams, collectors and optional values. One kind of stream serves for numbers too. */
final class StreamMembers {
    /** What {@code collect} makes of a stream. */
    private record Collector(Function<Stream<Object>, Object> work) {}

    private StreamMembers() {}

    static void addTo(Table table) {
        table.costs(3, false);
        String streams = "Stream IntStream LongStream DoubleStream";
        stages(table.type(streams, Stream.class));
        results(table.type(streams, Stream.class));
        table.type("Collector", Collector.class);
        collectors(table.statics("Collectors"));
        optionals(table.type("Optional OptionalInt OptionalLong OptionalDouble", Optional.class));
    }

    private static void stages(Members<Stream<Object>> streams) {
        streams.function("of(values…)", a -> a.newStream(a.spread().stream()))
                .function("empty()", a -> Stream.empty())
                .function("concat(one, other)", a -> Stream.concat(stream(a.value(0)), stream(a.value(1))))
                .function("range(begin, end)", a -> numbers(LongStream.range(a.whole(0), a.whole(1)), a))
                .function("rangeClosed(first, last)", a -> numbers(LongStream.rangeClosed(a.whole(0), a.whole(1)), a))
                .method("filter(test)", (stream, a) -> stream.filter(a.predicate(0)))
                .method("map/mapToObj(function)", (stream, a) -> stream.map(a.lambda(0)::apply))
                .method(
                        "mapToInt(function)",
                        (stream, a) -> stream.map(a.lambda(0)::apply).map(ScriptType.INT::convert))
                .method(
                        "mapToLong(function)",
                        (stream, a) -> stream.map(a.lambda(0)::apply).map(ScriptType.LONG::convert))
                .method(
                        "mapToDouble(function)",
                        (stream, a) -> stream.map(a.lambda(0)::apply).map(ScriptType.DOUBLE::convert))
                .method(
                        "flatMap(function)",
                        (stream, a) -> stream.map(a.lambda(0)::apply)
                                .filter(Objects::nonNull)
                                .flatMap(StreamMembers::stream))
                .method("peek(function)", (stream, a) -> stream.peek(a.lambda(0)::apply))
                .method("distinct()", (stream, a) -> stream.filter(new ScriptSet(new ScriptMap(a.space()))::add))
                .method(
                        "sorted([comparator])",
                        (stream, a) -> stream.peek(a.space()::hold).sorted(a.comparator(0)))
                .method("limit(count)", (stream, a) -> stream.limit(a.whole(0)))
                .method("skip(count)", (stream, a) -> stream.skip(a.whole(0)))
                .method("takeWhile(test)", (stream, a) -> stream.takeWhile(a.predicate(0)))
                .method("dropWhile(test)", (stream, a) -> stream.dropWhile(a.predicate(0)))
                .get("boxed/sequential", stream -> stream);
    }

    private static void results(Members<Stream<Object>> streams) {
        streams.method(
                        "collect(collector)",
                        (stream, a) -> a.as(0, Collector.class).work().apply(stream))
                .method("collect(supplier, accumulator, combiner)", (stream, a) -> {
                    Object target = a.lambda(0).call();
                    stream.forEachOrdered(element -> a.lambda(1).call(target, element));
                    return target;
                })
                .method("toList()", StreamMembers::toList)
                .method("toArray([function])", (stream, a) -> toList(stream, a).asArrayOf(ScriptType.DEF))
                .method("iterator()", (stream, a) -> toList(stream, a).iterator())
                .action("forEach/forEachOrdered(function)", (stream, a) -> stream.forEachOrdered(a.lambda(0)::apply))
                .method("anyMatch(test)", (stream, a) -> stream.anyMatch(a.predicate(0)))
                .method("allMatch(test)", (stream, a) -> stream.allMatch(a.predicate(0)))
                .method("noneMatch(test)", (stream, a) -> stream.noneMatch(a.predicate(0)))
                .get("findFirst/findAny", Stream::findFirst)
                .get("count", Stream::count)
                .method("min([comparator])", (stream, a) -> stream.min(a.comparator(0)))
                .method("max([comparator])", (stream, a) -> stream.max(a.comparator(0)))
                .method("sum()", StreamMembers::sum)
                .method("average()", StreamMembers::average)
                .method(
                        "reduce(function)",
                        (stream, a) -> stream.reduce((one, other) -> a.lambda(0).call(one, other)))
                .method(
                        "reduce(first, function, [combiner])",
                        (stream, a) -> stream.reduce(
                                a.value(0), (one, other) -> a.lambda(1).call(one, other)));
    }

    private static void collectors(Members<Void> collectors) {
        collector(collectors, "toList()", StreamMembers::toList);
        collector(collectors, "toSet()", (stream, a) -> into(stream, new ScriptSet(new ScriptMap(a.space()))));
        collector(
                collectors,
                "toCollection(supplier)",
                (stream, a) -> into(stream, made(a, 0).collection(0)));
        collector(collectors, "toMap(key, value, [merge], [supplier])", StreamMembers::toMap);
        collector(
                collectors,
                "joining([separator])",
                (stream, a) -> Printing.joined(toList(stream, a), a.has(0) ? a.text(0) : "", a.space()));
        collector(
                collectors,
                "joining(separator, prefix, suffix)",
                (stream, a) -> Printing.joined(
                        List.of(a.text(1), Printing.joined(toList(stream, a), a.text(0), a.space()), a.text(2)),
                        "",
                        a.space()));
        collector(collectors, "counting()", (stream, a) -> stream.count());
        collector(
                collectors, "summingInt/summingLong(function)", (stream, a) -> sum(stream.map(a.lambda(0)::apply), a));
        collector(
                collectors,
                "summingDouble(function)",
                (stream, a) -> Arithmetic.fraction(sum(stream.map(a.lambda(0)::apply), a)));
        collector(
                collectors,
                "averagingInt/averagingLong/averagingDouble(function)",
                (stream, a) -> average(stream.map(a.lambda(0)::apply), a).orElse(Decimal.of(0)));
        collector(collectors, "minBy(comparator)", (stream, a) -> stream.min(a.comparator(0)));
        collector(collectors, "maxBy(comparator)", (stream, a) -> stream.max(a.comparator(0)));
        collector(
                collectors,
                "mapping(function, collector)",
                (stream, a) -> a.as(1, Collector.class).work().apply(stream.map(a.lambda(0)::apply)));
        collector(
                collectors,
                "collectingAndThen(collector, function)",
                (stream, a) -> a.lambda(1).apply(a.as(0, Collector.class).work().apply(stream)));
        collector(
                collectors,
                "groupingBy(function, [supplier], [collector])",
                (stream, a) -> finished(
                        grouped(stream, a.lambda(0), a.has(2) ? made(a, 1).map(0) : new ScriptMap(a.space()), a), a));
        collector(collectors, "partitioningBy(test, [collector])", (stream, a) -> {
            ScriptMap groups = ScriptMap.linked(a.space());
            groups.put(false, new ScriptList(a.space()));
            groups.put(true, new ScriptList(a.space()));
            return finished(grouped(stream, values -> a.predicate(0).test(values[0]), groups, a), a);
        });
    }

    private static void collector(
            Members<Void> collectors, String signature, BiFunction<Stream<Object>, Arguments, Object> work) {
        collectors.function(signature, a -> new Collector(stream -> work.apply(stream, a)));
    }

    private static void optionals(Members<Optional<Object>> optionals) {
        optionals
                .function("of(value)", a -> Optional.of(a.as(0, Object.class)))
                .function("ofNullable(value)", a -> Optional.ofNullable(a.value(0)))
                .function("empty()", a -> Optional.empty())
                .get("isPresent", Optional::isPresent)
                .get("isEmpty", Optional::isEmpty)
                .get("get/getAsInt/getAsLong/getAsDouble/orElseThrow", optional -> optional.orElseThrow())
                .method("orElse(default)", (optional, a) -> optional.orElse(a.value(0)))
                .method(
                        "orElseGet(supplier)",
                        (optional, a) -> optional.orElseGet(() -> a.lambda(0).call()))
                .method(
                        "orElseThrow(supplier)",
                        (optional, a) -> optional.orElseThrow(() -> made(a, 0).as(0, ScriptError.class)))
                .method("filter(test)", (optional, a) -> optional.filter(a.predicate(0)))
                .method("map(function)", (optional, a) -> optional.map(a.lambda(0)::apply))
                .method(
                        "flatMap(function)",
                        (optional, a) ->
                                optional.isEmpty() ? optional : a.lambda(0).apply(optional.get()))
                .action("ifPresent(function)", (optional, a) -> optional.ifPresent(a.lambda(0)::apply));
    }

    static ScriptList toList(Stream<Object> stream, Arguments a) {
        return into(stream, new ScriptList(a.space()));
    }

    private static <C extends Collection<Object>> C into(Stream<Object> stream, C target) {
        stream.forEachOrdered(target::add);
        return target;
    }

    static Number sum(Stream<Object> stream, Arguments a) {
        return stream.map(StreamMembers::number)
                .reduce(0, (total, next) -> Arithmetic.calculate(total, '+', next, a.space()));
    }

    private static Optional<Object> average(Stream<Object> stream, Arguments a) {
        List<Object> all = toList(stream, a);
        return all.isEmpty()
                ? Optional.empty()
                : Optional.of(
                        Arithmetic.calculate(Arithmetic.fraction(sum(all.stream(), a)), '/', all.size(), a.space()));
    }

    static Map<Object, Object> grouped(Stream<Object> stream, Lambda key, Map<Object, Object> groups, Arguments a) {
        stream.forEachOrdered(element -> {
            Object name = key.apply(element);
            ScriptList group = groups.get(name) instanceof ScriptList known ? known : new ScriptList(a.space());
            groups.put(name, group);
            group.add(element);
        });
        return groups;
    }

    /** Gives each group to the collector that is the last argument, if there is one. */
    private static Object finished(Map<Object, Object> groups, Arguments a) {
        if (a.has(1)) {
            Collector collector = a.as(a.count() - 1, Collector.class);
            groups.replaceAll((name, group) -> collector.work().apply(a.newStream(((ScriptList) group).stream())));
        }
        return groups;
    }

    private static Object toMap(Stream<Object> stream, Arguments a) {
        Map<Object, Object> map = a.has(3) ? made(a, 3).map(0) : new ScriptMap(a.space());
        stream.forEachOrdered(element -> {
            Object key = a.lambda(0).apply(element);
            Object value = Objects.requireNonNull(
                    a.lambda(1).apply(element), "toMap takes no null value. Filter those out first.");
            Object old = map.get(key);
            if (old != null && !a.has(2)) {
                throw new IllegalStateException("Duplicate key " + Printing.text(key, a.space())
                        + ". Give toMap a function that merges two values.");
            }
            map.put(key, old == null ? value : a.lambda(2).call(old, value));
        });
        return map;
    }

    /** What a supplier gives, as the only argument, so that its type is checked. */
    private static Arguments made(Arguments a, int index) {
        return new Arguments(
                "its result", a.space(), new Object[] {a.lambda(index).call()});
    }

    private static Stream<Object> numbers(LongStream range, Arguments a) {
        boolean small = a.value(0) instanceof Integer && a.value(1) instanceof Integer;
        return a.newStream(range.mapToObj(number -> small ? (Object) (int) number : (Object) number));
    }

    private static Number number(@Nullable Object value) {
        if (value instanceof Number number) {
            return number;
        }
        throw ScriptError.of(
                ClassCastException.class,
                "An element is " + Kinds.of(value) + ", but a sum needs numbers. Filter or convert it first.");
    }

    private static Stream<?> stream(@Nullable Object value) {
        if (value instanceof Stream<?> stream) {
            return stream;
        }
        throw ScriptError.of(
                ClassCastException.class,
                "A value is " + Kinds.of(value) + ", where a stream is needed. Call stream() on it.");
    }
}
