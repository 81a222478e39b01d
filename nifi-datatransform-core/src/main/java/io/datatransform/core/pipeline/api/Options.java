package io.datatransform.core.pipeline.api;

import static java.util.Objects.requireNonNull;

import io.datatransform.core.record.ConfigException;
import io.datatransform.core.record.Value;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The options of one step, each read and found good. */
public final class Options {
    private final Map<Option<?>, Object> values = new IdentityHashMap<>();
    private final Set<Option<?>> given = new HashSet<>();
    private final BuildContext context;

    public Options(BuildContext context) {
        this.context = context;
    }

    public void read(Option<?> option, Value written) {
        if (written != option.preset()) {
            given.add(option);
        }
        values.put(option, option.reader().read(written, context));
    }

    /** False if it has its preset only because the user left it out. */
    public boolean isGiven(Option<?> option) {
        return given.contains(option);
    }

    /** For an option that is required or has a preset. */
    public <T> T get(Option<T> option) {
        return requireNonNull(find(option), option.name());
    }

    @SuppressWarnings("unchecked") // read() stores only what the option's own reader gave.
    public <T> @Nullable T find(Option<T> option) {
        return (T) values.get(option);
    }

    /** @throws ConfigException unless exactly one of them is given */
    public void requireOneOf(Option<?> one, Option<?> other) {
        if (values.containsKey(one) == values.containsKey(other)) {
            throw new ConfigException("It takes either " + one.name() + " or " + other.name() + ".");
        }
    }

    public BuildContext context() {
        return context;
    }
}
