package io.datatransform.core.pipeline.tests;

import io.datatransform.core.record.Place;
import java.util.List;

/**
 * What one test has given. No text in it needs a front end's wording.
 *
 * @param expected a line of exact JSON for each record, after "To name: " on a route, and "Error: …" for a failure
 * @param actual in the same form
 * @param differences in plain words, such as {@code $.n: expected 7, but got "7".}; empty if it passed
 */
public record TestResult(String name, Place place, String expected, String actual, List<String> differences) {
    public boolean passed() {
        return differences.isEmpty();
    }
}
