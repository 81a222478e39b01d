package io.datatransform.core.script.library;

import io.datatransform.core.script.value.Arithmetic;
import io.datatransform.core.script.value.Equality;
import io.datatransform.core.script.value.Printing;
import io.datatransform.core.script.value.ScriptList;
import io.datatransform.core.script.value.ScriptMap;
import io.datatransform.core.script.value.ScriptSet;
import io.datatransform.core.script.value.ScriptType;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.ListIterator;
import java.util.NavigableSet;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Lists, sets and iterators. */
final class CollectionMembers {
    private CollectionMembers() {}

    static void addTo(Table table) {
        table.costs(1, false);
        lists(table.type("List AbstractList", List.class));
        table.type("ArrayList", ScriptList.class).function("new([values])", CollectionMembers::newList);
        queues(table.type("LinkedList ArrayDeque Deque Queue", ScriptList.class));
        sets(table);
        collections(table.type("Collection Iterable AbstractCollection", Collection.class));
        searches(table.type("Collection Iterable AbstractCollection", Collection.class));
        table.<Iterator<Object>>type("Iterator Enumeration", Iterator.class)
                .get("hasNext", Iterator::hasNext)
                .get("next", Iterator::next)
                .action("remove()", (iterator, a) -> iterator.remove())
                .action("forEachRemaining(function)", (iterator, a) -> iterator.forEachRemaining(a.lambda(0)::apply));
        table.<ListIterator<Object>>type("ListIterator", ListIterator.class)
                .get("hasPrevious", ListIterator::hasPrevious)
                .get("previous", ListIterator::previous)
                .get("nextIndex", ListIterator::nextIndex)
                .get("previousIndex", ListIterator::previousIndex)
                .action("set(value)", (iterator, a) -> iterator.set(a.value(0)))
                .action("add(value)", (iterator, a) -> iterator.add(a.value(0)));
    }

    private static void lists(Members<List<Object>> lists) {
        lists.function("of(values…)", a -> a.newList(a.all()))
                .function("copyOf(values)", CollectionMembers::newList)
                .get("getLength", List::size)
                .method("get(position)", (list, a) -> list.get(a.integer(0)))
                .method("set(position, value)", (list, a) -> list.set(a.integer(0), a.value(1)))
                .action("add(position, value)", (list, a) -> list.add(a.integer(0), a.value(1)))
                .method(
                        "addAll(position, values)",
                        (list, a) -> list.addAll(a.integer(0), new ArrayList<>(a.collection(1))))
                .method("remove(position)", (list, a) -> list.remove(a.integer(0)))
                .method("subList(begin, end)", (list, a) -> list.subList(a.integer(0), a.integer(1)))
                .method("listIterator([position])", (list, a) -> list.listIterator(a.integer(0, 0)))
                .method("getByPath(path, [default])", MapMembers::byPath)
                .method("indexOf(value)", (list, a) -> indexOf(list, a.value(0), a))
                .linear()
                .method("lastIndexOf(value)", (list, a) -> {
                    int index = list.size() - 1;
                    while (index >= 0 && !a.equal(list.get(index), a.value(0))) {
                        index--;
                    }
                    return index;
                })
                .action("replaceAll(function)", (list, a) -> list.replaceAll(a.lambda(0)::apply))
                .action("sort(comparator)", (list, a) -> list.sort(a.comparator(0)))
                .method("clone()", (list, a) -> a.newList(list));
    }

    private static void queues(Members<ScriptList> queues) {
        queues.function("new([values])", CollectionMembers::newList)
                .action("addFirst/push(value)", (list, a) -> list.add(0, a.value(0)))
                .method("addLast/offer/offerLast(value)", (list, a) -> list.add(a.value(0)))
                .get("getFirst/element", list -> filled(list).get(0))
                .get("getLast", list -> filled(list).get(list.size() - 1))
                .get("peek/peekFirst", list -> list.isEmpty() ? null : list.get(0))
                .get("peekLast", list -> list.isEmpty() ? null : list.get(list.size() - 1))
                .get("pop/remove/removeFirst", list -> filled(list).remove(0))
                .get("removeLast", list -> filled(list).remove(list.size() - 1))
                .get("poll/pollFirst", list -> list.isEmpty() ? null : list.remove(0))
                .get("pollLast", list -> list.isEmpty() ? null : list.remove(list.size() - 1));
    }

