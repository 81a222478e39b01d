package io.datatransform.core.script.tree;

import io.datatransform.core.record.DataException;
import io.datatransform.core.record.JsonLiteral;
import io.datatransform.core.record.JsonObject;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.record.Location;
import io.datatransform.core.record.Value;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A field that a condition spells out. A condition changes nothing, so it can follow the record itself, with no views. */
public final class RecordPath extends Node {
    private final Access general;
    private final JsonString[] names;
    private final boolean[] nullSafe;
    private final Location place;

    private RecordPath(Access general, JsonString name, @Nullable RecordPath parent) {
        super(general.span, general.target);
        this.general = general;
        int last = parent == null ? 0 : parent.names.length;
        names = parent == null ? new JsonString[1] : Arrays.copyOf(parent.names, last + 1);
        nullSafe = parent == null ? new boolean[1] : Arrays.copyOf(parent.nullSafe, last + 1);
        names[last] = name;
        nullSafe[last] = general.kind == Access.Kind.NULL_SAFE_DOT;
        place = (parent == null ? Location.ROOT : parent.place).member(name);
    }

    /** The access itself, unless it is such a field. */
    public static Node of(Access access) {
        if (access.name != null && access.target instanceof RecordPath parent) {
            return new RecordPath(access, access.name, parent);
        }
        return access.name != null && access.target instanceof Root root && root.kind == Root.Kind.CONTEXT
                ? new RecordPath(access, access.name, null)
                : access;
    }

    public List<JsonString> names() {
        return List.of(names);
    }

    /** Null where the way holds something other than objects, or is an error. */
    @Nullable
    Value find(Frame frame) {
        Value value = frame.execution.document.record();
        try {
            for (int i = 0; i < names.length; i++) {
                if (value instanceof JsonObject object) {
                    value = Objects.requireNonNullElse(object.get(names[i]), JsonLiteral.NULL);
                } else if (!nullSafe[i] || !value.isNull()) {
                    return null;
                }
            }
            return value;
        } catch (DataException repeatedKey) {
            return null;
        }
    }

    @Override
    @Nullable
    Object evaluate(Frame frame) {
        Value value = find(frame);
        return value == null ? general.evaluate(frame) : frame.space().view(value, place);
    }

    @Override
    public boolean isInRecord() {
        return true;
    }

    @Override
    boolean isPlain() {
        return true;
    }

    @Override
    @Nullable
    Location place(Frame frame) {
        return find(frame) == null ? general.place(frame) : place;
    }
}
