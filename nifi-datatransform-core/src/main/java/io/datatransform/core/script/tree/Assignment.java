package io.datatransform.core.script.tree;

import io.datatransform.core.script.value.Operator;
import io.datatransform.core.script.value.ScriptList;
import io.datatransform.core.script.value.ScriptType;
import org.jspecify.annotations.Nullable;

/** Sets a variable, a member or an element. */
public final class Assignment extends Node {
    private final Node target;
    private final @Nullable Operator operator;
    private final Node value;
    private final boolean givesOld;

    /**
     * @param target a {@link Local} or an {@link Access}
     * @param operator null for a plain {@code =}
     */
    public Assignment(Span span, Node target, @Nullable Operator operator, Node value, boolean givesOld) {
        super(span, target, value);
        this.target = target;
        this.operator = operator;
        this.value = value;
        this.givesOld = givesOld;
    }

    @Override
    public boolean hasEffect() {
        return true;
    }

    @Override
    @Nullable
    Object evaluate(Frame frame) {
        Object old;
        Object changed;
        if (target instanceof Local local) {
            Variable variable = local.variable();
            old = frame.slots[variable.slot()];
            changed = changed(old, variable.type(), frame);
            frame.slots[variable.slot()] = changed;
        } else {
            Access access = (Access) target;
            Object container = access.target.evaluate(frame);
            Object key = access.key.evaluate(frame);
            ScriptType element = container instanceof ScriptList list ? list.elementType() : null;
            old = operator == null ? null : access.read(frame, container, key);
            changed = changed(old, element == null ? ScriptType.DEF : element, frame);
            access.write(frame, container, key, changed);
        }
        return givesOld ? old : changed;
    }

    private @Nullable Object changed(@Nullable Object old, ScriptType type, Frame frame) {
        if (operator == null) {
            return value.evaluateAs(type, frame);
        }
        Object operand = value.evaluate(frame);
        Object result;
        try {
            result = operator.apply(old == null && type == ScriptType.STRING ? "null" : old, operand, frame.space());
        } catch (RuntimeException e) {
            throw failed(e, frame, target, value);
        }
        try {
            return type.convertResult(result);
        } catch (RuntimeException e) {
            throw failed(e, frame, this);
        }
    }
}
