package io.datatransform.core.script;

import io.datatransform.core.record.ConfigException;
import io.datatransform.core.record.DataException;
import io.datatransform.core.record.Excerpts;
import io.datatransform.core.record.JsonArray;
import io.datatransform.core.record.JsonLiteral;
import io.datatransform.core.record.JsonNumber;
import io.datatransform.core.record.JsonObject;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.record.Suggestions;
import io.datatransform.core.record.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Every method that a condition can call. */
final class Methods {
    private static final Set<String> MUTATING = Set.of(
            "add",
            "addAll",
            "clear",
            "compute",
            "computeIfAbsent",
            "computeIfPresent",
            "merge",
            "put",
            "putAll",
            "putIfAbsent",
            "remove",
            "removeAll",
            "removeIf",
            "retainAll",
            "set",
            "sort");

    private static final Map<String, List<Method<?>>> METHODS = new TreeMap<>();

    private record Method<T extends Value>(Class<T> receiver, int arity, BiFunction<T, Call, Value> body) {
        Value invoke(Value value, Call call) {
            return body.apply(receiver.cast(value), call);
        }
    }

    static {
        add(Value.class, "equals", 1, (value, call) -> of(Equality.equal(value, call.value(0))));
        add(Value.class, "toString", 0, (value, call) -> value instanceof JsonString ? value : Strings.printed(value));
        add(JsonNumber.class, "compareTo", 1, (number, call) -> of(Arithmetic.compare(number, call.number(0))));

        add(JsonString.class, "isEmpty", 0, (string, call) -> of(string.isEmpty()));
        string("length", 0, (text, call) -> of(text.length()));
        string("contains", 1, (text, call) -> of(text.contains(call.text(0))));
        string("startsWith", 1, (text, call) -> of(text.startsWith(call.text(0))));
        string("startsWith", 2, (text, call) -> of(text.startsWith(call.text(0), call.integer(1))));
        string("endsWith", 1, (text, call) -> of(text.endsWith(call.text(0))));
        string(
                "equalsIgnoreCase",
                1,
                (text, call) -> of(!call.value(0).isNull() && text.equalsIgnoreCase(call.text(0))));
        string("compareTo", 1, (text, call) -> of(text.compareTo(call.text(0))));
        string("compareToIgnoreCase", 1, (text, call) -> of(text.compareToIgnoreCase(call.text(0))));
        string("indexOf", 1, (text, call) -> of(text.indexOf(call.text(0))));
        string("indexOf", 2, (text, call) -> of(text.indexOf(call.text(0), call.integer(1))));
        string("lastIndexOf", 1, (text, call) -> of(text.lastIndexOf(call.text(0))));
        string("lastIndexOf", 2, (text, call) -> of(text.lastIndexOf(call.text(0), call.integer(1))));
        string("toLowerCase", 0, (text, call) -> JsonString.of(text.toLowerCase(Locale.ROOT)));
        string("toUpperCase", 0, (text, call) -> JsonString.of(text.toUpperCase(Locale.ROOT)));
        string("trim", 0, (text, call) -> JsonString.of(text.trim()));
        string("substring", 1, (text, call) -> JsonString.of(text.substring(call.position(0, 0, text.length()))));
        string("substring", 2, (text, call) -> {
            int start = call.position(0, 0, text.length());
            return JsonString.of(text.substring(start, call.position(1, start, text.length())));
        });
        string("replace", 2, (text, call) -> Strings.replace(text, call.text(0), call.text(1)));
        string("splitOnToken", 1, (text, call) -> Strings.split(text, call.text(0), 0));
        string("splitOnToken", 2, (text, call) -> Strings.split(text, call.text(0), call.integer(1)));

        add(JsonArray.class, "size", 0, (array, call) -> of(array.size()));
        add(JsonArray.class, "isEmpty", 0, (array, call) -> of(array.size() == 0));
        add(JsonArray.class, "get", 1, (array, call) -> array.get(call.position(0, 0, array.size() - 1)));
        add(JsonArray.class, "contains", 1, (array, call) -> of(array.indexOf(call.value(0)) >= 0));
        add(JsonArray.class, "containsAll", 1, (array, call) -> of(Equality.containsAll(array, call.array(0))));
        add(JsonArray.class, "indexOf", 1, (array, call) -> of(array.indexOf(call.value(0))));
        add(JsonArray.class, "lastIndexOf", 1, (array, call) -> of(Equality.lastIndexOf(array, call.value(0))));

        add(JsonObject.class, "size", 0, (object, call) -> of(object.size()));
        add(JsonObject.class, "isEmpty", 0, (object, call) -> of(object.size() == 0));
        add(JsonObject.class, "get", 1, (object, call) -> Access.member(object, call.value(0), JsonLiteral.NULL));
        add(JsonObject.class, "getOrDefault", 2, (object, call) -> Access.member(object, call.value(0), call.value(1)));
        add(
                JsonObject.class,
                "containsKey",
                1,
                (object, call) -> of(call.value(0) instanceof JsonString key && object.indexOf(key) >= 0));
        add(
                JsonObject.class,
                "containsValue",
                1,
                (object, call) -> of(each(object, object::value).indexOf(call.value(0)) >= 0));
        add(JsonObject.class, "keySet", 0, (object, call) -> each(object, object::key));
        add(JsonObject.class, "values", 0, (object, call) -> each(object, object::value));
    }

