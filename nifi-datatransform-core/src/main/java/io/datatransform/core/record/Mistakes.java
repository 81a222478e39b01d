package io.datatransform.core.record;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Gathers the mistakes of several parts, so that the user hears of all at once. */
public final class Mistakes {
    /** A text with more is hardly what the user meant to give. */
    private static final int MAX = 100;

    private final List<Mistake> found = new ArrayList<>();

    /** Runs the work, and notes its mistakes in place of throwing them. */
    public void attempt(Runnable work) {
        try {
            work.run();
        } catch (ConfigException e) {
            add(e);
        }
    }

    /** @throws ConfigException once there are too many to go on */
    public void add(ConfigException error) {
        for (Mistake mistake : error.mistakes()) {
            // A shared pipeline is built for each of its calls.
            if (found.stream()
                    .noneMatch(other -> Objects.equals(other.place(), mistake.place())
                            && other.problem().equals(mistake.problem()))) {
                found.add(mistake);
            }
            if (found.size() == MAX) {
                throwIfAny();
            }
        }
    }

    public boolean isEmpty() {
        return found.isEmpty();
    }

    public void throwIfAny() {
        if (!found.isEmpty()) {
            throw new ConfigException(found);
        }
    }
}
