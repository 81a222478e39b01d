package io.datatransform.core.script.value;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Compares values by meaning: numbers by value, whatever their type, and maps without regard to their order. */
public final class Equality {
    private Equality() {}

    public static boolean equal(@Nullable Object one, @Nullable Object other, Meter meter) {
        if (one instanceof String text) {
            if (!(other instanceof String second) || second.length() != text.length()) {
                return false;
            }
            meter.copyText(text.length());
            return text.equals(second);
        }
        return equal(one, other, meter, 0);
    }

    private static boolean equal(@Nullable Object one, @Nullable Object other, Meter meter, int depth) {
        if (one == null || other == null) {
            return one == other;
        }
        if (one instanceof String || other instanceof String) {
            return one instanceof String && equal(one, other, meter);
        }
        Number a = Arithmetic.asNumber(one);
        Number b = Arithmetic.asNumber(other);
        if (a != null || b != null) {
            return a != null && b != null && !Arithmetic.isNaN(a) && Arithmetic.compare(a, b) == 0;
        }
        return one == other || equalParts(one, other, meter, depth + 1);
    }

    private static boolean equalParts(Object one, Object other, Meter meter, int depth) {
        if (one instanceof List<?> a) {
            return other instanceof List<?> b && a.size() == b.size() && equalElements(a, b, meter, depth);
        }
        if (one instanceof Map<?, ?> a) {
            return other instanceof Map<?, ?> b && a.size() == b.size() && equalMembers(a, b, meter, depth);
        }
        if (one instanceof Collection || one instanceof Map.Entry || one instanceof Optional) {
            return Objects.equals(key(one, meter, depth), key(other, meter, depth));
        }
        return one.equals(other);
    }

    private static boolean equalElements(List<?> a, List<?> b, Meter meter, int depth) {
        for (int i = 0; i < a.size(); i++) {
            meter.visit(depth);
            if (!equal(a.get(i), b.get(i), meter, depth)) {
                return false;
            }
        }
        return true;
    }

    private static boolean equalMembers(Map<?, ?> a, Map<?, ?> b, Meter meter, int depth) {
        for (Map.Entry<?, ?> member : a.entrySet()) {
            meter.visit(depth);
            if (!b.containsKey(member.getKey()) || !equal(member.getValue(), b.get(member.getKey()), meter, depth)) {
                return false;
            }
        }
        return true;
    }

    /** The natural order, as of {@code compareTo}. */
    @SuppressWarnings("unchecked") // Both are of one class.
    public static int compare(@Nullable Object one, @Nullable Object other, Meter meter) {
        meter.step(1);
        if (one instanceof Number a && other instanceof Number b) {
            return Arithmetic.compare(a, b);
        }
        if (one instanceof CharSequence text) {
            meter.copyText(text.length());
        }
        if (one instanceof Comparable && one.getClass().isInstance(other)) {
            return ((Comparable<Object>) one).compareTo(other);
        }
        throw ScriptError.of(
                one == null || other == null ? NullPointerException.class : ClassCastException.class,
                "Two values cannot be compared: one is " + Kinds.of(one) + ", and the other is " + Kinds.of(other)
                        + ". Test them first with instanceof, or give a comparator.");
    }

    /** Stands for the value in Java's own maps and sets: equal values have equal keys. */
    public static @Nullable Object key(@Nullable Object value, Meter meter) {
        return value instanceof String || value instanceof Integer ? value : key(value, meter, 0);
    }

    private static @Nullable Object key(@Nullable Object value, Meter meter, int depth) {
        Number number = Arithmetic.asNumber(value);
        if (number != null) {
            return numberKey(number, meter);
        }
        if (!(value instanceof Collection
                || value instanceof Map
                || value instanceof Map.Entry
                || value instanceof Optional)) {
            return value;
        }
        StringBuilder spelling = new StringBuilder();
        spell(value, spelling, meter, depth);
        meter.allocate((long) spelling.length() * Character.BYTES);
        return new Spelling(spelling.toString());
    }

    /** It has an order, so that Java's maps stay quick where many hashes collide. */
    private record Spelling(String text) implements Comparable<Spelling> {
        @Override
        public int compareTo(Spelling other) {
            return text.compareTo(other.text);
        }
    }

    private static void spell(@Nullable Object value, StringBuilder spelling, Meter meter, int depth) {
        meter.visit(depth);
        meter.step(4);
        if (value instanceof List<?> list) {
            spelling.append('[');
            list.forEach(element -> spell(element, spelling, meter, depth + 1));
            spelling.append(']');
        } else if (value instanceof Map.Entry<?, ?> entry) {
            spell(entry.getKey(), spelling.append('='), meter, depth);
            spell(entry.getValue(), spelling, meter, depth);
        } else if (value instanceof Optional<?> optional) {
            spell(optional.orElse(null), spelling.append('?'), meter, depth + 1);
        } else if (value instanceof Map<?, ?> map) {
            spellUnordered(map.entrySet(), spelling.append('{'), meter, depth);
        } else if (value instanceof Collection<?> set) {
            spellUnordered(set, spelling.append('<'), meter, depth);
        } else {
            String text = Printing.text(key(value, meter), meter);
            meter.readText(text.length());
            spelling.append(value instanceof String ? '"' : '#')
                    .append(text.length())
                    .append(':')
                    .append(text);
        }
        meter.checkLength(spelling.length());
    }

    private static void spellUnordered(Collection<?> elements, StringBuilder spelling, Meter meter, int depth) {
        List<String> parts = new ArrayList<>();
        long length = spelling.length();
        for (Object element : elements) {
            StringBuilder part = new StringBuilder();
            spell(element, part, meter, depth + 1);
            length += part.length();
            meter.checkLength(length);
            meter.copyText(part.length());
            parts.add(part.toString());
        }
        Collections.sort(parts);
        parts.forEach(spelling::append);
        spelling.append('>');
    }

    private static Object numberKey(Number number, Meter meter) {
        if (Arithmetic.isSmall(number)) {
            return Arithmetic.narrowest(number.longValue());
        }
        if (number instanceof Double) {
            return number;
        }
        BigDecimal exact = Arithmetic.exact(number);
        meter.step((long) exact.precision() * (4 + exact.precision() / 32));
        BigDecimal least = exact.stripTrailingZeros();
        return least.scale() <= 0 ? Arithmetic.narrowest(least.toBigInteger()) : least;
    }

    /** What {@code hashCode()} gives in Elasticsearch. */
    public static int javaHash(@Nullable Object value, Meter meter) {
        return value instanceof String text ? text.hashCode() : javaHash(value, meter, 0);
    }

    private static int javaHash(@Nullable Object value, Meter meter, int depth) {
        meter.visit(depth);
        if (value instanceof Map<?, ?> map) {
            return javaHash(map.entrySet(), meter, depth);
        } else if (value instanceof Map.Entry<?, ?> entry) {
            return javaHash(entry.getKey(), meter, depth) ^ javaHash(entry.getValue(), meter, depth);
        } else if (value instanceof Optional<?> optional) {
            return javaHash(optional.orElse(null), meter, depth + 1);
        } else if (value instanceof Collection<?> elements) {
            boolean ordered = value instanceof List;
            int hash = ordered ? 1 : 0;
            for (Object element : elements) {
                hash = (ordered ? 31 * hash : hash) + javaHash(element, meter, depth + 1);
            }
            return hash;
        }
        return value instanceof Decimal decimal ? Double.hashCode(decimal.doubleValue()) : Objects.hashCode(value);
    }
}
