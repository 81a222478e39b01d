package io.datatransform.core.script;

import io.datatransform.core.record.ConfigException;
import io.datatransform.core.record.DataException;
import io.datatransform.core.record.Excerpts;
import io.datatransform.core.record.JsonLiteral;
import io.datatransform.core.record.JsonNumber;
import io.datatransform.core.record.Suggestions;
import io.datatransform.core.record.Value;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.ToLongFunction;

/** The static methods, which all take one argument. */
final class StaticMethods {
    private static final Map<String, Function<Call, Value>> FUNCTIONS = new TreeMap<>(Map.of(
            "Integer.parseInt", call -> whole(call, Integer::parseInt, 32),
            "Long.parseLong", call -> whole(call, Long::parseLong, 64),
            "Double.parseDouble", StaticMethods::fraction,
            "Boolean.parseBoolean",
                    call -> JsonLiteral.of(!call.value(0).isNull() && Boolean.parseBoolean(call.text(0))),
            "String.valueOf", call -> Strings.printed(call.value(0))));

    private StaticMethods() {}

    static Function<Call, Value> named(String name) {
        Function<Call, Value> function = FUNCTIONS.get(name);
        if (function == null) {
            throw new ConfigException(
                    Excerpts.quoted(name) + " is not supported. " + Suggestions.forName(name, FUNCTIONS.keySet()));
        }
        return function;
    }

    static Term call(String source, String name, Function<Call, Value> function, Term argument) {
        List<Term> arguments = List.of(argument);
        return Term.of(source, arguments, document -> function.apply(Call.evaluate(name, document, arguments)));
    }

    private static Value whole(Call call, ToLongFunction<String> parser, int bits) {
        try {
            return JsonNumber.of(parser.applyAsLong(call.text(0)));
        } catch (NumberFormatException e) {
            throw unreadable(call, "a whole number of " + bits + " bits");
        }
    }

    private static Value fraction(Call call) {
        JsonNumber number = JsonNumber.parse(call.text(0).trim());
        if (number == null) {
            throw unreadable(call, "a number");
        }
        return Arithmetic.asFraction(number);
    }

    private static DataException unreadable(Call call, String wanted) {
        return call.needs(
                0,
                "the digits of " + wanted + ", not " + Excerpts.quoted(call.text(0))
                        + ". Fix the value, or test it first with ==~.");
    }
}
