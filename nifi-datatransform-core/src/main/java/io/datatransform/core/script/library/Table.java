package io.datatransform.core.script.library;

import io.datatransform.core.script.value.ScriptType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The types and members of one family. Of two methods that fit a value, the one that was added first is called. */
final class Table {
    final Map<String, ScriptType> types = new HashMap<>();
    final Map<String, List<Member>> methods = new HashMap<>();

    /** These two are by names such as {@code Math.abs}. */
    final Map<String, List<Member>> functions = new HashMap<>();

    final Map<String, Object> constants = new HashMap<>();
    final List<Library.Section> sections = new ArrayList<>();

    private Member.Cost cost = new Member.Cost(1, false, true);

    /** The usual cost of the members that follow. */
    void costs(int steps, boolean makesText) {
        cost = new Member.Cost(steps, false, makesText);
    }

    /** @param names that mean the same, with spaces between them */
    <T> Members<T> type(String names, Class<? super T> javaClass) {
        List<String> each = List.of(names.split(" "));
        each.forEach(name -> types.putIfAbsent(name, ScriptType.of(name, javaClass)));
        return members(each, javaClass);
    }

    /** A class such as Integer. */
    <T> Members<T> boxed(String name, ScriptType primitive, Class<? super T> javaClass) {
        types.put(name, primitive.boxed(name));
        return members(List.of(name), javaClass);
    }

    /** A class such as Math, of which there are no values. */
    Members<Void> statics(String names) {
        return type(names, Void.class);
    }

    private <T> Members<T> members(List<String> names, Class<?> javaClass) {
        Library.Section section = sections.stream()
                .filter(known -> known.names().equals(names))
                .findFirst()
                .orElse(null);
        if (section == null) {
            section = new Library.Section(names, new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
            sections.add(section);
        }
        return new Members<>(this, section, javaClass, cost);
    }
}
