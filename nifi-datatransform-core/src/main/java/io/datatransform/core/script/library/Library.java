package io.datatransform.core.script.library;

import io.datatransform.core.script.value.ScriptType;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds types and members by name. A family's table is made when a search first reaches it, since most scripts need few. */
public final class Library {
    /** What the reference lists for one type. */
    public record Section(List<String> names, List<String> constants, List<String> functions, List<String> methods) {}

    private static final Map<String, ScriptType> PRIMITIVES = Stream.of(
                    ScriptType.DEF,
                    ScriptType.BOOLEAN,
                    ScriptType.BYTE,
                    ScriptType.SHORT,
                    ScriptType.CHAR,
                    ScriptType.INT,
                    ScriptType.LONG,
                    ScriptType.FLOAT,
                    ScriptType.DOUBLE)
            .collect(Collectors.toUnmodifiableMap(ScriptType::name, type -> type));

    /** The commonest come first. */
    private static final List<Family> FAMILIES = List.of(
            new Family("Any value", ObjectMembers::addTo),
            new Family("Text", TextMembers::addTo),
            new Family("Lists and sets", CollectionMembers::addTo),
            new Family("Maps", MapMembers::addTo),
            new Family("Numbers", NumberMembers::addTo),
            new Family("Regular expressions", RegexMembers::addTo),
            new Family("Exceptions", ExceptionMembers::addTo),
            new Family("Streams", StreamMembers::addTo),
            new Family("Functions and helpers for collections", HelperMembers::addTo),
            new Family("Dates and times", TimeMembers::addTo),
            new Family("Zones, units and amounts of time", TimeUnitMembers::addTo),
            new Family("Formats", FormatMembers::addTo),
            new Family("Large numbers", BigNumberMembers::addTo),
            new Family("Fields, processors and encodings", IngestMembers::addTo));

    private static final class Family {
        private final String title;
        private final Consumer<Table> members;
        private volatile @Nullable Table table;

        Family(String title, Consumer<Table> members) {
            this.title = title;
            this.members = members;
        }

        /** Threads that come at once each make the same table. */
        Table table() {
            Table made = table;
            if (made == null) {
                made = new Table();
                members.accept(made);
                table = made;
            }
            return made;
        }
    }

    private Library() {}

    public static @Nullable ScriptType type(String name) {
        ScriptType primitive = PRIMITIVES.get(name);
        return primitive != null ? primitive : first(table -> table.types.get(name));
    }

    /** @param name such as {@code Math.PI} */
    public static @Nullable Object constant(String name) {
        return first(table -> table.constants.get(name));
    }

    /** @param name such as {@code Math.abs}, or {@code HashMap.new} */
    public static @Nullable Member function(String name, int arguments) {
        return first(table -> fitting(table.functions.get(name), member -> member.takes(arguments)));
    }

    public static @Nullable Member method(Object target, String name, int arguments) {
        return first(table -> fitting(
                table.methods.get(name),
                member -> member.takes(arguments) && member.receiver().isInstance(target)));
    }

    /** Whether any type has it. */
    public static boolean hasMethod(String name, int arguments) {
        return first(table -> fitting(table.methods.get(name), member -> member.takes(arguments))) != null;
    }

    /** The methods of that name, or the static methods if it has a dot. */
    public static List<Member> named(String name) {
        return tables().flatMap(table ->
                        (name.contains(".") ? table.functions : table.methods).getOrDefault(name, List.of()).stream())
                .toList();
    }

    public static Set<String> typeNames() {
        Set<String> names = names(table -> table.types.keySet());
        names.addAll(PRIMITIVES.keySet());
        return names;
    }

    public static Set<String> methodNames() {
        return names(table -> table.methods.keySet());
    }

    /** The static methods and constants of a type, as in {@code Math.abs}. */
    public static Set<String> staticNames(String type) {
        Set<String> names = names(table -> table.functions.keySet());
        names.addAll(names(table -> table.constants.keySet()));
        names.removeIf(name -> !name.startsWith(type + ".") || name.endsWith(".new"));
        return names;
    }

    /** By the families' titles. */
    public static Map<String, List<Section>> reference() {
        Map<String, List<Section>> sections = new LinkedHashMap<>();
        FAMILIES.forEach(family -> sections.put(family.title, family.table().sections));
        return sections;
    }

    private static Stream<Table> tables() {
        return FAMILIES.stream().map(Family::table);
    }

    private static Set<String> names(Function<Table, Set<String>> part) {
        return tables().flatMap(table -> part.apply(table).stream()).collect(Collectors.toCollection(TreeSet::new));
    }

    private static <T> @Nullable T first(Function<Table, @Nullable T> search) {
        for (Family family : FAMILIES) {
            T found = search.apply(family.table());
            if (found != null) {
                return found;
            }
        }
        return null;
    }

    private static @Nullable Member fitting(@Nullable List<Member> members, Predicate<Member> test) {
        return members == null
                ? null
                : members.stream().filter(test).findFirst().orElse(null);
    }
}
