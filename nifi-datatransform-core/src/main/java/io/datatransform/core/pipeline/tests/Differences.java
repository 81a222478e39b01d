package io.datatransform.core.pipeline.tests;

import io.datatransform.core.format.InputFormat;
import io.datatransform.core.io.Route;
import io.datatransform.core.path.Selection;
import io.datatransform.core.pipeline.tests.syntax.InputOptions;
import io.datatransform.core.pipeline.tests.syntax.TestCase;
import io.datatransform.core.record.DataException;
import io.datatransform.core.record.Excerpts;
import io.datatransform.core.record.JsonArray;
import io.datatransform.core.record.JsonObject;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.record.Location;
import io.datatransform.core.record.Value;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Words how a test's outcome differs from what it expects. The order of keys does not count; digits and types do. */
final class Differences {
    private static final int MAX_SHOWN = 20;
    private static final int VALUE_LENGTH = 200;

    private static final Pattern JSON_RECORDS = Pattern.compile("[\\s\\[]*+\\{");

    private final TestCase test;
    private final List<String> shown = new ArrayList<>();
    private final Set<Location> ignored = new HashSet<>();
    private int count;

    private Differences(TestCase test) {
        this.test = test;
    }

    static List<String> of(TestCase test, Outcome actual) {
        Differences found = new Differences(test);
        found.compareErrors(actual);
        // The records that a failure has cost would only repeat it.
        if (found.count == 0) {
            found.compareRoutes(actual);
        }
        if (found.count == 0) {
            found.requireStepsRan(actual);
        }
        if (found.count > MAX_SHOWN) {
            found.shown.add("and " + (found.count - MAX_SHOWN) + " more");
        }
        if (found.count > 0 && mayLackFormat(test)) {
            found.shown.add(
                    0,
                    "The input is read as JSON. For other text, add '" + InputOptions.FORMAT + ": text_lines' or '"
                            + InputOptions.FORMAT + ": csv' to the test.");
        }
        return found.shown;
    }

    private static boolean mayLackFormat(TestCase test) {
        return test.options().named() == null
                && test.input() instanceof JsonString text
                && !JSON_RECORDS.matcher(text.text()).lookingAt();
    }

    private void add(String difference) {
        if (++count <= MAX_SHOWN) {
            shown.add(difference);
        }
    }

    private void compareErrors(Outcome actual) {
        String wanted = test.error();
        String expected = wanted == null ? "Expected no error" : "Expected an error with " + Excerpts.quoted(wanted);
        if (wanted != null && actual.errors().isEmpty()) {
            add(expected + ", but nothing failed.");
        }
        actual.errors().stream()
                .filter(error -> wanted == null || !error.contains(wanted))
                .forEach(error -> add(expected + ", but got: " + error));
    }

    /** A CSV row that was taken as the header, or a log line that was read as JSON, must not pass for a result. */
    private void requireStepsRan(Outcome actual) {
        if (actual.ranSteps()) {
            return;
        }
        if (actual.errors().isEmpty()) {
            add("The input has no records, so no step was tested."
                    + (test.options().named() == InputFormat.CSV ? " The first row of CSV is its header." : ""));
        } else if (mayLackFormat(test) && !String.valueOf(test.error()).contains("JSON")) {
            add("No step was tested, because the input could not be read: "
                    + actual.errors().get(0));
        }
    }

    private void compareRoutes(Outcome actual) {
        Map<Route, List<Value>> expected = test.records();
        Route named = test.route();
        Set<Route> routes =
                new LinkedHashSet<>(expected != null ? expected.keySet() : Set.of(named == null ? Route.MAIN : named));
        List<Route> others = actual.records().keySet().stream()
                .filter(route -> !routes.contains(route))
                .toList();
        for (Route other : others) {
            add((named == null ? "A record" : "Expected the route " + Excerpts.quoted(named.name()) + ", but a record")
                    + " went to " + Excerpts.quoted(other.name())
                    + (named == null ? ", which the test does not name: " : ": ")
                    + text(actual.of(other).get(0)));
        }
        if (!others.isEmpty()) {
            return;
        }
        if (expected != null) {
            expected.forEach((route, records) -> compareRecords(route, records, actual.of(route)));
        } else if (named == null) {
            actual.of(Route.MAIN)
                    .forEach(record -> add("Expected only errors, but a record came out: " + text(record)
                            + ". If that is right, add it to outputs."));
        } else if (actual.records().isEmpty()) {
            add("Expected the route " + Excerpts.quoted(named.name()) + ", but no record came out.");
        } else {
            actual.dropped()
                    .forEach(number -> add("Expected the route " + Excerpts.quoted(named.name()) + ", but record "
                            + number + " was dropped."));
        }
    }

