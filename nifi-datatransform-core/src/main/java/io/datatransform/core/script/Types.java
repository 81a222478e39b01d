package io.datatransform.core.script;

import io.datatransform.core.record.ConfigException;
import io.datatransform.core.record.Excerpts;
import io.datatransform.core.record.JsonArray;
import io.datatransform.core.record.JsonLiteral;
import io.datatransform.core.record.JsonNumber;
import io.datatransform.core.record.JsonObject;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.record.Suggestions;
import io.datatransform.core.record.Value;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;

/** The types of {@code instanceof}: a value is of the type that Elasticsearch reads its JSON as. */
final class Types {
    private static final Map<String, Predicate<Value>> TYPES = new TreeMap<>();

    static {
        add(value -> value instanceof JsonString, "String", "CharSequence");
        add(value -> value instanceof JsonObject, "Map", "HashMap");
        add(value -> value instanceof JsonArray, "List", "ArrayList", "Collection", "Iterable");
        add(value -> value instanceof JsonNumber, "Number");
        add(value -> Arithmetic.asInt(value) != null, "Integer", "int");
        add(
                value -> value instanceof JsonNumber number
                        && Arithmetic.fitsLong(number)
                        && Arithmetic.asInt(number) == null,
                "Long",
                "long");
        add(
                value -> value instanceof JsonNumber number && number.isPlainInteger() && !Arithmetic.fitsLong(number),
                "BigInteger");
        add(value -> value instanceof JsonNumber number && !number.isPlainInteger(), "Double", "double");
        add(value -> value instanceof JsonLiteral && !value.isNull(), "Boolean", "boolean");
        add(value -> !value.isNull(), "Object");
        add(value -> false, "Float", "float", "Short", "Byte", "BigDecimal", "Set");
    }

    private Types() {}

    static boolean isKnown(String name) {
        return TYPES.containsKey(name);
    }

    static Predicate<Value> named(String name) {
        Predicate<Value> type = TYPES.get(name);
        if (type == null) {
            throw new ConfigException("The type " + Excerpts.quoted(name) + " is not supported. "
                    + Suggestions.forName(name, TYPES.keySet()));
        }
        return type;
    }

    private static void add(Predicate<Value> type, String... names) {
        for (String name : names) {
            TYPES.put(name, type);
        }
    }
}
