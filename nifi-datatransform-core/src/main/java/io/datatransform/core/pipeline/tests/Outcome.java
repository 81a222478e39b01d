package io.datatransform.core.pipeline.tests;

import io.datatransform.core.io.Route;
import io.datatransform.core.record.Value;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The records of each route, and the messages of those that failed.
 *
 * @param dropped the numbers of the input's records that gave nothing
 * @param ranSteps whether any record reached the pipeline
 */
record Outcome(Map<Route, List<Value>> records, List<String> errors, List<Integer> dropped, boolean ranSteps) {
    List<Value> of(Route route) {
        return records.getOrDefault(route, List.of());
    }

    /** The routes are sorted, so that two texts can be compared line by line. */
    String text() {
        Stream<String> lines = records.keySet().stream()
                .sorted(Comparator.comparing(Outcome::prefix))
                .flatMap(route -> of(route).stream().map(record -> prefix(route) + record));
        return Stream.concat(lines, errors.stream().map(error -> "Error: " + error))
                .collect(Collectors.joining("\n"));
    }

    static String prefix(Route route) {
        return route.equals(Route.MAIN) ? "" : "To " + route.name() + ": ";
    }
}