    private void compareRecords(Route route, List<Value> expected, List<Value> actual) {
        String prefix = test.route() == null ? Outcome.prefix(route) : "";
        if (expected.size() != actual.size()) {
            boolean meantAsList = expected.size() == 1 && expected.get(0) instanceof JsonArray;
            add(prefix + "Expected " + expected.size() + (expected.size() == 1 ? " record" : " records") + ", but got "
                    + actual.size() + "."
                    + (meantAsList ? " For a list of records, write outputs in place of output." : ""));
        }
        int most = Math.max(expected.size(), actual.size());
        for (int i = 0; i < most; i++) {
            Value wanted = i < expected.size() ? expected.get(i) : null;
            Value got = i < actual.size() ? actual.get(i) : null;
            ignored.clear();
            noteIgnored(wanted);
            noteIgnored(got);
            compare(prefix + (most == 1 ? "" : "Output " + (i + 1) + ", "), Location.ROOT, wanted, got);
        }
    }

    private void noteIgnored(@Nullable Value record) {
        try {
            if (record != null && !test.ignored().isEmpty()) {
                Selection.of(test.ignored()).in(record).forEach(record, Location.ROOT, (value, at) -> ignored.add(at));
            }
        } catch (DataException e) {
            add("The paths of ignore cannot be followed: " + e.getMessage());
        }
    }

    private void compare(String prefix, Location at, @Nullable Value expected, @Nullable Value actual) {
        if (ignored.contains(at)) {
            return;
        }
        if (expected instanceof JsonObject wanted && actual instanceof JsonObject got) {
            compareMembers(prefix, at, wanted, got);
        } else if (expected instanceof JsonArray wanted && actual instanceof JsonArray got) {
            for (int i = 0; i < Math.max(wanted.size(), got.size()); i++) {
                compare(
                        prefix,
                        at.element(i),
                        i < wanted.size() ? wanted.get(i) : null,
                        i < got.size() ? got.get(i) : null);
            }
        } else if (expected == null || actual == null || !isSame(expected, actual)) {
            add(prefix + at + ": expected " + text(expected) + ", but got " + text(actual) + "."
                    + hint(expected, actual));
        }
    }

    private void compareMembers(String prefix, Location at, JsonObject expected, JsonObject actual) {
        Map<JsonString, Value> left = new LinkedHashMap<>();
        for (int i = 0; i < expected.size(); i++) {
            left.put(expected.key(i), expected.value(i));
        }
        // A key that the record has twice finds nothing the second time, and so is a difference.
        for (int i = 0; i < actual.size(); i++) {
            compare(prefix, at.member(actual.key(i)), left.remove(actual.key(i)), actual.value(i));
        }
        left.forEach((key, value) -> compare(prefix, at.member(key), value, null));
    }

    private static boolean isSame(Value expected, Value actual) {
        return expected instanceof JsonString && expected.equals(actual)
                || expected.toString().equals(actual.toString());
    }

    private static String hint(@Nullable Value expected, @Nullable Value actual) {
        if (expected == null || actual == null) {
            return "";
        }
        if (expected.text().equals(actual.text())) {
            return " That is " + actual.kind() + ", not " + expected.kind() + ".";
        }
        if (!text(expected).equals(text(actual))) {
            return "";
        }
        int from = StringUtils.indexOfDifference(expected.text(), actual.text());
        return " From character " + (from + 1) + " on, expected "
                + Excerpts.quoted(expected.text().substring(from)) + ", but got "
                + Excerpts.quoted(actual.text().substring(from)) + ".";
    }

    private static String text(@Nullable Value value) {
        return value == null ? "nothing" : Excerpts.shortened(value.toString(), VALUE_LENGTH);
    }
}
