package io.datatransform.core.script.library;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * Fills a table with the members of one type. A signature such as {@code substring(begin, [end])} gives the name and the
 * number of arguments: brackets mark what may be left out, … any number, and {@code a/b()} two names of one member.
 */
final class Members<T> {
    private final Table table;
    private final Library.Section section;
    private final Class<?> receiver;
    private Member.Cost cost;

    Members(Table table, Library.Section section, Class<?> receiver, Member.Cost cost) {
        this.table = table;
        this.section = section;
        this.receiver = receiver;
        this.cost = cost;
    }

    /** The members after this take time by the size of their string or collection. */
    Members<T> linear() {
        cost = new Member.Cost(cost.steps(), true, cost.makesText());
        return this;
    }

    /** The members after this take so many steps. */
    Members<T> costing(int steps) {
        cost = new Member.Cost(steps, cost.readsReceiver(), cost.makesText());
        return this;
    }

    /** A method without arguments. */
    Members<T> get(String name, Function<T, Object> body) {
        return method(name + "()", (target, arguments) -> body.apply(target));
    }

    @SuppressWarnings("unchecked") // The library calls it only on an instance of the receiver's class.
    Members<T> method(String signature, Member.Body<T> body) {
        for (Member member : parse(signature, (Member.Body<Object>) body, section.methods())) {
            table.methods
                    .computeIfAbsent(member.name(), name -> new ArrayList<>())
                    .add(member);
        }
        return this;
    }

    /** A method without a result. */
    Members<T> action(String signature, BiConsumer<T, Arguments> body) {
        return method(signature, (target, arguments) -> {
            body.accept(target, arguments);
            return null;
        });
    }

    /** A static method, or with the name {@code new} a constructor. */
    Members<T> function(String signature, Function<Arguments, Object> body) {
        for (Member member : parse(signature, (target, arguments) -> body.apply(arguments), section.functions())) {
            for (String type : section.names()) {
                table.functions
                        .computeIfAbsent(type + "." + member.name(), name -> new ArrayList<>())
                        .add(member);
            }
        }
        return this;
    }

    /** A static method without a result. */
    Members<T> procedure(String signature, Consumer<Arguments> body) {
        return function(signature, arguments -> {
            body.accept(arguments);
            return null;
        });
    }

    /** All runs share it, so nothing may be able to change it. */
    Members<T> constant(String name, Object value) {
        section.constants().add(name);
        section.names().forEach(type -> table.constants.put(type + "." + name, value));
        return this;
    }

    Members<T> constants(Enum<?>[] values) {
        Stream.of(values).forEach(value -> constant(value.name(), value));
        return this;
    }

    private List<Member> parse(String signature, Member.Body<Object> body, List<String> listed) {
        int open = signature.indexOf('(');
        String parameters = signature.substring(open);
        int count = parameters.equals("()") ? 0 : StringUtils.countMatches(parameters, ',') + 1;
        boolean any = parameters.contains("…");
        int least = count - StringUtils.countMatches(parameters, '[') - (any ? 1 : 0);
        List<Member> members = new ArrayList<>();
        for (String name : signature.substring(0, open).split("/")) {
            listed.add(name + parameters);
            members.add(new Member(name, least, any ? Integer.MAX_VALUE : count, receiver, cost, body));
        }
        return members;
    }
}
