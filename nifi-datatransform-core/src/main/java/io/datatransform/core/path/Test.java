package io.datatransform.core.path;

/** A part of a filter that is true or false. */
non-sealed interface Test extends Expression {
    boolean holds(Match current, Evaluation evaluation);
}