    private static void sets(Table table) {
        table.type("Set AbstractSet", Set.class)
                .function("of(values…)", a -> new ScriptSet(ScriptMap.linked(a.space())).filledWith(a.all()));
        table.type("HashSet", ScriptSet.class)
                .function("new([values])", a -> newSet(new ScriptMap(a.space()), a))
                .method("clone()", (set, a) -> new ScriptSet(new ScriptMap(a.space())).filledWith(set));
        table.type("LinkedHashSet", ScriptSet.class)
                .function("new([values])", a -> newSet(ScriptMap.linked(a.space()), a));
        table.<NavigableSet<Object>>type("TreeSet SortedSet NavigableSet", NavigableSet.class)
                .function("new([valuesOrComparator])", SortedCollections::newSet)
                .get("first", NavigableSet::first)
                .get("last", NavigableSet::last)
                .get("pollFirst", NavigableSet::pollFirst)
                .get("pollLast", NavigableSet::pollLast)
                .method("floor(value)", (set, a) -> set.floor(a.value(0)))
                .method("ceiling(value)", (set, a) -> set.ceiling(a.value(0)))
                .method("lower(value)", (set, a) -> set.lower(a.value(0)))
                .method("higher(value)", (set, a) -> set.higher(a.value(0)))
                .get("descendingSet", NavigableSet::descendingSet);
    }

    private static void collections(Members<Collection<Object>> collections) {
        collections
                .get("size", Collection::size)
                .get("isEmpty", Collection::isEmpty)
                .method("add(value)", (all, a) -> all.add(a.value(0)))
                .method("addAll(values)", (all, a) -> all.addAll(new ArrayList<>(a.collection(0))))
                .method(
                        "contains(value)",
                        (all, a) -> isKeyed(all) ? all.contains(a.value(0)) : indexOf(all, a.value(0), a) >= 0)
                .method("remove(value)", CollectionMembers::remove)
                .method("removeIf(test)", (all, a) -> all.removeIf(a.predicate(0)))
                .get("iterator", Collection::iterator)
                .method("stream()", (all, a) -> a.newStream(all.stream()))
                .get("asCollection", all -> all)
                .method("asList()", (all, a) -> all instanceof List ? all : a.newList(all))
                .linear()
                .action("clear()", (all, a) -> all.clear())
                .method(
                        "containsAll(values)",
                        (all, a) -> a.collection(0).stream().allMatch(among(all, a)))
                .method("removeAll(values)", (all, a) -> all.removeIf(among(a.collection(0), a)))
                .method(
                        "retainAll(values)",
                        (all, a) -> all.removeIf(among(a.collection(0), a).negate()))
                .method("toArray([array])", CollectionMembers::toArray)
                .method("join(separator)", (all, a) -> Printing.joined(all, a.text(0), a.space()))
                .method(
                        "sum([function])",
                        (all, a) -> Arithmetic.fraction(
                                StreamMembers.sum(a.has(0) ? all.stream().map(a.lambda(0)::apply) : all.stream(), a)))
                .action("forEach(function)", (all, a) -> all.forEach(a.lambda(0)::apply))
                .method("each(function)", (all, a) -> {
                    all.forEach(a.lambda(0)::apply);
                    return all.size();
                })
                .method("eachWithIndex(function)", (all, a) -> {
                    int count = 0;
                    for (Object element : all) {
                        a.lambda(0).call(element, count++);
                    }
                    return count;
                });
    }

