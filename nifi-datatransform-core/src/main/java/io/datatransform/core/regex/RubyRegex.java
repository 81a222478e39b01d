package io.datatransform.core.regex;

import java.lang.ref.WeakReference;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/** An expression with named groups. Concurrent tasks may share it. */
public final class RubyRegex {
    /** A pipeline is built anew for each new value of a parameter, and compiling is most of that work. */
    private static final Map<String, WeakReference<RubyRegex>> IN_USE =
            Collections.synchronizedMap(new WeakHashMap<>());

    /** The key in {@link #IN_USE}, which stays there for as long as this holds it. */
    private final String source;

    private final Joni joni;
    private final @Nullable Program program;

    /** @throws ConfigException with the library's words alone, if it is not valid */
    public RubyRegex(String source) {
        this.source = source;
        joni = new Joni(source);
        program = Program.of(source);
    }

    /** As the constructor, but gives an equal expression that is still in use, if there is one. */
    public static RubyRegex shared(String source) {
        WeakReference<RubyRegex> known = IN_USE.get(source);
        RubyRegex regex = known == null ? null : known.get();
        if (regex == null) {
            regex = new RubyRegex(source);
            // A put alone would keep the old key, which nothing holds.
            IN_USE.remove(source);
            IN_USE.put(regex.source, new WeakReference<>(regex));
        }
        return regex;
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
