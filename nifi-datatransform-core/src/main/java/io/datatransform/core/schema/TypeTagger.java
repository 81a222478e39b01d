package io.datatransform.core.schema;

import io.datatransform.core.record.JsonArray;
import io.datatransform.core.record.JsonObject;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.record.Retyping;
import io.datatransform.core.record.Value;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Gives the values of records the types that the attribute column.types names, where they fit. */
public final class TypeTagger {
    /** Keys may be data, and then have no end. */
    private static final int REMEMBERED_PLACES = 2 * Struct.MAX_COLUMNS;

    private final Map<String, ColumnType> byName = new HashMap<>();
    private final NavigableMap<String, ColumnType> byLowerCase = new TreeMap<>();
    private final Place root;
    private int remembered;

    /** A line that cannot be read is passed over. */
    public TypeTagger(String attribute) {
        attribute
                .lines()
                .flatMap(line -> ColumnTypes.entriesOrNone(line).stream())
                .forEach(entry -> {
                    byName.put(entry.name(), entry.type());
                    byLowerCase.put(entry.name().toLowerCase(Locale.ROOT), entry.type());
                });
        root = new Place(null);
    }

    public Value tag(Value record) {
        return root.tag(record);
    }

    private final class Place {
        private final @Nullable String name;
        private final @Nullable ColumnType type;
        private final boolean hasTypesWithin;
        private final ByKey<Place> members = new ByKey<>();
        private @Nullable Place element;

        /** @param name null for the record itself */
        Place(@Nullable String name) {
            String lowerCase = name == null ? "" : name.toLowerCase(Locale.ROOT);
            this.name = name;
            this.type = name == null ? null : byName.getOrDefault(name, byLowerCase.get(lowerCase));
            String next = byLowerCase.higherKey(lowerCase);
            this.hasTypesWithin = next != null && next.startsWith(lowerCase);
        }

        Value tag(Value value) {
            if (value instanceof JsonObject object) {
                return hasTypesWithin
                        ? Retyping.of(object, i -> member(object.key(i), i).tag(object.value(i)))
                        : value;
            }
            if (value instanceof JsonArray array) {
                return hasTypesWithin && name != null ? Retyping.of(array, element()::tag) : value;
            }
            return type != null && type.fits(value) ? value.withType(type) : value;
        }

        private Place element() {
            if (element == null) {
                element = new Place(name + "[*]");
            }
            return element;
        }

        private Place member(JsonString key, int position) {
            Place member = members.get(key, position);
            if (member == null) {
                member = new Place(name == null ? key.text() : name + "." + key.text());
                if (remembered < REMEMBERED_PLACES) {
                    remembered++;
                    members.add(key, member);
                }
            }
            return member;
        }
    }
}
