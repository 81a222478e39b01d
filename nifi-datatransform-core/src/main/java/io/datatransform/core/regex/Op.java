package io.datatransform.core.regex;

import org.jspecify.annotations.Nullable;

/** One instruction of a {@link Program}, which alone writes its fields. */
final class Op {
    /** The place in {@link #first} for the end of the text. */
    static final int END = 256;

    final Kind kind;
    final int index;

    /** By the next byte of the text: false if a match cannot go on from here. Always false inside a character. */
    boolean[] first = {};

    Op next = this;

    /** The other way of a fork, or the body of an atomic group or a lookahead. */
    Op other = this;

    byte[] bytes = {};

    @Nullable
    CharSet set;

    int min;
    int max;
    int slot;

    Op(Kind kind, int index) {
        this.kind = kind;
        this.index = index;
    }
}
