package io.datatransform.core.pipeline.tests.syntax;

import io.datatransform.core.pipeline.api.Readers;
import io.datatransform.core.pipeline.text.Definition;
import io.datatransform.core.record.ConfigException;
import io.datatransform.core.record.JsonObject;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.record.Mistakes;
import io.datatransform.core.record.Value;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The keys of one test. A mistake in one is noted with its place, and the reading goes on. */
record Keys(Definition definition, JsonObject test, Mistakes mistakes) {
    boolean has(String key) {
        return test.get(JsonString.of(key)) != null;
    }

    /** Null if it is absent or wrong. */
    <T> @Nullable T value(String key, Function<Value, T> reader) {
        Value value = test.get(JsonString.of(key));
        try {
            return value == null ? null : reader.apply(value);
        } catch (ConfigException e) {
            refuse(key, "The test's " + key + " is not valid. " + e.problem());
            return null;
        }
    }

    <T> @Nullable T text(String key, Function<String, T> parser) {
        return value(key, value -> parser.apply(Readers.scalar(value)));
    }

    /** At the key, or at the test if it has no such key. */
    void refuse(String key, String problem) {
        int index = test.indexOf(JsonString.of(key));
        mistakes.add(new ConfigException(problem).at(definition.placeOf(index < 0 ? test : test.key(index))));
    }
}
