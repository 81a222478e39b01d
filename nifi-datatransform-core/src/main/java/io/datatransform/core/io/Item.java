package io.datatransform.core.io;

import io.datatransform.core.record.DataException;

/** What a source finds next. */
public sealed interface Item permits InputRecord, Item.Malformed, Item.Frame {
    /** A record that cannot be read, after which the source can go on. The error knows the record's number. */
    record Malformed(OriginalText original, DataException error) implements Item {}

    /** How the records are wrapped, for a sink that wraps its own alike. */
    enum Frame implements Item {
        ARRAY_START,
        ARRAY_END,
        FINAL_LINE_BREAK,
        /** The content is not JSON, so it has no wrapping to keep. */
        NONE
    }
}
