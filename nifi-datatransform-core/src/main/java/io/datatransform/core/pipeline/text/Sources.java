package io.datatransform.core.pipeline.text;

import io.datatransform.core.record.ConfigException;
import io.datatransform.core.record.Setting;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** All that a pipeline is read from, as a front end has it: texts, or the names of files and folders. */
public final class Sources {
    private static final String MAIN = "Pipeline";
    private static final Pattern PIPELINE_FILE = Pattern.compile("(?i)[^.].*\\.(json|yaml|yml)");
    private static final Pattern SCRIPT_FILE = Pattern.compile("(?i)[^.].*\\.(painless|json|yaml|yml)");
    private static final Pattern LOGSTASH = Pattern.compile("(?:\\s++|#.*+)*+(?:input|filter)\\s*+\\{");

    private final String main;
    private final @Nullable Path mainFile;
    private final NamedTexts shared;
    private final NamedTexts scripts;
    private final @Nullable Path geoIpDatabases;

    /** @param shared blank if there are none */
    public Sources(String main, String shared) {
        this(main, shared, "", "");
    }

    /** All but the first are blank if there are none. */
    public Sources(String main, String shared, String storedScripts, String geoIpDatabases) {
        if (LOGSTASH.matcher(main).lookingAt()) {
            throw new ConfigException("This is Logstash's syntax. Write each filter as a step in YAML, as in"
                            + " '- grok: {field: message, patterns: [\"%{IP:client}\"]}'.")
                    .at(MAIN);
        }
        this.main = main;
        this.mainFile = Definition.isInline(main) ? null : TextFiles.path(main, MAIN);
        this.shared = new NamedTexts(Setting.SHARED_PIPELINES, "pipeline", shared, PIPELINE_FILE);
        this.scripts = new NamedTexts(Setting.STORED_SCRIPTS, "script", storedScripts, SCRIPT_FILE);
        this.geoIpDatabases =
                geoIpDatabases.isBlank() ? null : TextFiles.path(geoIpDatabases, Setting.GEOIP_DATABASES.label());
    }

    /** @throws ConfigException if a folder cannot be listed */
    public List<Path> files() {
        return Stream.of(Stream.ofNullable(mainFile), shared.files().stream(), scripts.files().stream())
                .flatMap(files -> files)
                .toList();
    }

    /** Equal to an earlier one unless a file has been edited, added or removed since. */
    public List<String> stamp() {
        try {
            return files().stream().map(TextFiles::stampOf).toList();
        } catch (ConfigException e) {
            return List.of(String.valueOf(e.getMessage()));
        }
    }

    /** @throws ConfigException if a file is missing, or the text of a property or of the main file is not well-formed */
    public Definitions read() {
        return new Definitions(
                mainFile == null ? Definition.parse(MAIN, main) : TextFiles.definition(mainFile),
                shared.read("clean: {processors: […]}", part -> part, TextFiles::definition),
                scripts.read("total: ctx.sum = ctx.a + ctx.b", StoredScript::sourceOf, StoredScript::read),
                geoIpDatabases);
    }
}
