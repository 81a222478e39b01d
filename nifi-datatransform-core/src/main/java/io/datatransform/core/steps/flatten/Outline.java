package io.datatransform.core.steps.flatten;

import io.datatransform.core.record.JsonObject;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.record.KeyList;
import io.datatransform.core.record.Value;
import org.jspecify.annotations.Nullable;

/** All that decides the flat keys of an object: its keys, and those of the objects whose keys are joined to them. */
final class Outline {
    /** Whether the children of a value become members of the flat object. */
    interface Joining {
        /** @param joined how many levels the key of the value holds */
        boolean joins(Value value, int joined);
    }

    private final KeyList keys;
    private final @Nullable Outline[] inner;

    Outline(JsonObject object, int joined, Joining joining) {
        keys = new KeyList(object);
        inner = new Outline[object.size()];
        for (int i = 0; i < inner.length; i++) {
            if (object.value(i) instanceof JsonObject child && joining.joins(child, joined)) {
                inner[i] = new Outline(child, joined + 1, joining);
            }
        }
    }

    JsonString key(int index) {
        return keys.key(index);
    }

    /** For an object that has these keys at its top. One with an array whose indexes go into keys never fits. */
    boolean fitsInside(JsonObject object, int joined, Joining joining) {
        for (int i = 0; i < inner.length; i++) {
            Outline expected = inner[i];
            Value value = object.value(i);
            boolean fits = expected == null
                    ? !joining.joins(value, joined)
                    : value instanceof JsonObject child
                            && expected.keys.matches(child)
                            && expected.fitsInside(child, joined + 1, joining);
            if (!fits) {
                return false;
            }
        }
        return true;
    }
}
