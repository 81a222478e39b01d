package io.datatransform.core.record;

import java.util.List;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** One or more mistakes in the set-up, as opposed to the data. The message is for the user. */
public final class ConfigException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient List<Mistake> mistakes;

    public ConfigException(String problem) {
        this(List.of(new Mistake(problem, null, null)));
    }

    ConfigException(List<Mistake> mistakes) {
        this.mistakes = List.copyOf(mistakes);
    }

    public List<Mistake> mistakes() {
        return mistakes;
    }

    /** A line for each mistake. It may hold references, as {@link Wording} explains. */
    public String problem() {
        return mistakes.stream().map(Mistake::text).collect(Collectors.joining("\n"));
    }

    @Override
    public String getMessage() {
        return Wording.PLAIN.apply(problem());
    }

    /** Names the property or the file, unless a deeper layer already has named a place. */
    public ConfigException at(String origin) {
        return at(Place.wholeOf(origin));
    }

    /** Names the place in the user's text, unless a deeper layer already has. */
    public ConfigException at(Place place) {
        return each(old -> old.place() == null ? new Mistake(old.problem(), place, old.calledAt()) : old);
    }

    /** Names the call of a shared pipeline, unless a deeper one is named. */
    public ConfigException calledAt(Place call) {
        return each(old -> old.calledAt() == null ? new Mistake(old.problem(), old.place(), call) : old);
    }

    /** Throws those of its mistakes that pass the test, if there are any. */
    public void throwThose(Predicate<Mistake> test) {
        List<Mistake> kept = mistakes.stream().filter(test).toList();
        if (!kept.isEmpty()) {
            throw new ConfigException(kept);
        }
    }

    private ConfigException each(UnaryOperator<Mistake> change) {
        return new ConfigException(mistakes.stream().map(change).toList());
    }
}
