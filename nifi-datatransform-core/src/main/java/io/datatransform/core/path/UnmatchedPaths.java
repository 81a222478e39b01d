package io.datatransform.core.path;

import io.datatransform.core.record.Excerpts;
import io.datatransform.core.record.Value;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/**
 * Finds the configured paths that match in no record of one content. Each path has a slot, a small number that its
 * user chooses, so that one that has matched costs next to nothing for the other records.
 */
public final class UnmatchedPaths {
    /** Paths that are made of attributes could otherwise fill the heap. */
    private static final int MAX_REMEMBERED = 10_000;

    private static final int RECORDS_FOR_A_HINT = 10;

    private final Set<String> known;
    private final BitSet matched = new BitSet();
    private final Map<Integer, Miss> misses = new TreeMap<>();

    private static final class Miss {
        private final String path;
        private String hint = "";
        private int records;

        Miss(String path) {
            this.path = path;
        }

        String sentence() {
            return ("The path " + Excerpts.quoted(path) + " has matched nothing so far. " + hint).strip();
        }
    }

    /** @param known the paths that have matched or been reported before; it is added to, and tasks may share it */
    public UnmatchedPaths(Set<String> known) {
        this.known = known;
    }

    public boolean hasMatched(int slot) {
        return matched.get(slot);
    }

    /** Uses the slots from 0. */
    public void look(List<Path> paths, Value record) {
        for (int slot = matched.nextClearBit(0); slot < paths.size(); slot = matched.nextClearBit(slot + 1)) {
            look(slot, paths.get(slot), Selection.of(paths.get(slot)), record);
        }
    }

    public void look(int slot, Path path, Selection selection, Value record) {
        note(slot, path, selection.matchesIn(record), record);
    }

    public void note(int slot, Path path, boolean matches, Value record) {
        if (matches) {
            matched.set(slot);
            misses.remove(slot);
            remember(path.text());
            return;
        }
        Miss miss = misses.computeIfAbsent(slot, absent -> new Miss(path.text()));
        if (miss.hint.isEmpty() && miss.records < RECORDS_FOR_A_HINT) {
            miss.records++;
            miss.hint = known.contains(miss.path) ? "" : NearSpelling.of(path, record);
        }
    }

    /** For a path that its user has watched by itself. */
    public void add(String path, String hint) {
        Miss miss = new Miss(path);
        miss.hint = hint;
        misses.put(-1 - misses.size(), miss);
    }

    /** As they were written. */
    public List<String> all() {
        return misses.values().stream().map(miss -> miss.path).toList();
    }

    /** One for each of {@link #all}. */
    public List<String> sentences() {
        return misses.values().stream().map(Miss::sentence).toList();
    }

    /** A sentence for each of {@link #all} that has never matched, and was never reported. It quotes keys, but no value. */
    public List<String> reportNew() {
        List<String> sentences = new ArrayList<>();
        for (Miss miss : misses.values()) {
            if (remember(miss.path)) {
                sentences.add(miss.sentence());
            }
        }
        return sentences;
    }

    private boolean remember(String path) {
        if (known.size() > MAX_REMEMBERED) {
            known.clear();
        }
        return !known.contains(path) && known.add(path);
    }
}
