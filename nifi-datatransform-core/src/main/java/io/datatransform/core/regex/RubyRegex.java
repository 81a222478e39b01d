package io.datatransform.core.regex;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** An expression with named groups. Concurrent tasks may share it. */
public final class RubyRegex {
    private final Joni joni;
    private final @Nullable Program program;

    /** @throws ConfigException with the library's words alone, if it is not valid */
    public RubyRegex(String source) {
        joni = new Joni(source);
        program = Program.of(source);
    }

    /** The name of each group, from number 1. Names may repeat. */
    public List<String> groupNames() {
        return joni.groupNames();
    }

    /** False if the library runs it. */
    public boolean isQuick() {
        return program != null;
    }

    /**
     * Finds the first match.
     *
     * @param text valid UTF-8
     * @throws DataException if the work runs away
     * @throws CancellationException if the thread is interrupted
     */
    public Search search(byte[] text) {
        return program == null ? joni.search(text) : new Backtracker(program, text).search();
    }
}
