package io.datatransform.core.jolt;

import io.datatransform.core.record.JsonObject;
import io.datatransform.core.record.Value;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Calculates beforehand the most that a spec of default or modify can add to a tree, in the units of {@link TreeSize}. Below
 * a wildcard it adds its values once for each match, and Jolt offers no way to stop it halfway.
 */
final class Additions {
    private static final Pattern KEY = Pattern.compile("(?s)[+~_]?(?:\\[?([0-9]{1,9})]?|(.*?))(?:\\[])?\\??");

    private final List<Entry> entries;

    /** Of a value that the spec holds as a whole; 0 for a further level. */
    private final long constant;

    /**
     * @param index -1 unless the name may be one
     * @param fills whether it makes an array where there is none, with nulls up to the index
     */
    private record Entry(String name, int index, boolean fills, boolean wildcard, Additions inner) {}

    Additions(Value spec) {
        this(spec, false);
    }

    private Additions(Value spec, boolean ofArray) {
        JsonObject members = spec instanceof JsonObject object ? object : JsonObject.EMPTY;
        Entry[] all = new Entry[members.size()];

        for (int i = 0; i < all.length; i++) {
            String key = members.key(i).text();
            all[i] = entry(key, ofArray, new Additions(members.value(i), key.endsWith("[]")));
        }
        entries = List.of(all);
        constant = all.length == 0 ? TreeSize.of(spec) : 0;
    }

    private static Entry entry(String key, boolean ofArray, Additions inner) {
        Matcher parts = KEY.matcher(key);
        String digits = parts.matches() ? parts.group(1) : null;
        return digits != null
                ? new Entry(digits, Integer.parseInt(digits), ofArray || key.contains("]"), false, inner)
                : new Entry(parts.group(2), -1, false, key.matches("(?s).*[*|&].*"), inner);
    }

    long to(@Nullable Object tree) {
        if (entries.isEmpty()) {
            return tree == null ? constant : constant - 1;
        }
        long sum = tree == null ? TreeSize.CONTAINER : 0;
        for (Entry entry : entries) {
            if (entry.wildcard) {
                for (Object child : children(tree)) {
                    sum += entry.inner.to(child);
                }
            } else if (tree instanceof List<?> list && entry.index >= 0) {
                sum += entry.index < list.size()
                        ? entry.inner.to(list.get(entry.index))
                        : entry.index - list.size() + entry.inner.to(null);
            } else {
                Object child = tree instanceof Map<?, ?> map ? map.get(entry.name) : null;
                sum += (child == null ? 1 : 0)
                        + (tree == null && entry.fills ? entry.index : 0)
                        + entry.inner.to(child);
            }
        }
        return sum;
    }

    private static Collection<?> children(@Nullable Object tree) {
        return tree instanceof Map<?, ?> map ? map.values() : tree instanceof List<?> list ? list : List.of();
    }
}
