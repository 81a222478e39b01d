package io.datatransform.core.pipeline.text;

import io.datatransform.core.record.ConfigException;
import io.datatransform.core.record.Excerpts;
import io.datatransform.core.record.Setting;
import io.datatransform.core.record.Suggestions;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The main pipeline and all that it can use, as they were read at one time. */
public final class Definitions {
    private final Definition main;
    private final Map<String, Supplier<Definition>> shared;
    private final Map<String, Supplier<String>> scripts;
    private final @Nullable Path geoIpDatabases;

    /** @param shared a broken one throws when it is asked for, so it does not stop those who never call it */
    Definitions(
            Definition main,
            Map<String, Supplier<Definition>> shared,
            Map<String, Supplier<String>> scripts,
            @Nullable Path geoIpDatabases) {
        this.main = main;
        this.shared = shared;
        this.scripts = scripts;
        this.geoIpDatabases = geoIpDatabases;
    }

    public Definition main() {
        return main;
    }

    /** The same, but that another pipeline, such as a shared one, is the main one. */
    public Definitions withMain(Definition other) {
        return new Definitions(other, shared, scripts, geoIpDatabases);
    }

    public @Nullable Path geoIpDatabases() {
        return geoIpDatabases;
    }

    public String storedScript(String id) {
        Supplier<String> source = scripts.get(id);
        if (source == null) {
            throw new ConfigException(
                    "There is no script " + Excerpts.quoted(id) + " in " + Setting.STORED_SCRIPTS + ". "
                            + Suggestions.nearest(
                                            id,
                                            scripts.keySet().stream()
                                                    .filter(this::isScript)
                                                    .toList())
                                    .orElse("Add it there; Elasticsearch shows it for GET _scripts/ and its id."));
        }
        return source.get();
    }

    private boolean isScript(String id) {
        try {
            storedScript(id);
            return true;
        } catch (ConfigException e) {
            return false;
        }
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
                    + Suggestions.forName(name, names(isPipeline)));
        }
        return definition.get();
    }

    /** Those of the shared pipelines that can be read, and pass the test. */
    public List<String> names(Predicate<Definition> isPipeline) {
        return shared.keySet().stream().filter(name -> passes(name, isPipeline)).toList();
    }

    private boolean passes(String name, Predicate<Definition> test) {
        try {
            return test.test(shared(name, test));
        } catch (ConfigException e) {
            return false;
        }
    }
}
