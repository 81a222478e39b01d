package io.datatransform.core.path;

import io.datatransform.core.record.Value;

/** A value that is written out in a filter. */
record Literal(Value value) implements Operand {
    @Override
    public Value valueFor(Match current, Evaluation evaluation) {
        return value;
    }
}
