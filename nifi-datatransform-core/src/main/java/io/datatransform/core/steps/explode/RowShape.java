package io.datatransform.core.steps.explode;

import io.datatransform.core.record.DataException;
import io.datatransform.core.record.ErrorKind;
import io.datatransform.core.record.Excerpts;
import io.datatransform.core.record.JsonNumber;
import io.datatransform.core.record.JsonObject;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.record.Location;
import io.datatransform.core.record.ObjectBuilder;
import io.datatransform.core.record.Setting;
import io.datatransform.core.record.Value;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Puts the rows of one array together: parent fields, then the element's own, then its index. */
final class RowShape {
    private static final JsonString NAMELESS = JsonString.of("value");

    private final @Nullable ObjectBuilder parents;
    private final @Nullable JsonString indexField;
    private final Location array;

    RowShape(@Nullable ObjectBuilder parents, @Nullable JsonString indexField, Location array) {
        this.parents = parents;
        this.indexField = indexField;
        this.array = array;
    }

    static JsonString nameOf(Location location) {
        return Objects.requireNonNullElse(location.lastName(), NAMELESS);
    }

    Value row(Value element, long index, Location at) {
        if (parents == null && indexField == null) {
            return element;
        }
        JsonObject own = element instanceof JsonObject object
                ? object
                : JsonObject.of(new JsonString[] {nameOf(array)}, new Value[] {element});
        int inherited = parents == null ? 0 : parents.size();
        JsonString[] keys = new JsonString[inherited + own.size()];
        Value[] values = new Value[keys.length];
        for (int i = 0; parents != null && i < inherited; i++) {
            keys[i] = parents.key(i);
            values[i] = parents.value(i);
        }
        for (int i = 0; i < own.size(); i++) {
            JsonString key = own.key(i);
            if (parents != null && parents.indexOf(key) >= 0) {
                throw new DataException(
                                ErrorKind.COLLISION,
                                "The parent and the element both have " + Excerpts.quoted(key.text()) + ". Set "
                                        + Setting.PARENT_PREFIX + ", such as parent_, to keep both.")
                        .at(own == element ? at.member(key) : at);
            }
            keys[inherited + i] = key;
            values[inherited + i] = own.value(i);
        }
        JsonObject row = JsonObject.of(keys, values);
        if (indexField != null) {
            if (Arrays.asList(keys).contains(indexField)) {
                throw new DataException(
                                ErrorKind.COLLISION,
                                "The row already has " + Excerpts.quoted(indexField.text())
                                        + ". Choose another name for " + Setting.INDEX_FIELD + ".")
                        .at(at);
            }
            return row.plus(indexField, JsonNumber.of(index));
        }
        return row;
    }
}
