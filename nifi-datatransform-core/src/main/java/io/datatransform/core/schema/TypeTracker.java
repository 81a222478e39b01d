package io.datatransform.core.schema;

import io.datatransform.core.record.JsonArray;
import io.datatransform.core.record.JsonObject;
import io.datatransform.core.record.Value;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Finds the columns whose values all still carry one type, for the attribute column.types. */
public final class TypeTracker {
    /** An attribute is held in memory, and keys may be data. Places past these limits get no type. */
    private static final int MAX_PLACES = 2 * Struct.MAX_COLUMNS;

    private static final int MAX_NAME_LENGTH = 500;

    /** By name, since the key "a.b" and the field b of a are one column in Column Types. */
    private final Map<String, Place> places = new LinkedHashMap<>();

    private final ByKey<Place> columns = new ByKey<>();

    private static final class Place {
        final String name;
        final ByKey<Place> members = new ByKey<>();
        SharedType shared = SharedType.NONE;

        Place(String name) {
            this.name = name;
        }
    }

    public void see(Value record) {
        if (record instanceof JsonObject object) {
            seeMembers(object, null);
        }
    }

    /** In the syntax of Column Types; empty if no column has a type. */
    public String text() {
        Map<String, ColumnType> types = new LinkedHashMap<>();
        places.forEach(
                (name, place) -> Optional.ofNullable(place.shared.column()).ifPresent(type -> types.put(name, type)));
        return ColumnTypes.text(types);
    }

    private void see(Value value, Place place) {
        place.shared = place.shared.with(value);
        if (value instanceof JsonObject object) {
            seeMembers(object, place);
        } else if (value instanceof JsonArray array) {
            Place element = place(place.name + "[*]");
            if (element != null) {
                array.elements().forEach(each -> see(each, element));
            }
        }
    }

    private void seeMembers(JsonObject object, @Nullable Place parent) {
        ByKey<Place> members = parent == null ? columns : parent.members;
        for (int i = 0; i < object.size(); i++) {
            Place member = members.get(object.key(i), i);
            if (member == null) {
                String key = object.key(i).text();
                member = place(parent == null ? key : parent.name + "." + key);
                if (member == null) {
                    continue;
                }
                members.add(object.key(i), member);
            }
            see(object.value(i), member);
        }
    }

    private @Nullable Place place(String name) {
        return places.size() < MAX_PLACES && name.length() <= MAX_NAME_LENGTH
                ? places.computeIfAbsent(name, Place::new)
                : places.get(name);
    }
}
