package io.datatransform.core.script.library;

import static java.util.Objects.requireNonNull;

import io.datatransform.core.record.Excerpts;
import io.datatransform.core.script.value.ScriptList;
import io.datatransform.core.script.value.ScriptMap;
import io.datatransform.core.script.value.ScriptSet;
import io.datatransform.core.script.value.Workspace;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** What {@code field('a.b')} gives: a field by its path, which never fails on a missing parent. */
public final class FieldHandle {
    private final @Nullable Object root;
    private final Workspace space;
    private String path;

    /** The innermost map that the path leads to, and the rest of the path, which is one key that may have dots. */
    private @Nullable Map<Object, Object> parent;

    private String key = "";

    public FieldHandle(@Nullable Object root, String path, Workspace space) {
        this.root = root;
        this.path = path;
        this.space = space;
    }

    static void addTo(Members<FieldHandle> fields) {
        fields.get("getName", field -> field.path)
                .get("exists", FieldHandle::exists)
                .get("size", field -> field.values().size())
                .get("isEmpty", field -> field.values().isEmpty())
                .get("iterator", field -> field.values().iterator())
                .method("get(default)", (field, a) -> field.get(a.value(0)))
                .method(
                        "get(position, default)",
                        (field, a) -> a.integer(0) >= 0
                                        && a.integer(0) < field.values().size()
                                ? field.values().get(a.integer(0))
                                : a.value(1))
                .method("hasValue(test)", (field, a) -> field.values().stream().anyMatch(a.predicate(0)))
                .method("set(value)", (field, a) -> field.set(a.value(0)))
                .method("append(value)", FieldHandle::append)
                .action("remove()", (field, a) -> field.remove())
                .method("move(path)", (field, a) -> field.move(a, false))
                .method("overwrite(path)", (field, a) -> field.move(a, true))
                .method("transform(function)", FieldHandle::transform)
                .method(
                        "deduplicate()",
                        (field, a) -> field.removeIf(Predicate.not(new ScriptSet(new ScriptMap(a.space()))::add)))
                .method("removeValuesIf(test)", (field, a) -> field.removeIf(a.predicate(0)))
                .method("removeValue(position)", (field, a) -> {
                    int[] next = {0};
                    return field.removeIf(value -> next[0]++ == a.integer(0));
                });
    }

    /** The default stands in for an absent field, not for null. */
    public @Nullable Object get(@Nullable Object otherwise) {
        follow();
        return parent == null ? otherwise : parent.getOrDefault(key, otherwise);
    }

    private void follow() {
        space.step(2 + path.length() / 2);
        parent = asMap(root);
        int start = 0;
        for (int dot = path.indexOf('.'); dot >= 0 && parent != null; dot = path.indexOf('.', start)) {
            Map<Object, Object> inner = asMap(parent.get(path.substring(start, dot)));
            if (inner == null) {
                break;
            }
            parent = inner;
            start = dot + 1;
        }
        key = path.substring(start);
    }

    private boolean exists() {
        follow();
        return parent != null && parent.containsKey(key);
    }

    private FieldHandle set(@Nullable Object value) {
        boolean exists = exists();
        Map<Object, Object> map = parent;
        String[] names = exists ? new String[] {key} : key.split("\\.", -1);
        if (map == null || (names.length > 1 && map.get(names[0]) != null)) {
            throw new IllegalArgumentException(
                    "A part of the path " + Excerpts.quoted(path) + " is not an object, so the field cannot be set.");
        }
        for (int i = 0; i < names.length - 1; i++) {
            ScriptMap inner = new ScriptMap(space);
            map.put(names[i], inner);
            map = inner;
        }
        map.put(names[names.length - 1], value);
        return this;
    }

    private void remove() {
        if (exists()) {
            requireNonNull(parent).remove(key);
        }
    }

    /** The field's own list, or a new one with its one value or none. */
    @SuppressWarnings("unchecked") // A script's lists hold any value.
    private List<Object> values() {
        Object value = get(null);
        if (value instanceof List<?> list) {
            return (List<Object>) list;
        }
        return ScriptList.of(space, exists() ? Collections.singletonList(value) : List.of());
    }

    private Object append(Arguments a) {
        List<Object> values = get(null) == null ? new ScriptList(space) : values();
        values.add(a.value(0));
        return set(values);
    }

    private Object transform(Arguments a) {
        if (get(null) instanceof List) {
            values().replaceAll(a.lambda(0)::apply);
        } else if (exists()) {
            set(a.lambda(0).apply(get(null)));
        }
        return this;
    }

    private Object removeIf(Predicate<Object> test) {
        if (values().removeIf(test) && !(get(null) instanceof List)) {
            remove();
        }
        return this;
    }

    private Object move(Arguments a, boolean overwrite) {
        FieldHandle target = a.value(0) instanceof FieldHandle field ? field : new FieldHandle(root, a.text(0), space);
        if (!overwrite && target.exists()) {
            throw new IllegalArgumentException(
                    "The field " + Excerpts.quoted(target.path) + " exists already. Use overwrite to replace it.");
        }
        boolean exists = exists();
        Object value = get(null);
        remove();
        if (exists) {
            target.set(value);
        } else {
            target.remove();
        }
        path = target.path;
        return this;
    }

    @SuppressWarnings("unchecked") // A script's maps hold any value.
    private static @Nullable Map<Object, Object> asMap(@Nullable Object value) {
        return value instanceof Map<?, ?> map ? (Map<Object, Object>) map : null;
    }
}
