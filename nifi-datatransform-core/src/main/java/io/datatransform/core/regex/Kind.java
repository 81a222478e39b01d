package io.datatransform.core.regex;

/** What an {@link Op} does. */
enum Kind {
    ACCEPT,
    BYTES,
    /** From {@link Op#min} to {@link Op#max} characters of a set, as many as possible. */
    GREEDY,
    /** Characters of a set, as few as possible. */
    LAZY,
    /** Tries {@link Op#next}, and then {@link Op#other}. */
    FORK,
    /** Notes the position in a {@link Op#slot}. */
    SAVE,
    ATOMIC,
    AHEAD,
    NOT_AHEAD,
    BEHIND,
    NOT_BEHIND,
    BOUNDARY,
    NO_BOUNDARY,
    LINE_START,
    LINE_END,
    TEXT_START
}
