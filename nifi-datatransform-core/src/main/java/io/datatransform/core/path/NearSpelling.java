package io.datatransform.core.path;

import io.datatransform.core.record.JsonObject;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.record.Location;
import io.datatransform.core.record.Suggestions;
import io.datatransform.core.record.Value;
import java.util.LinkedHashSet;
import java.util.Set;

/** Looks in a record for the key that a path may have meant. */
public final class NearSpelling {
    private static final int MAX_KEYS = 1000;

    private NearSpelling() {}

    /** A sentence that offers a key in place of the first name that leads nowhere; empty if none is near. */
    public static String of(Path path, Value record) {
        for (int count = 1; count <= path.segments().size(); count++) {
            Path start = path.first(count);
            if (!Selection.of(start).matchesIn(record)) {
                JsonString name = start.last().name();
                return name == null
                        ? ""
                        : Suggestions.nearest(name.text(), keysBeside(start, record))
                                .orElse("");
            }
        }
        return "";
    }

    private static Set<String> keysBeside(Path path, Value record) {
        Set<String> keys = new LinkedHashSet<>();
        Selection.of(path.parents()).forEach(record, Location.ROOT, (parent, at) -> {
            for (int i = 0; parent instanceof JsonObject object && i < object.size() && keys.size() < MAX_KEYS; i++) {
                keys.add(object.key(i).text());
            }
        });
        return keys;
    }
}
