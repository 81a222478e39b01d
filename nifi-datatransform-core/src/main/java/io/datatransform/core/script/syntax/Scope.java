package io.datatransform.core.script.syntax;

import io.datatransform.core.script.tree.Variable;
import io.datatransform.core.script.value.ScriptType;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The variables of one function or lambda. Each has a slot of its own. */
final class Scope {
    private final @Nullable Scope outer;
    private final Deque<Map<String, Variable>> blocks = new ArrayDeque<>();
    private final Map<String, Variable> captures = new HashMap<>();

    /** Null for void. */
    final @Nullable ScriptType resultType;

    /** From the slots of a lambda's outer scope to its own. */
    final Map<Integer, Integer> capturedSlots = new LinkedHashMap<>();

    int slots;
    int loops;

    Scope(@Nullable Scope outer, @Nullable ScriptType resultType) {
        this.outer = outer;
        this.resultType = resultType;
        blocks.push(new HashMap<>());
    }

    <T> T inBlock(Supplier<T> work) {
        blocks.push(new HashMap<>());
        T result = work.get();
        blocks.pop();
        return result;
    }

    Variable declare(String name, ScriptType type) {
        Variable variable = new Variable(slots++, type, false);
        blocks.element().put(name, variable);
        return variable;
    }

    @Nullable
    Variable find(String name) {
        for (Map<String, Variable> block : blocks) {
            if (block.containsKey(name)) {
                return block.get(name);
            }
        }
        Variable outside = outer == null ? null : outer.find(name);
        return outside == null
                ? null
                : captures.computeIfAbsent(name, key -> {
                    capturedSlots.put(outside.slot(), slots);
                    return new Variable(slots++, outside.type(), true);
                });
    }

    Set<String> names() {
        Set<String> names =
                outer == null ? new TreeSet<>(List.of("ctx", "params", "true", "false", "null")) : outer.names();
        blocks.forEach(block -> names.addAll(block.keySet()));
        return names;
    }
}
