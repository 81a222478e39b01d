package io.datatransform.core.pipeline.text;

import io.datatransform.core.record.ConfigException;
import io.datatransform.core.record.Excerpts;
import io.datatransform.core.record.Setting;
import io.datatransform.core.record.Suggestions;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** The main pipeline and the shared ones, as they were read at one time. */
public final class Definitions {
    private final Definition main;
    private final Map<String, Supplier<Definition>> shared;

    /** @param shared a broken one throws when it is asked for, so it does not stop those who never call it */
    Definitions(Definition main, Map<String, Supplier<Definition>> shared) {
        this.main = main;
        this.shared = shared;
    }

    public Definition main() {
        return main;
    }

    public boolean has(String name) {
        return shared.containsKey(name);
    }

    /** @param isPipeline only the names of those that pass it are offered for a name that is not known */
    public Definition shared(String name, Predicate<Definition> isPipeline) {
        Supplier<Definition> definition = shared.get(name);
        if (definition == null) {
            throw new ConfigException("There is no pipeline " + Excerpts.quoted(name) + " in "
                    + Setting.SHARED_PIPELINES + ". "
                    + Suggestions.forName(
                            name,
                            shared.keySet().stream()
                                    .filter(other -> passes(other, isPipeline))
                                    .toList()));
        }
        return definition.get();
    }

    private boolean passes(String name, Predicate<Definition> test) {
        try {
            return test.test(shared(name, test));
        } catch (ConfigException e) {
            return false;
        }
    }
}
