package io.datatransform.core.pipeline.text;

import io.datatransform.core.record.ConfigException;
import io.datatransform.core.record.Excerpts;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.concurrent.TimeUnit;

/** Reads the files that hold pipelines and scripts. */
final class TextFiles {
    private TextFiles() {}

    static Definition definition(Path file) {
        return Definition.parseFile(file.toString(), text(file));
    }

    static String text(Path file) {
        try {
            if (!Files.isRegularFile(file)) {
                throw unreadable(file);
            }
            if (Files.size(file) > Definition.MAX_CHARACTERS) {
                throw Definition.tooLong(file.toString());
            }
            return Files.readString(file);
        } catch (CharacterCodingException e) {
            throw new ConfigException("It is not UTF-8 text. Save it as UTF-8.").at(file.toString());
        } catch (IOException e) {
            throw unreadable(file);
        }
    }

    static String stampOf(Path file) {
        try {
            BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
            return file + " " + attributes.lastModifiedTime().to(TimeUnit.NANOSECONDS) + " " + attributes.size() + " "
                    + attributes.fileKey();
        } catch (IOException e) {
            return file + " is missing";
        }
    }

    static Path path(String name, String property) {
        try {
            return Path.of(name.strip()).toAbsolutePath().normalize();
        } catch (InvalidPathException e) {
            throw new ConfigException("It is neither a pipeline in JSON or YAML nor the name of a file.").at(property);
        }
    }

    static ConfigException unreadable(Path place) {
        return new ConfigException("There is no file that can be read at " + Excerpts.shortened(place.toString(), 300)
                + ". Check the name and its permissions, or write the text itself, in JSON or YAML.");
    }
}
