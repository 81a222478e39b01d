package io.datatransform.core.script.value;

import io.datatransform.core.text.BoundedRegex;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Words what a value is, for messages. */
public final class Kinds {
    private Kinds() {}

    public static String of(@Nullable Object value) {
        if (value == null) {
            return "null or absent";
        } else if (value instanceof String) {
            return "a string";
        } else if (value instanceof Number) {
            return "a number";
        } else if (value instanceof Boolean) {
            return "a boolean";
        } else if (value instanceof Map) {
            return "an object";
        } else if (value instanceof List) {
            return "an array";
        } else if (value instanceof Collection) {
            return "a set";
        }
        return ofRare(value);
    }

    private static String ofRare(Object value) {
        if (value instanceof Map.Entry) {
            return "an entry of a map";
        } else if (value instanceof Lambda) {
            return "a function";
        } else if (value instanceof Stream) {
            return "a stream";
        } else if (value instanceof Iterator) {
            return "an iterator";
        } else if (value instanceof ScriptError) {
            return "an exception";
        } else if (value instanceof BoundedRegex) {
            return "a regular expression";
        }
        return "of the type " + value.getClass().getSimpleName();
    }
}
