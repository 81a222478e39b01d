package io.datatransform.core.script.tree;

import org.jspecify.annotations.Nullable;

/** Reads a variable. */
public final class Local extends Node {
    private final Variable variable;
    private final int slot;

    public Local(Span span, Variable variable) {
        super(span);
        this.variable = variable;
        this.slot = variable.slot();
    }

    public Variable variable() {
        return variable;
    }

    @Override
    @Nullable
    Object evaluate(Frame frame) {
        return frame.slots[slot];
    }

    @Override
    boolean isPlain() {
        return true;
    }
}
