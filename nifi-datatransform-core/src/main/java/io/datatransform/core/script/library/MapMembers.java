package io.datatransform.core.script.library;

import io.datatransform.core.record.Excerpts;
import io.datatransform.core.script.value.Kinds;
import io.datatransform.core.script.value.Lambda;
import io.datatransform.core.script.value.ScriptError;
import io.datatransform.core.script.value.ScriptMap;
import java.util.AbstractMap;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Maps and their entries. */
final class MapMembers {
    private MapMembers() {}

    static void addTo(Table table) {
        table.costs(1, false);
        members(table.type("Map AbstractMap", Map.class));
        changes(table.type("Map AbstractMap", Map.class));
        searches(table.type("Map AbstractMap", Map.class));
        table.type("HashMap Hashtable", ScriptMap.class)
                .function("new([map])", a -> filled(new ScriptMap(a.space()), a.has(0) ? a.map(0) : Map.of()))
                .method("clone()", (map, a) -> filled(new ScriptMap(a.space()), map));
        table.type("LinkedHashMap", ScriptMap.class)
                .function("new([map])", a -> filled(ScriptMap.linked(a.space()), a.has(0) ? a.map(0) : Map.of()));
        table.<NavigableMap<Object, Object>>type("TreeMap SortedMap NavigableMap", NavigableMap.class)
                .function("new([mapOrComparator])", SortedCollections::newMap)
                .get("firstKey", NavigableMap::firstKey)
                .get("lastKey", NavigableMap::lastKey)
                .get("firstEntry", NavigableMap::firstEntry)
                .get("lastEntry", NavigableMap::lastEntry)
                .method("floorKey(key)", (map, a) -> map.floorKey(a.value(0)))
                .method("floorEntry(key)", (map, a) -> map.floorEntry(a.value(0)))
                .method("ceilingKey(key)", (map, a) -> map.ceilingKey(a.value(0)))
                .method("ceilingEntry(key)", (map, a) -> map.ceilingEntry(a.value(0)))
                .method("lowerKey(key)", (map, a) -> map.lowerKey(a.value(0)))
                .method("higherKey(key)", (map, a) -> map.higherKey(a.value(0)))
                .get("descendingMap", NavigableMap::descendingMap);
        table.<Map.Entry<Object, Object>>type("Map.Entry", Map.Entry.class)
                .function("comparingByKey([comparator])", a -> entryOrder(Map.Entry::getKey, a))
                .function("comparingByValue([comparator])", a -> entryOrder(Map.Entry::getValue, a))
                .get("getKey", Map.Entry::getKey)
                .get("getValue", Map.Entry::getValue)
                .method("setValue(value)", (entry, a) -> entry.setValue(a.value(0)));
        table.type("AbstractMap.SimpleEntry AbstractMap.SimpleImmutableEntry", Map.Entry.class)
                .function("new(key, value)", MapMembers::newEntry);
    }

    private static void members(Members<Map<Object, Object>> maps) {
        maps.function("of(keysAndValues…)", MapMembers::of)
                .function("entry(key, value)", MapMembers::newEntry)
                .get("size", Map::size)
                .get("isEmpty", Map::isEmpty)
                .method("get(key)", (map, a) -> map.get(a.value(0)))
                .method("getOrDefault(key, default)", (map, a) -> map.getOrDefault(a.value(0), a.value(1)))
                .method("getByPath(path, [default])", MapMembers::byPath)
                .method("containsKey(key)", (map, a) -> map.containsKey(a.value(0)))
                .method("containsValue(value)", (map, a) -> CollectionMembers.indexOf(map.values(), a.value(0), a) >= 0)
                .method("keySet()", (map, a) -> part(map, map.keySet(), a))
                .method("values()", (map, a) -> part(map, map.values(), a))
                .get("entrySet", Map::entrySet)
                .linear()
                .action(
                        "forEach(function)",
                        (map, a) -> map.forEach((key, value) -> a.lambda(0).call(key, value)))
                .method("each(function)", (map, a) -> {
                    map.forEach((key, value) -> a.lambda(0).call(key, value));
                    return map.size();
                });
    }

    private static void changes(Members<Map<Object, Object>> maps) {
        maps.method("put(key, value)", (map, a) -> map.put(a.value(0), a.value(1)))
                .action("putAll(map)", (map, a) -> filled(map, a.map(0)))
                .method("putIfAbsent(key, value)", (map, a) -> {
                    Object old = map.get(a.value(0));
                    return old != null ? old : map.put(a.value(0), a.value(1));
                })
                .method("remove(key)", (map, a) -> map.remove(a.value(0)))
                .method("remove(key, value)", (map, a) -> has(map, a) && store(map, null, a) == null)
                .method("replace(key, value)", (map, a) -> map.replace(a.value(0), a.value(1)))
                .method("replace(key, old, value)", (map, a) -> {
                    boolean found = has(map, a);
                    if (found) {
                        map.put(a.value(0), a.value(2));
                    }
                    return found;
                })
                .method(
                        "compute(key, function)",
                        (map, a) -> store(map, a.lambda(1).call(a.value(0), map.get(a.value(0))), a))
                .method("computeIfAbsent(key, function)", (map, a) -> {
                    Object old = map.get(a.value(0));
                    Object made = old == null ? a.lambda(1).apply(a.value(0)) : null;
                    return made == null ? old : store(map, made, a);
                })
                .method("computeIfPresent(key, function)", (map, a) -> {
                    Object old = map.get(a.value(0));
                    return old == null ? null : store(map, a.lambda(1).call(a.value(0), old), a);
                })
                .method("merge(key, value, function)", (map, a) -> {
                    Object value = a.as(1, Object.class);
                    Object old = map.get(a.value(0));
                    return store(map, old == null ? value : a.lambda(2).call(old, value), a);
                })
                .linear()
                .action(
                        "replaceAll(function)",
                        (map, a) -> map.replaceAll((key, value) -> a.lambda(0).call(key, value)))
                .action("clear()", (map, a) -> map.clear());
    }

