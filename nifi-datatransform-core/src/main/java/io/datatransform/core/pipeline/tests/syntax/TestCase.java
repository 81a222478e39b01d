package io.datatransform.core.pipeline.tests.syntax;

import io.datatransform.core.io.Route;
import io.datatransform.core.path.Path;
import io.datatransform.core.record.Place;
import io.datatransform.core.record.Value;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One test, as it was written.
 *
 * @param input text, or else what is read as its JSON
 * @param records those of each route; null if the test names only a route or an error
 * @param route null unless the test names one for all records
 * @param error null if no record may fail
 */
public record TestCase(
        String name,
        Place place,
        Value input,
        InputOptions options,
        Map<String, Value> params,
        @Nullable Map<Route, List<Value>> records,
        @Nullable Route route,
        @Nullable String error,
        List<Path> ignored) {}
