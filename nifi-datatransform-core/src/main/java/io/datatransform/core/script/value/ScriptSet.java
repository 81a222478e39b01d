package io.datatransform.core.script.value;

import java.util.Collection;
import org.jspecify.annotations.Nullable;

/** A script's {@code HashSet} or {@code LinkedHashSet}. */
public final class ScriptSet extends MapPart.Keys {
    /** @param members an empty map, which decides the order */
    public ScriptSet(ScriptMap members) {
        super(members);
    }

    /** Whether it is such a set, or the keys of a map. */
    public static boolean isKeys(Collection<?> elements) {
        return elements instanceof MapPart.Keys;
    }

    /** As Java's constructor that copies. */
    public ScriptSet filledWith(Collection<Object> elements) {
        map.expect(elements.size(), HashOrder.DEFAULT_BUCKETS);
        addAll(elements);
        return this;
    }

    @Override
    public boolean add(@Nullable Object element) {
        int before = map.size();
        map.set(element, null, Boolean.TRUE);
        return map.size() > before;
    }
}
