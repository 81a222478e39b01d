package io.datatransform.core.path;

import io.datatransform.core.record.Value;
import org.jspecify.annotations.Nullable;

/** A part of a filter that gives one value, or null for none. */
non-sealed interface Operand extends Expression {
    @Nullable
    Value valueFor(Match current, Evaluation evaluation);
}