    private static void searches(Members<Collection<Object>> collections) {
        collections
                .method("any(test)", (all, a) -> all.stream().anyMatch(a.predicate(0)))
                .method("every(test)", (all, a) -> all.stream().allMatch(a.predicate(0)))
                .method("find(test)", (all, a) -> firstOr(all.stream().filter(a.predicate(0)), null))
                .method(
                        "findAll(test)",
                        (all, a) -> StreamMembers.toList(all.stream().filter(a.predicate(0)), a))
                .method(
                        "findResult([default], function)",
                        (all, a) -> firstResult(all.stream().map(a.lambda(a.count() - 1)::apply), a))
                .method(
                        "findResults(function)",
                        (all, a) -> StreamMembers.toList(
                                all.stream().map(a.lambda(0)::apply).filter(Objects::nonNull), a))
                .method(
                        "collect([target], function)",
                        (all, a) -> collect(all.stream().map(a.lambda(a.count() - 1)::apply), a))
                .method(
                        "groupBy(function)",
                        (all, a) -> StreamMembers.grouped(all.stream(), a.lambda(0), ScriptMap.linked(a.space()), a))
                .method("split(test)", (all, a) -> {
                    ScriptList yes = new ScriptList(a.space());
                    ScriptList no = new ScriptList(a.space());
                    Predicate<Object> test = a.predicate(0);
                    all.forEach(element -> (test.test(element) ? yes : no).add(element));
                    return a.newList(List.of(yes, no));
                });
    }

    static @Nullable Object firstOr(Stream<?> elements, @Nullable Object otherwise) {
        Iterator<?> iterator = elements.iterator();
        return iterator.hasNext() ? iterator.next() : otherwise;
    }

    static @Nullable Object firstResult(Stream<Object> results, Arguments a) {
        return firstOr(results.filter(Objects::nonNull), a.has(1) ? a.value(0) : null);
    }

    static Object collect(Stream<Object> results, Arguments a) {
        Collection<Object> target = a.has(1) ? a.collection(0) : new ScriptList(a.space());
        results.forEachOrdered(target::add);
        return target;
    }

    static int indexOf(Collection<Object> elements, @Nullable Object wanted, Arguments a) {
        int index = 0;
        for (Object element : elements) {
            a.space().step(1);
            if (a.equal(wanted, element)) {
                return index;
            }
            index++;
        }
        return -1;
    }

    /** Whether it finds a value without going through all. The entries of a map do not. */
    private static boolean isKeyed(Collection<Object> elements) {
        return elements instanceof NavigableSet || ScriptSet.isKeys(elements);
    }

    /** By hashing, as both collections may come from the record and be long. */
    static Predicate<Object> among(Collection<Object> elements, Arguments a) {
        Set<Object> keys = new HashSet<>();
        a.space().step(2L * elements.size());
        elements.forEach(element -> keys.add(Equality.key(element, a.space())));
        return value -> keys.contains(Equality.key(value, a.space()));
    }

    private static Object remove(Collection<Object> elements, Arguments a) {
        if (isKeyed(elements)) {
            return elements.remove(a.value(0));
        }
        for (Iterator<Object> each = elements.iterator(); each.hasNext(); ) {
            a.space().step(1);
            if (a.equal(each.next(), a.value(0))) {
                each.remove();
                return true;
            }
        }
        return false;
    }

    private static Object toArray(Collection<Object> elements, Arguments a) {
        ScriptType type = a.has(0) && a.value(0) instanceof ScriptList array ? array.elementType() : null;
        if (type == null) {
            return a.newList(elements).asArrayOf(ScriptType.DEF);
        }
        ScriptList given = a.as(0, ScriptList.class);
        ScriptList array = given.size() >= elements.size() ? given : ScriptList.array(a.space(), type, elements.size());
        int index = 0;
        for (Object element : elements) {
            array.set(index++, element);
        }
        return array;
    }

    private static Object newList(Arguments a) {
        return a.newList(a.has(0) ? a.collection(0) : List.of());
    }

    private static Object newSet(ScriptMap members, Arguments a) {
        ScriptSet set = new ScriptSet(members);
        return a.has(0) ? set.filledWith(a.collection(0)) : set;
    }

    private static ScriptList filled(ScriptList list) {
        if (list.isEmpty()) {
            throw new NoSuchElementException("The list is empty. Test it first with isEmpty().");
        }
        return list;
    }
}
