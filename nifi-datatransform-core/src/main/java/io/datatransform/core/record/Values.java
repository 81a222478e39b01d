package io.datatransform.core.record;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;

/** Compares values by meaning: numbers by value, and objects without regard to the order of their keys. */
public final class Values {
    private static final int MAX_PLAIN_BYTES = 24;
    private static final int LONG_DIGITS = 18;

    private Values() {}

    public static boolean equal(Value one, Value other) {
        if (one instanceof JsonNumber a && other instanceof JsonNumber b) {
            if (isShortInteger(a) && isShortInteger(b)) {
                return Objects.equals(a.exactLong(), b.exactLong());
            }
            return a.toString().equals(b.toString()) || a.decimal().compareTo(b.decimal()) == 0;
        }
        if (one instanceof JsonArray a && other instanceof JsonArray b) {
            return a.size() == b.size() && IntStream.range(0, a.size()).allMatch(i -> equal(a.get(i), b.get(i)));
        }
        if (one instanceof JsonObject a && other instanceof JsonObject b) {
            return a.size() == b.size() && haveEqualMembers(a.sortedByKey(), b.sortedByKey());
        }
        return one.equals(other);
    }

    /** A form in which equal values have the same bytes. */
    public static Value canonical(Value value, Location at) {
        if (value instanceof JsonObject object) {
            ObjectBuilder members = new ObjectBuilder(object.size());
            for (int i : canonicalOrder(object)) {
                JsonString key = object.key(i).canonical();
                members.add(key, canonical(object.value(i), at.member(key)));
            }
            return members.build();
        }
        if (value instanceof JsonArray array) {
            return JsonArray.of(IntStream.range(0, array.size())
                    .mapToObj(i -> canonical(array.get(i), at.element(i)))
                    .toList());
        }
        return canonicalScalar(value, at);
    }

    /** The positions of the members, in an order that only their keys decide. Members with one key keep theirs. */
    static int[] canonicalOrder(JsonObject object) {
        JsonString[] keys = new JsonString[object.size()];
        Integer[] sorted = new Integer[keys.length];
        Arrays.setAll(keys, i -> object.key(i).canonical());
        Arrays.setAll(sorted, i -> i);
        Arrays.sort(sorted, (one, other) -> keys[one].compareBytes(keys[other]));
        int[] order = new int[keys.length];
        Arrays.setAll(order, i -> sorted[i]);
        return order;
    }

    static Value canonicalScalar(Value value, Location at) {
        try {
            return value instanceof JsonNumber number
                    ? shortCanonical(number)
                    : value instanceof JsonString string ? string.canonical() : value;
        } catch (DataException e) {
            throw e.at(at);
        }
    }

    /** How many values it is, with all that are inside it. */
    public static long count(Value value) {
        return value instanceof Container container ? container.count() : 1;
    }

    public static boolean contains(List<Value> values, Value wanted) {
        for (Value value : values) {
            if (equal(value, wanted)) {
                return true;
            }
        }
        return false;
    }

    /** The elements of an array, and any other value as a list of one. */
    public static List<Value> asList(Value value) {
        return value instanceof JsonArray array ? array.elements() : List.of(value);
    }

    /** Without an exponent, each 1e999 of a record would take a kilobyte. */
    private static JsonNumber shortCanonical(JsonNumber number) {
        JsonNumber plain = number.canonical();
        return plain.byteSize() <= MAX_PLAIN_BYTES
                ? plain
                : JsonNumber.ofCheckedJson(number.decimal().stripTrailingZeros().toString());
    }

    private static boolean isShortInteger(JsonNumber number) {
        return number.byteSize() <= LONG_DIGITS && number.isPlainInteger();
    }

    private static boolean haveEqualMembers(JsonObject a, JsonObject b) {
        return IntStream.range(0, a.size()).allMatch(i -> a.key(i).equals(b.key(i)) && equal(a.value(i), b.value(i)));
    }
}
