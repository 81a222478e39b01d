package io.datatransform.core.pipeline.text;

import io.datatransform.core.record.ConfigException;
import io.datatransform.core.record.Excerpts;
import io.datatransform.core.record.JsonArray;
import io.datatransform.core.record.JsonObject;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.record.Setting;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A setting that maps names to pipelines or scripts, or else lists files and folders with one in each file. */
final class NamedTexts {
    private final String origin;
    private final String noun;
    private final @Nullable String inline;
    private final List<Path> places;
    private final Pattern fileInFolder;

    NamedTexts(Setting setting, String noun, String written, Pattern fileInFolder) {
        this.origin = setting.label();
        this.noun = noun;
        this.fileInFolder = fileInFolder;
        this.inline = Definition.isInline(written) ? written : null;
        this.places = inline != null
                ? List.of()
                : Stream.of(written.split("[,\r\n]"))
                        .filter(name -> !name.isBlank())
                        .map(name -> TextFiles.path(name, setting.label()))
                        .toList();
    }

    List<Path> files() {
        Set<Path> files = new TreeSet<>();
        for (Path place : places) {
            if (Files.isRegularFile(place)) {
                files.add(place);
                continue;
            }
            try (Stream<Path> entries = Files.list(place)) {
                entries.filter(entry -> fileInFolder
                                .matcher(String.valueOf(entry.getFileName()))
                                .matches())
                        .forEach(files::add);
            } catch (IOException | UncheckedIOException e) {
                throw TextFiles.unreadable(place).at(origin);
            }
        }
        return List.copyOf(files);
    }

    /** A broken one throws when it is asked for, so it does not stop those who never use it. */
    <T> Map<String, Supplier<T>> read(String example, Function<Definition, T> ofPart, Function<Path, T> ofFile) {
        Map<String, Supplier<T>> byName = new TreeMap<>();
        if (inline != null) {
            Definition all = Definition.parse(origin, inline);
            if (!(all.root() instanceof JsonObject map) || map.get(JsonString.of("processors")) instanceof JsonArray) {
                throw new ConfigException("It must map names to " + noun + "s, as in '" + example + "'.").at(origin);
            }
            for (int i = 0; i < map.size(); i++) {
                Definition part = all.part(map.value(i));
                byName.put(map.key(i).text(), keepingError(() -> ofPart.apply(part)));
            }
        }
        for (Path file : files()) {
            String name = String.valueOf(file.getFileName()).replaceFirst("\\.[^.]*$", "");
            byName.merge(name, keepingError(() -> ofFile.apply(file)), (one, other) -> () -> {
                throw new ConfigException(
                                "Two files give a " + noun + " the name " + Excerpts.quoted(name) + ". Rename one.")
                        .at(origin);
            });
        }
        return byName;
    }

    private static <T> Supplier<T> keepingError(Supplier<T> reader) {
        try {
            T read = reader.get();
            return () -> read;
        } catch (ConfigException e) {
            return () -> {
                throw e;
            };
        }
    }
}