    private Methods() {}

    /** @return how many arguments it may have */
    static List<Integer> known(String name) {
        return overloads(name).stream().map(Method::arity).distinct().sorted().toList();
    }

    static Term call(String source, Term target, boolean nullSafe, String name, List<Term> arguments) {
        List<Method<?>> candidates = overloads(name).stream()
                .filter(method -> method.arity() == arguments.size())
                .toList();
        if (candidates.isEmpty()) {
            String counts = known(name).stream().map(String::valueOf).collect(Collectors.joining(" or "));
            throw new ConfigException(
                    "The number of arguments of '" + name + "' must be " + counts + ", not " + arguments.size() + ".");
        }
        return Term.of(
                source, Stream.concat(Stream.of(target), arguments.stream()).toList(), document -> {
                    Value value = target.evaluate(document);
                    if (value.isNull()) {
                        if (nullSafe) {
                            return value;
                        }
                        throw target.unfit(
                                document,
                                value,
                                "so it has no " + name + "(). Write ?." + name
                                        + "(…) and compare the result, as with == true, or test it first with != null.");
                    }
                    for (Method<?> method : candidates) {
                        if (method.receiver().isInstance(value)) {
                            return invoke(method, target, value, Call.evaluate(name, document, arguments));
                        }
                    }
                    throw target.unfit(
                            document, value, "so it has no such " + name + "(). Test its type first with instanceof.");
                });
    }

    private static Value invoke(Method<?> method, Term target, Value value, Call call) {
        try {
            return method.invoke(value, call);
        } catch (DataException e) {
            throw target.located(call.document(), e);
        }
    }

    private static List<Method<?>> overloads(String name) {
        List<Method<?>> overloads = METHODS.get(name);
        if (overloads == null) {
            throw new ConfigException("The method " + Excerpts.quoted(name) + " is not supported. "
                    + (MUTATING.contains(name)
                            ? "A condition only reads; change the record in a step."
                            : Suggestions.forName(name, METHODS.keySet())));
        }
        return overloads;
    }

    private static <T extends Value> void add(
            Class<T> receiver, String name, int arity, BiFunction<T, Call, Value> body) {
        METHODS.computeIfAbsent(name, key -> new ArrayList<>()).add(new Method<>(receiver, arity, body));
    }

    private static void string(String name, int arity, BiFunction<String, Call, Value> body) {
        add(JsonString.class, name, arity, (string, call) -> body.apply(string.text(), call));
    }

    private static JsonArray each(JsonObject object, IntFunction<Value> part) {
        return JsonArray.of(IntStream.range(0, object.size()).mapToObj(part).toList());
    }

    private static Value of(boolean truth) {
        return JsonLiteral.of(truth);
    }

    private static Value of(int number) {
        return JsonNumber.of(number);
    }
}
