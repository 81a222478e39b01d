package io.datatransform.core.script.tree;

import org.jspecify.annotations.Nullable;

/** What a script is given. */
public final class Root extends Node {
    public enum Kind {
        CONTEXT,
        PARAMS,
        INGEST
    }

    final Kind kind;

    public Root(Span span, Kind kind) {
        super(span);
        this.kind = kind;
    }

    @Override
    @Nullable
    Object evaluate(Frame frame) {
        if (kind == Kind.CONTEXT) {
            return frame.execution.context();
        }
        return kind == Kind.PARAMS ? frame.execution.params() : frame.execution.ingest();
    }

    @Override
    public boolean isInRecord() {
        return kind != Kind.PARAMS;
    }

    @Override
    boolean isPlain() {
        return true;
    }
}
