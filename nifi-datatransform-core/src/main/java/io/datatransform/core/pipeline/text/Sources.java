package io.datatransform.core.pipeline.text;

import io.datatransform.core.record.ConfigException;
import io.datatransform.core.record.Excerpts;
import io.datatransform.core.record.JsonArray;
import io.datatransform.core.record.JsonObject;
import io.datatransform.core.record.JsonString;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Where the pipelines come from: the text of two properties, or the files and folders that they name. */
public final class Sources {
    private static final String MAIN = "Pipeline";
    private static final String SHARED = "Shared Pipelines";
    private static final Pattern PIPELINE_FILE = Pattern.compile("(?i)[^.].*\\.(json|yaml|yml)");

    private final String main;
    private final String shared;
    private final @Nullable Path mainFile;
    private final List<Path> sharedPlaces;

    /** @param shared blank if there are none */
    public Sources(String main, String shared) {
        this.main = main;
        this.shared = shared;
        this.mainFile = Definition.isInline(main) ? null : path(main, MAIN);
        this.sharedPlaces = Definition.isInline(shared)
                ? List.of()
                : Stream.of(shared.split("[,\r\n]"))
                        .filter(name -> !name.isBlank())
                        .map(name -> path(name, SHARED))
                        .toList();
    }

    /** Equal to an earlier one unless a file has been edited, added or removed since. */
    public List<String> stamp() {
        if (mainFile == null && sharedPlaces.isEmpty()) {
            return List.of();
        }
        try {
            return Stream.concat(Stream.ofNullable(mainFile), sharedFiles().stream())
                    .map(Sources::stampOf)
                    .toList();
        } catch (ConfigException e) {
            return List.of(String.valueOf(e.getMessage()));
        }
    }

    /** @throws ConfigException if a file is missing, or the text of a property or of the main file is not well-formed */
    public Definitions read() {
        Definition mainDefinition = mainFile == null ? Definition.parse(MAIN, main) : read(mainFile);
        Map<String, Supplier<Definition>> byName = new TreeMap<>();
        if (Definition.isInline(shared)) {
            addInline(byName);
        }
        for (Path file : sharedFiles()) {
            String name = String.valueOf(file.getFileName()).replaceFirst("\\.[^.]*$", "");
            byName.merge(name, readOrKeepError(file), (one, other) -> () -> {
                throw new ConfigException(
                                "Two files give a pipeline the name " + Excerpts.quoted(name) + ". Rename one.")
                        .at(SHARED);
            });
        }
        return new Definitions(mainDefinition, byName);
    }

    private void addInline(Map<String, Supplier<Definition>> byName) {
        Definition all = Definition.parse(SHARED, shared);
        if (!(all.root() instanceof JsonObject map) || map.get(JsonString.of("processors")) instanceof JsonArray) {
            throw new ConfigException("It must map names to pipelines, as in 'clean: {processors: […]}'.").at(SHARED);
        }
        for (int i = 0; i < map.size(); i++) {
            Definition one = all.part(map.value(i));
            byName.put(map.key(i).text(), () -> one);
        }
    }

    private List<Path> sharedFiles() {
        Set<Path> files = new TreeSet<>();
        for (Path place : sharedPlaces) {
            if (Files.isRegularFile(place)) {
                files.add(place);
                continue;
            }
            try (Stream<Path> entries = Files.list(place)) {
                entries.filter(entry -> PIPELINE_FILE
                                .matcher(String.valueOf(entry.getFileName()))
                                .matches())
                        .forEach(files::add);
            } catch (IOException | UncheckedIOException e) {
                throw unreadable(place).at(SHARED);
            }
        }
        return List.copyOf(files);
    }

    private static Supplier<Definition> readOrKeepError(Path file) {
        try {
            Definition definition = read(file);
            return () -> definition;
        } catch (ConfigException e) {
            return () -> {
                throw e;
            };
        }
    }

    private static Definition read(Path file) {
        try {
            if (!Files.isRegularFile(file)) {
                throw unreadable(file);
            }
            if (Files.size(file) > Definition.MAX_CHARACTERS) {
                throw Definition.tooLong(file.toString());
            }
            return Definition.parseFile(file.toString(), Files.readString(file));
        } catch (CharacterCodingException e) {
            throw new ConfigException("It is not UTF-8 text. Save it as UTF-8.").at(file.toString());
        } catch (IOException e) {
            throw unreadable(file);
        }
    }

    private static String stampOf(Path file) {
        try {
            BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
            return file + " " + attributes.lastModifiedTime().to(TimeUnit.NANOSECONDS) + " " + attributes.size() + " "
                    + attributes.fileKey();
        } catch (IOException e) {
            return file + " is missing";
        }
    }

    private static Path path(String name, String property) {
        try {
            return Path.of(name.strip()).toAbsolutePath().normalize();
        } catch (InvalidPathException e) {
            throw new ConfigException("It is neither a pipeline in JSON or YAML nor the name of a file.").at(property);
        }
    }

    private static ConfigException unreadable(Path place) {
        return new ConfigException("There is no file that can be read at " + Excerpts.shortened(place.toString(), 300)
                + ". Check the name and its permissions, or write the pipeline itself, in JSON or YAML.");
    }
}
