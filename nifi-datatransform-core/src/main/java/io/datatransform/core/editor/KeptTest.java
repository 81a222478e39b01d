package io.datatransform.core.editor;

import static java.util.Objects.requireNonNull;

import io.datatransform.core.config.InputConfig;
import io.datatransform.core.config.Property;
import io.datatransform.core.config.PropertyValues;
import io.datatransform.core.format.InputFormat;
import io.datatransform.core.io.Route;
import io.datatransform.core.pipeline.api.Parameters;
import io.datatransform.core.pipeline.dryrun.Trace;
import io.datatransform.core.pipeline.tests.PipelineTests;
import io.datatransform.core.pipeline.tests.syntax.InputOptions;
import io.datatransform.core.record.DataException;
import io.datatransform.core.record.JsonArray;
import io.datatransform.core.record.JsonObject;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.record.ObjectBuilder;
import io.datatransform.core.record.Value;
import io.datatransform.core.record.Wording;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** The test that expects just what a sample has given. A test takes nothing from the processor, so it gets all that counts. */
final class KeptTest {
    private static final int MAX_BYTES = 100_000;

    private final List<Answer.TestKey> keys = new ArrayList<>();

    private KeptTest() {}

    /** All keys but the name. Empty if the sample has no result, or the test would be too large to read. */
    static List<Answer.TestKey> of(String sample, Trace trace, PropertyValues properties, Parameters parameters) {
        List<Trace.Result> results = trace.records().stream()
                .flatMap(record -> record.results().stream())
                .toList();
        long bytes = sample.length()
                + results.stream()
                        .mapToLong(result -> result.record().byteSize())
                        .sum();
        if (trace.records().isEmpty()
                || trace.failure() != null
                || bytes > MAX_BYTES
                || results.size() > PipelineTests.MAX_RESULTS) {
            return List.of();
        }
        KeptTest test = new KeptTest();
        test.addProperties(properties);
        test.addParameters(parameters.withStandInsForSensitive().values());
        test.addInput(
                sample, trace, InputConfig.format(properties) == InputFormat.JSON && !properties.arraysAreRecords());
        List<DataException> errors = trace.records().stream()
                .map(Trace.OfRecord::error)
                .filter(Objects::nonNull)
                .toList();
        if (errors.isEmpty() || !results.isEmpty()) {
            test.addResults(results);
        }
        if (!errors.isEmpty()) {
            test.add("error", JsonString.of(partOfAll(errors)));
        }
        return test.keys;
    }

    private void addProperties(PropertyValues properties) {
        for (Property property : InputOptions.PROPERTIES) {
            String key = InputOptions.spelling(property.name());
            String value = properties.text(property);
            if (!value.isEmpty() && !value.equals(property.defaultValue())) {
                add(key, JsonString.of(key.equals(InputOptions.FORMAT) ? InputOptions.spelling(value) : value));
            }
        }
    }

    private void addParameters(Map<String, Value> values) {
        if (!values.isEmpty()) {
            ObjectBuilder members = new ObjectBuilder(values.size());
            values.forEach(members::add);
            add("params", members.build());
        }
    }

    /** Records are easier to read than their text, where they stand for it. */
    private void addInput(String sample, Trace trace, boolean listIsRecords) {
        if (!listIsRecords || !trace.records().stream().allMatch(record -> record.input() instanceof JsonObject)) {
            add("input", JsonString.of(sample.replaceFirst("^\uFEFF", "")));
            return;
        }
        addOneOrList(
                "input",
                "input",
                trace.records().stream()
                        .map(record -> requireNonNull(record.input()))
                        .toList());
    }

    private void addResults(List<Trace.Result> results) {
        Map<Route, List<Value>> byRoute = new LinkedHashMap<>();
        results.forEach(result -> byRoute.computeIfAbsent(result.route(), absent -> new ArrayList<>())
                .add(result.record()));
        List<Value> main = Objects.requireNonNullElse(byRoute.remove(Route.MAIN), List.of());
        if (main.isEmpty() && byRoute.size() == 1) {
            byRoute.forEach((route, records) -> {
                add("route", JsonString.of(route.name()));
                addOneOrList("output", "outputs", records);
            });
            return;
        }
        addOneOrList("output", "outputs", main);
        if (!byRoute.isEmpty()) {
            ObjectBuilder routes = new ObjectBuilder(byRoute.size());
            byRoute.forEach((route, records) -> routes.add(route.name(), JsonArray.of(records)));
            add("routes", routes.build());
        }
    }

    private void addOneOrList(String ofOne, String ofList, List<Value> records) {
        if (records.size() == 1 && records.get(0) instanceof JsonObject only) {
            add(ofOne, only);
        } else {
            keys.add(new Answer.TestKey(
                    ofList, records.stream().map(Value::toString).toList(), true));
        }
    }

    private void add(String key, Value value) {
        keys.add(new Answer.TestKey(key, List.of(value.toString()), false));
    }

    /** A test names one text, which the message of each failure must hold. The advice after a first sentence may change. */
    private static String partOfAll(List<DataException> errors) {
        String[] sentences = errors.stream()
                .map(error -> StringUtils.substringBefore(Wording.PLAIN.apply(error.problem()), ". "))
                .toArray(String[]::new);
        String common = StringUtils.getCommonPrefix(sentences);
        String words = Stream.of(sentences).allMatch(common::equals) ? common : common.replaceFirst("\\S*$", "");
        return words.isBlank() ? "Record" : words.strip();
    }
}