    private static void searches(Members<Map<Object, Object>> maps) {
        maps.method("any(test)", (map, a) -> matching(map, a).findAny().isPresent())
                .method("every(test)", (map, a) -> results(map, a).allMatch(a::isTrue))
                .method("count(test)", (map, a) -> (int) matching(map, a).count())
                .method("find(test)", (map, a) -> CollectionMembers.firstOr(matching(map, a), null))
                .method("findAll(test)", (map, a) -> {
                    ScriptMap found = ScriptMap.linked(a.space());
                    matching(map, a).forEachOrdered(entry -> found.put(entry.getKey(), entry.getValue()));
                    return found;
                })
                .method(
                        "findResult([default], function)",
                        (map, a) -> CollectionMembers.firstResult(results(map, a), a))
                .method(
                        "findResults(function)",
                        (map, a) -> StreamMembers.toList(results(map, a).filter(Objects::nonNull), a))
                .method("collect([target], function)", (map, a) -> CollectionMembers.collect(results(map, a), a))
                .method("groupBy(function)", (map, a) -> {
                    ScriptMap groups = ScriptMap.linked(a.space());
                    map.forEach((key, value) -> {
                        Object group = groups.computeIfAbsent(
                                a.lambda(0).call(key, value), name -> ScriptMap.linked(a.space()));
                        ((ScriptMap) group).put(key, value);
                    });
                    return groups;
                });
    }

    /** In a condition, the keys and values of what was read are lists. */
    private static Object part(Map<Object, Object> map, Collection<Object> part, Arguments a) {
        return a.space().isReadOnly() && map instanceof ScriptMap view && view.isView() ? a.newList(part) : part;
    }

    private static Stream<Map.Entry<Object, Object>> matching(Map<Object, Object> map, Arguments a) {
        Lambda test = a.lambda(0);
        return map.entrySet().stream().filter(entry -> a.isTrue(test.call(entry.getKey(), entry.getValue())));
    }

    private static Stream<Object> results(Map<Object, Object> map, Arguments a) {
        Lambda function = a.lambda(a.count() - 1);
        return map.entrySet().stream().map(entry -> function.call(entry.getKey(), entry.getValue()));
    }

    private static boolean has(Map<Object, Object> map, Arguments a) {
        return map.containsKey(a.value(0)) && a.equal(map.get(a.value(0)), a.value(1));
    }

    /** Null removes the key. */
    private static @Nullable Object store(Map<Object, Object> map, @Nullable Object value, Arguments a) {
        if (value == null) {
            map.remove(a.value(0));
        } else {
            map.put(a.value(0), value);
        }
        return value;
    }

    private static Object filled(Map<Object, Object> map, Map<Object, Object> members) {
        if (map instanceof ScriptMap) {
            map.putAll(members);
        } else {
            members.forEach(map::put);
        }
        return map;
    }

    private static Object of(Arguments a) {
        if (a.count() % 2 != 0) {
            throw a.needs(a.count() - 1, "a value after each key.");
        }
        ScriptMap map = ScriptMap.linked(a.space());
        for (int i = 0; i < a.count(); i += 2) {
            map.put(a.value(i), a.value(i + 1));
        }
        return map;
    }

    private static Object newEntry(Arguments a) {
        a.all().forEach(a.space()::hold);
        return new AbstractMap.SimpleEntry<>(a.value(0), a.value(1));
    }

    private static Lambda entryOrder(Function<Map.Entry<?, ?>, Object> part, Arguments a) {
        Comparator<Object> order = a.comparator(0);
        return HelperMembers.comparator(
                (one, other) -> order.compare(part.apply(entry(one)), part.apply(entry(other))));
    }

    private static Map.Entry<?, ?> entry(@Nullable Object value) {
        if (value instanceof Map.Entry<?, ?> entry) {
            return entry;
        }
        throw ScriptError.of(
                ClassCastException.class, "A value is " + Kinds.of(value) + ", where an entry of a map is needed.");
    }

    static @Nullable Object byPath(Object root, Arguments a) {
        Object value = root;
        for (String name : a.parsedText(0).split("\\.")) {
            if (value instanceof Map<?, ?> map && map.containsKey(name)) {
                value = map.get(name);
            } else if (value instanceof List<?> list && Integer.parseInt(name) < list.size()) {
                value = list.get(Integer.parseInt(name));
            } else if (a.has(1) && (value instanceof Map || value instanceof List)) {
                return a.value(1);
            } else {
                throw new IllegalArgumentException("Nothing is at the path " + Excerpts.quoted(a.text(0)) + ".");
            }
        }
        return value;
    }
}
