package io.datatransform.core.io;

import io.datatransform.core.path.UnmatchedPaths;
import io.datatransform.core.record.Budget;
import io.datatransform.core.record.Limits;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What the source, the stage and the sinks of one run share. It belongs to one thread. */
public final class RunContext implements AutoCloseable {
    private final Outputs outputs;
    private final Budget budget;
    private final UnmatchedPaths unmatchedPaths;
    private final Map<Object, RunState> statesByOwner = new IdentityHashMap<>(2);
    private final List<RunState> states = new ArrayList<>();
    private final Map<String, String> attributes = new HashMap<>();
    private final Set<String> warnings = new LinkedHashSet<>();
    private @Nullable Spool spool;

    /** @param knownPaths as for {@link UnmatchedPaths} */
    public RunContext(Limits limits, Outputs outputs, Set<String> knownPaths) {
        this.outputs = outputs;
        this.budget = new Budget(limits);
        this.unmatchedPaths = new UnmatchedPaths(knownPaths);
    }

    public Limits limits() {
        return budget.limits();
    }

    /** That of the current record. */
    public Budget budget() {
        return budget;
    }

    public Outputs outputs() {
        return outputs;
    }

    public UnmatchedPaths unmatchedPaths() {
        return unmatchedPaths;
    }

    public Spool spool() {
        if (spool == null) {
            spool = new Spool();
        }
        return spool;
    }

    /** The content itself if it can be opened again, and otherwise a copy that can. */
    public Content reopenable(Content content) {
        return content.canReopen() ? content : spool().copy(content);
    }

    /** What this owner remembers in this run. An owner has one kind of state. */
    @SuppressWarnings("unchecked")
    public <S extends RunState> S state(Object owner, Function<RunContext, S> first) {
        RunState state = statesByOwner.get(owner);
        if (state == null) {
            state = first.apply(this);
            statesByOwner.put(owner, state);
            states.add(state);
        }
        return (S) state;
    }

    /** For all outputs of the run. */
    public void putAttribute(String name, String value) {
        attributes.put(name, value);
    }

    /** Adds to a number in an attribute. */
    public void count(String attribute, long more) {
        putAttribute(attribute, Long.toString(Long.parseLong(attributes.getOrDefault(attribute, "0")) + more));
    }

    /** @param warning for a log, so it quotes no value */
    public void warn(String warning) {
        warnings.add(warning);
    }

    List<RunState> states() {
        return states;
    }

    Flow.Report report() {
        return new Flow.Report(attributes, List.copyOf(warnings));
    }

    @Override
    public void close() {
        states.forEach(RunState::close);
        if (spool != null) {
            spool.close();
        }
    }
}
