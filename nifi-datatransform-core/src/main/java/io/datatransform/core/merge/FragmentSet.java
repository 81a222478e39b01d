package io.datatransform.core.merge;

import io.datatransform.core.record.Excerpts;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The fragments that have come under one identifier. */
final class FragmentSet<T> {
    private static final int SHOWN_GAPS = 20;

    private final String name;
    private final NavigableMap<Long, T> fragments = new TreeMap<>();

    /** 0 until a fragment tells. */
    private long count;

    private @Nullable String contradiction;

    FragmentSet(String identifier) {
        this.name = "The set " + Excerpts.quoted(identifier);
    }

    /** @return false if its index is taken */
    boolean add(Arrival.Fragment<T> fragment) {
        if (fragments.putIfAbsent(fragment.index(), fragment.part()) != null) {
            return false;
        }
        Long claimed = fragment.count();
        if (claimed != null && count == 0) {
            count = claimed;
        } else if (claimed != null && claimed != count) {
            contradict("fragment.count " + count + ", but its fragment " + fragment.index() + " says " + claimed);
        }
        if (count > 0 && fragments.size() > count) {
            contradict("more fragments than its fragment.count, " + count);
        }
        long first = Math.min(fragments.firstKey(), 1);
        if (count > 0 && fragments.lastKey() - first >= count) {
            contradict("the fragment.index " + fragments.lastKey() + ", but with fragment.count " + count
                    + " the indexes run from 0 to " + (count - 1) + " or from 1 to " + count);
        }
        return true;
    }

    boolean isComplete() {
        return contradiction == null && fragments.size() == count;
    }

    @Nullable
    String contradiction() {
        return contradiction;
    }

    /** In the order of their indexes. */
    List<T> parts() {
        return List.copyOf(fragments.values());
    }

    String describeIncomplete(String when, String property) {
        List<String> gaps = gaps();
        String shown = String.join(", ", gaps.subList(0, Math.min(gaps.size(), SHOWN_GAPS)))
                + (gaps.size() > SHOWN_GAPS ? ", …" : "");
        String state = count == 0
                ? "none of its fragments has fragment.count, and " + fragments.size() + " came"
                : fragments.size() + " of " + count + " fragments came";
        return name + " was incomplete " + when + ": " + state + "."
                + (gaps.isEmpty() ? "" : " Missing fragment.index: " + shown + ".")
                + " Look for fragments that failed earlier, or that back pressure keeps out of the queue; or raise "
                + property + "."
                + (count == 0 ? " If the source writes no fragment.count, choose Bin-Packing." : "");
    }

    private List<String> gaps() {
        boolean fromZero = fragments.containsKey(0L);
        List<String> gaps = new ArrayList<>();
        long next = 1;
        for (long index : fragments.tailMap(1L, true).keySet()) {
            addGap(gaps, next, index - 1);
            next = index + 1;
        }
        addGap(gaps, next, count - 1);
        if (!fromZero && next <= count) {
            gaps.add("either 0 or " + count);
        }
        return gaps;
    }

    private static void addGap(List<String> gaps, long first, long last) {
        if (first <= last) {
            gaps.add(first == last ? Long.toString(first) : first + "-" + last);
        }
    }

    private void contradict(String found) {
        if (contradiction == null) {
            contradiction = name + " has " + found
                    + ". Give each set a fragment.identifier of its own, and one fragment.count.";
        }
    }
}
