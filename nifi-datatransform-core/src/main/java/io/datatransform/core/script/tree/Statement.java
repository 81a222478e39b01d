package io.datatransform.core.script.tree;

import java.util.function.Function;

/** A statement. How it ends is its result, so that no exception is needed to leave a loop or a function. */
public abstract class Statement {
    public enum Ending {
        NORMAL,
        BREAK,
        CONTINUE,
        RETURN
    }

    abstract Ending execute(Frame frame);

    /** As in Painless, an expression that ends a function or a condition is its result. */
    public Statement asLast(Function<Node, Statement> returning) {
        return this;
    }
}
