package io.datatransform.core.jolt;

import io.datatransform.core.record.ConfigException;
import io.datatransform.core.record.Excerpts;
import io.datatransform.core.record.JsonArray;
import io.datatransform.core.record.JsonNumber;
import io.datatransform.core.record.JsonObject;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.record.Limits;
import io.datatransform.core.record.Value;
import io.joltcommunity.jolt.common.Optional;
import io.joltcommunity.jolt.common.SpecStringParser;
import io.joltcommunity.jolt.modifier.function.Function;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Checks the spec of a modify operation, and rewrites it into the one that Jolt gets. */
final class ModifySpec {
    private static final Pattern INDEX_KEY = Pattern.compile("[+~_]?\\[([0-9]+)]\\??");
    private static final Pattern INNER_CALL = Pattern.compile("(?s)(=)?(\\w+)\\(.*");
    private static final Pattern FRACTION_OR_LONG = Pattern.compile(".*[.eE].*|.{19,}");

    private final JoltFunctions functions;
    private final Limits limits;
    private final Map<String, Function> calls = new HashMap<>(Map.of("noop", Function.noop));
    private final Map<String, Object> numbers = new HashMap<>();
    private final JsonObject rewritten;

    ModifySpec(JsonObject spec, JoltFunctions functions, Limits limits) {
        this.functions = functions;
        this.limits = limits;
        this.rewritten = level(spec);
    }

    JsonObject rewritten() {
        return rewritten;
    }

    /** The functions that the rewritten spec names. */
    Map<String, Function> calls() {
        return calls;
    }

    /** Jolt would read these arguments as doubles, so the rewritten spec takes them from the context. */
    Map<String, Object> numbers() {
        return numbers;
    }

    private JsonObject level(JsonObject spec) {
        return spec.mapValues(i -> {
            for (String key : spec.key(i).text().split("\\|")) {
                Matcher index = INDEX_KEY.matcher(key);
                if (index.matches()) {
                    TreeSize.checkIndex(index.group(1), limits);
                }
            }
            Value value = spec.value(i);
            if (value instanceof JsonObject inner && inner.size() > 0) {
                return level(inner);
            }
            return value instanceof JsonArray choices && choices.size() > 0
                    ? choices.mapElements(n -> choice(choices.get(n), n < choices.size() - 1))
                    : choice(value, false);
        });
    }

    private Value choice(Value choice, boolean hasFallback) {
        if (choice instanceof JsonObject || choice instanceof JsonArray) {
            // Jolt would put the spec's own container into a record, and a change to it would stay for the next.
            return JsonString.of(register(arguments -> Optional.of(Trees.of(choice))));
        }
        String text = choice instanceof JsonString string ? string.text() : "";
        if (text.startsWith("=")) {
            return JsonString.of(call(text.strip(), hasFallback));
        }
        // Through a function, a field or a parameter is copied and not shared.
        String copying = "isPresent(" + text + ")";
        boolean isLookup = (text.startsWith("@") || text.startsWith("^"))
                && SpecStringParser.parseFunctionArgs(copying).equals(List.of("isPresent", text));
        return isLookup ? JsonString.of(call("=" + copying, hasFallback)) : choice;
    }

    private String call(String written, boolean hasFallback) {
        if (written.equals("=now") || written.equals("=now()")) {
            throw new ConfigException("The function now needs a pattern and a zone, as in =now('yyyy-MM-dd','UTC').");
        }
        if (!written.contains("(")) {
            return register(functions.forJolt(written.substring(1), hasFallback));
        }
        if (!written.endsWith(")")) {
            throw new ConfigException("The call " + Excerpts.quoted(written) + " does not end with its bracket.");
        }
        List<String> parts = SpecStringParser.parseFunctionArgs(written.substring(1));
        // =(@(1,a)) is a common way to copy a field.
        String name = parts.get(0).isEmpty() && parts.size() == 2
                ? "isPresent"
                : parts.get(0).strip();
        StringJoiner call = new StringJoiner(",", register(functions.forJolt(name, hasFallback)) + "(", ")");
        for (int i = 1; i < parts.size(); i++) {
            call.add(argument(name, i - 1, parts.get(i)));
        }
        return call.toString();
    }

    private String argument(String function, int position, String written) {
        Matcher inner = INNER_CALL.matcher(written);
        if (inner.matches() && (inner.group(1) != null || functions.has(inner.group(2)))) {
            throw new ConfigException(
                    "Jolt would read " + Excerpts.quoted(written)
                            + " as text, since a call cannot be inside another call. Put its result into a field first, and read that with @(1,name).");
        }
        JsonNumber number = JsonNumber.parse(written);
        if (number != null && FRACTION_OR_LONG.matcher(written).matches()) {
            String name = "number in spec " + numbers.size();
            numbers.put(name, WrittenNumber.of(number));
            return "^" + name;
        }
        if (written.length() > 1 && written.startsWith("'") && written.endsWith("'")) {
            functions.prepare(function, position, written.substring(1, written.length() - 1));
        } else if (!written.isEmpty() && !written.startsWith("@") && !written.startsWith("^")) {
            functions.prepare(function, position, written);
        }
        return written;
    }

    private String register(Function function) {
        String name = "call " + calls.size();
        calls.put(name, function);
        return "=" + name;
    }
}
