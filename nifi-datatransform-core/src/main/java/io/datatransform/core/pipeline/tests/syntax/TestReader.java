package io.datatransform.core.pipeline.tests.syntax;

import static java.util.Objects.requireNonNullElse;

import io.datatransform.core.format.InputFormat;
import io.datatransform.core.io.Route;
import io.datatransform.core.path.Path;
import io.datatransform.core.pipeline.api.Readers;
import io.datatransform.core.pipeline.text.Definition;
import io.datatransform.core.record.ConfigException;
import io.datatransform.core.record.Excerpts;
import io.datatransform.core.record.JsonArray;
import io.datatransform.core.record.JsonObject;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.record.Mistakes;
import io.datatransform.core.record.Suggestions;
import io.datatransform.core.record.Value;
import io.datatransform.core.record.Values;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the tests of one pipeline. */
public final class TestReader {
    public static final String TESTS = "tests";
    private static final int MAX_TESTS = 500;
    private static final String EXAMPLE = "'- {name: seven, input: {n: \"7\"}, output: {n: 7}}'";
    private static final List<String> EXPECTATIONS = List.of("output", "outputs", "route", "routes", "error");
    private static final List<String> KEYS = Stream.of(
                    List.of("name", "input"),
                    EXPECTATIONS,
                    List.of("params", "step_params", "ignore", "description"),
                    InputOptions.KEYS)
            .flatMap(List::stream)
            .toList();
    /** What other test tools call the keys. */
    private static final Map<String, String> USUAL_NAMES = Map.of(
            "expected", "output",
            "expect", "output",
            "result", "output",
            "out", "output",
            "in", "input",
            "given", "input",
            "parameters", "params",
            "format", InputOptions.FORMAT,
            "to", "route");

    private final Definition definition;
    private final Mistakes mistakes = new Mistakes();
    private final Set<String> names = new HashSet<>();

    private TestReader(Definition definition) {
        this.definition = definition;
    }

    /** @throws ConfigException with every mistake and its place */
    public static List<TestCase> read(Definition definition) {
        int index = definition.root() instanceof JsonObject map ? map.indexOf(JsonString.of(TESTS)) : -1;
        if (index < 0) {
            return List.of();
        }
        JsonObject pipeline = (JsonObject) definition.root();
        try {
            return new TestReader(definition).all(pipeline.value(index));
        } catch (ConfigException e) {
            throw e.at(definition.placeOf(pipeline.key(index)));
        }
    }

    private List<TestCase> all(Value written) {
        if (written.isNull()) {
            return List.of();
        }
        if (!(written instanceof JsonArray list)) {
            throw new ConfigException(
                    "Found " + written.kind() + " where a list of tests should be. Write each as " + EXAMPLE + ".");
        }
        if (list.size() > MAX_TESTS) {
            throw new ConfigException("It has more than " + MAX_TESTS
                    + " tests, which is the limit. One test can hold a list of records.");
        }
        List<TestCase> tests = new ArrayList<>();
        for (Value entry : list.elements()) {
            if (entry instanceof JsonObject test) {
                tests.add(one(new Keys(definition, test, mistakes)));
            } else {
                ConfigException mistake = new ConfigException(
                        "Found " + entry.kind() + " where a test should be. Write it as " + EXAMPLE + ".");
                mistakes.add(definition.placeOf(entry).line() == 0 ? mistake : mistake.at(definition.placeOf(entry)));
            }
        }
        mistakes.throwIfAny();
        return tests;
    }

    private TestCase one(Keys keys) {
        checkKeys(keys);
        String name = requireNonNullElse(keys.text("name", TestReader::filled), "");
        if (!name.isEmpty() && !names.add(name)) {
            keys.refuse("name", "Two tests are named " + Excerpts.quoted(name) + ". Give each a name of its own.");
        }
        InputOptions options = InputOptions.read(keys);
        Route route = keys.text("route", TestReader::route);
        return new TestCase(
                name,
                definition.placeOf(keys.test()),
                requireNonNullElse(keys.value("input", value -> input(value, options)), JsonObject.EMPTY),
                options,
                parameters(keys),
                records(keys, requireNonNullElse(route, Route.MAIN)),
                route,
                keys.text("error", TestReader::filled),
                requireNonNullElse(keys.value("ignore", value -> paths(value, options)), List.of()));
    }

