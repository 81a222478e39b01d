package io.datatransform.core.pipeline.text;

import io.datatransform.core.record.ConfigException;
import io.datatransform.core.record.Excerpts;
import io.datatransform.core.record.JsonLiteral;
import io.datatransform.core.record.JsonNumber;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.record.ObjectBuilder;
import io.datatransform.core.record.Place;
import io.datatransform.core.record.Value;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.function.Supplier;

/** What reading JSON and YAML have in common: positions, limits, and the refusal of a repeated key. */
final class TreeBuilder {
    /** YAML's aliases can make a short text stand for billions of values. */
    private static final int MAX_VALUES = 500_000;

    private final String origin;
    private final Map<Value, Place> positions = new IdentityHashMap<>();
    private final boolean mayQuote;
    private int values;
    private long textBytes;

    TreeBuilder(String origin, boolean mayQuote) {
        this.mayQuote = mayQuote;
        this.origin = origin;
    }

    Map<Value, Place> positions() {
        return positions;
    }

    /** Words that may hold a piece of the text, or nothing if that must not be shown. */
    String quoting(String words) {
        return mayQuote ? words : "";
    }

    String origin() {
        return origin;
    }

    Place place(int line, int column) {
        return new Place(origin, line, column);
    }

    /** Reads a value and notes its place. */
    Value placed(Place place, int depth, Supplier<Value> reader) {
        checkDepth(depth, place);
        if (++values > MAX_VALUES) {
            throw new ConfigException("With its aliases written out it holds more than " + MAX_VALUES
                            + " values, which is the limit. Use shared pipelines for what repeats.")
                    .at(place);
        }
        Value value = reader.get();
        if (value instanceof JsonString || value instanceof JsonNumber) {
            countText(value, place);
        }
        if (!(value instanceof JsonLiteral)) {
            positions.put(value, place);
        }
        return value;
    }

    JsonString key(ObjectBuilder members, String name, Place place) {
        JsonString key = JsonString.of(name);
        countText(key, place);
        if (members.indexOf(key) >= 0) {
            throw new ConfigException("The key" + quoting(" " + Excerpts.quoted(name))
                            + " occurs twice. Remove one; if they are" + " steps, make each an item of the list.")
                    .at(place);
        }
        positions.put(key, place);
        return key;
    }

    private void countText(Value scalar, Place place) {
        textBytes += scalar.byteSize();
        if (textBytes > Definition.MAX_WRITTEN_OUT) {
            throw Definition.tooLongWrittenOut().at(place);
        }
    }

    void checkDepth(int depth, Place place) {
        if (depth > Definition.MAX_DEPTH) {
            throw new ConfigException(
                            "It is nested more than " + Definition.MAX_DEPTH + " levels deep, which is the limit.")
                    .at(place);
        }
    }
}
