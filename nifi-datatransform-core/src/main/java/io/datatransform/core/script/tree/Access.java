package io.datatransform.core.script.tree;

import static java.util.Objects.requireNonNull;

import io.datatransform.core.record.JsonString;
import io.datatransform.core.record.Location;
import io.datatransform.core.script.library.Library;
import io.datatransform.core.script.library.Member;
import io.datatransform.core.script.value.ScriptError;
import io.datatransform.core.script.value.ScriptList;
import io.datatransform.core.script.value.ScriptMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** A member of a map, an element of a list, or a getter without its "get". */
public final class Access extends Node {
    public enum Kind {
        DOT,
        NULL_SAFE_DOT,
        BRACKETS
    }

    final Node target;
    final Node key;
    final Kind kind;

    /** The key, if it is a fixed string. */
    final @Nullable JsonString name;

    /** The key of {@code list.0}, which is a position in a list and a name in a map. */
    private final @Nullable Integer digits;

    private final boolean dotEmpty;

    public Access(Span span, Node target, Node key, Kind kind) {
        super(span, target, key);
        this.target = target;
        this.key = key;
        this.kind = kind;
        this.name =
                key instanceof Constant constant && constant.value instanceof String text ? JsonString.of(text) : null;
        this.digits = kind != Kind.BRACKETS && name != null && name.text().matches("[0-9]{1,9}")
                ? Integer.valueOf(name.text())
                : null;
        this.dotEmpty = kind != Kind.BRACKETS && name != null && name.text().equals("empty");
    }

    @Override
    public boolean isInRecord() {
        return target.isInRecord();
    }

    @Override
    boolean isPlain() {
        return target.isPlain() && key.isPlain();
    }

    @Override
    @Nullable
    Object evaluate(Frame frame) {
        Object container = target.evaluate(frame);
        return container == null && kind == Kind.NULL_SAFE_DOT ? null : read(frame, container, key.evaluate(frame));
    }

    @Nullable
    Object read(Frame frame, @Nullable Object container, @Nullable Object index) {
        try {
            if (container instanceof Map<?, ?> map && asksWhetherEmpty(frame, map)) {
                return map.isEmpty();
            } else if (container instanceof ScriptMap map) {
                return map.get(index, name);
            } else if (container instanceof Map<?, ?> map) {
                return map.get(index);
            } else if (container instanceof List<?> list && isPosition(index)) {
                return list.get(position(list, index));
            }
            Member getter = property(container, "get", 0);
            getter = getter == null ? property(container, "is", 0) : getter;
            if (container == null || getter == null) {
                throw noMember(container);
            }
            return getter.call(container, frame.space(), new Object[0]);
        } catch (RuntimeException e) {
            throw failed(e, frame, target);
        }
    }

    /** As in Painless, {@code map.empty} calls isEmpty(). A field of that name wins, and a condition reads only the field. */
    private boolean asksWhetherEmpty(Frame frame, Map<?, ?> map) {
        return dotEmpty && !frame.space().isReadOnly() && !map.containsKey("empty");
    }

    @SuppressWarnings("unchecked") // A script's collections hold any value.
    void write(Frame frame, @Nullable Object container, @Nullable Object index, @Nullable Object value) {
        try {
            if (container instanceof ScriptMap map) {
                map.set(index, name, value);
            } else if (container instanceof Map<?, ?> map) {
                ((Map<Object, Object>) map).put(index, value);
            } else if (container instanceof List<?> list && isPosition(index)) {
                ((List<Object>) list).set(position(list, index), value);
            } else {
                Member setter = property(container, "set", 1);
                if (container == null || setter == null) {
                    throw ScriptError.unfit(
                            0, container, "so " + shown() + " cannot be set. Make it a map first, as in = [:].");
                }
                setter.call(container, frame.space(), new Object[] {value});
            }
        } catch (RuntimeException e) {
            throw failed(e, frame, target);
        }
    }

    private @Nullable Member property(@Nullable Object container, String prefix, int arguments) {
        return container == null || kind == Kind.BRACKETS || name == null
                ? null
                : Library.method(container, prefix + StringUtils.capitalize(name.text()), arguments);
    }

    private boolean isPosition(@Nullable Object index) {
        return digits != null || index instanceof Integer || (index instanceof Long wide && wide == wide.intValue());
    }

    private int position(List<?> list, @Nullable Object index) {
        int position = digits != null ? digits : ((Number) requireNonNull(index)).intValue();
        if (position >= list.size() || position < -list.size()) {
            boolean array = list instanceof ScriptList own && own.elementType() != null;
            throw ScriptError.unfit(
                    array ? ArrayIndexOutOfBoundsException.class : IndexOutOfBoundsException.class,
                    0,
                    list,
                    "but has no element " + position + ", as its size is " + list.size() + ". Test its size() first.");
        }
        return position < 0 ? position + list.size() : position;
    }

    private String shown() {
        return kind == Kind.BRACKETS ? "[" + key.span.text() + "]" : "." + key.span.text();
    }

    private ScriptError noMember(@Nullable Object container) {
        String remedy;
        if (container == null) {
            remedy = "Write ?" + (kind == Kind.BRACKETS ? ".get(" + key.span.text() + ")" : shown())
                    + " instead, or test it first with != null.";
        } else if (shown().equals(".length") || shown().equals(".size")) {
            remedy = "Write length() for a string, and size() for an array.";
        } else {
            remedy = "Test it first with instanceof Map or instanceof List; an array takes a whole number.";
        }
        return ScriptError.unfit(
                container == null ? NullPointerException.class : IllegalArgumentException.class,
                0,
                container,
                "so it has no " + shown() + ". " + remedy);
    }

    @Override
    @Nullable
    Location place(Frame frame) {
        if (!isPlain()) {
            return null;
        }
        Object container = target.evaluate(frame);
        Location parent = container == null ? target.place(frame) : placeOf(container);
        Object index = key.evaluate(frame);
        if (parent == null) {
            return null;
        }
        if (container instanceof List<?> list) {
            return index instanceof Integer position
                    ? parent.element(position < 0 ? position + list.size() : position)
                    : parent;
        }
        return index instanceof String text ? parent.member(JsonString.of(text)) : parent;
    }
}