    private static void checkKeys(Keys keys) {
        // A misspelled key is one mistake, and not a missing key as well.
        Set<String> meant = new HashSet<>();
        for (int i = 0; i < keys.test().size(); i++) {
            String key = keys.test().key(i).text();
            String usual = USUAL_NAMES.getOrDefault(key, key);
            meant.add(Suggestions.nearestName(usual, KEYS).orElse(key));
            if (!KEYS.contains(key)) {
                keys.refuse(key, "A test has no key " + Excerpts.quoted(key) + ". " + Suggestions.forName(usual, KEYS));
            }
        }
        for (String needed : List.of("name", "input")) {
            if (!meant.contains(needed)) {
                keys.refuse(needed, "The test needs the key " + needed + ", as in " + EXAMPLE + ".");
            }
        }
        if (EXPECTATIONS.stream().noneMatch(meant::contains)) {
            keys.refuse(
                    "output",
                    "The test expects nothing. Add output, outputs, route or error. For a dropped record, write 'outputs: []'.");
        }
        if (keys.has("output") && keys.has("outputs")) {
            keys.refuse(
                    "outputs",
                    "The test has both output and outputs. Keep output for one record, or outputs for a list.");
        }
        if (keys.has("route") && keys.has("routes")) {
            keys.refuse(
                    "routes",
                    "The test has both route and routes. Keep route if all records go one way, and else routes.");
        }
    }

    private static Value input(Value written, InputOptions options) {
        if (written.isNull()) {
            throw new ConfigException("It is empty. Write a record, a list of records, or text.");
        }
        if (!(written instanceof JsonString) && options.named() != null && options.named() != InputFormat.JSON) {
            throw new ConfigException("Found " + written.kind() + ", but this " + InputOptions.FORMAT
                    + " reads text. Put it in quotes, or write 'input: |' and the lines below it.");
        }
        return written;
    }

    private static @Nullable Map<Route, List<Value>> records(Keys keys, Route usual) {
        List<Value> one = keys.value("output", TestReader::single);
        List<Value> outputs = one != null ? one : keys.value("outputs", TestReader::list);
        Map<Route, List<Value>> records = new LinkedHashMap<>();
        if (outputs != null) {
            records.put(usual, outputs);
        }
        Map<Route, List<Value>> routed = keys.value("routes", written -> {
            members(written).forEach((name, list) -> {
                if (records.put(route(name), list(list)) != null) {
                    throw new ConfigException(
                            "The records of " + Excerpts.quoted(name) + " are given twice. Keep one list.");
                }
            });
            return records;
        });
        return outputs == null && routed == null ? null : records;
    }

    private static List<Value> single(Value written) {
        if (written.isNull()) {
            throw new ConfigException("It is empty. For a dropped record, write 'outputs: []'.");
        }
        return List.of(written);
    }

    private static List<Value> list(Value written) {
        if (!(written instanceof JsonArray list)) {
            throw new ConfigException("Found " + written.kind()
                    + " where a list of records should be. Put them in [ ], or start each with '- '.");
        }
        return list.elements();
    }

    private static Route route(String written) {
        String name = filled(written);
        if (name.equals("failure") || name.equals(Route.REJECTED.name())) {
            throw new ConfigException("For a record that fails, write error and a part of its message.");
        }
        return new Route(name);
    }

    private static String filled(String text) {
        if (text.isBlank()) {
            throw new ConfigException("It is empty. Write some text.");
        }
        return text.strip();
    }

    /** A processor's parameters are text, so a number in YAML must not pass a test that would fail there. */
    private static Map<String, Value> parameters(Keys keys) {
        Map<String, Value> all = new TreeMap<>(requireNonNullElse(keys.value("params", TestReader::members), Map.of()));
        all.replaceAll((name, value) -> value instanceof JsonObject || value instanceof JsonArray
                ? value
                : JsonString.of(value.isNull() ? "" : value.text()));
        all.putAll(requireNonNullElse(keys.value("step_params", TestReader::members), Map.of()));
        return all;
    }

    private static Map<String, Value> members(Value written) {
        JsonObject map = Readers.map(written);
        Map<String, Value> members = new TreeMap<>();
        for (int i = 0; i < map.size(); i++) {
            members.put(map.key(i).text(), map.value(i));
        }
        return members;
    }

    private static List<Path> paths(Value written, InputOptions options) {
        List<Path> paths = Values.asList(written).stream()
                .flatMap(each -> Path.parseList(Readers.scalar(each), options.arrayIsOneRecord()).stream())
                .toList();
        if (paths.stream().anyMatch(Path::isRoot)) {
            throw new ConfigException(
                    "It would leave out the whole record. Name the fields that change from run to run.");
        }
        return paths;
    }
}
