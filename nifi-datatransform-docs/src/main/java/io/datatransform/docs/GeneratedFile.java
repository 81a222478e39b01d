package io.datatransform.docs;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A committed file that code writes. */
public final class GeneratedFile {
    private GeneratedFile() {}

    public static void assertCurrent(Path file, String content) throws IOException {
        if (Boolean.getBoolean("docs.update")) {
            Files.createDirectories(file.getParent());
            Files.writeString(file, content);
        }
        if (!Files.exists(file) || !Files.readString(file).equals(content)) {
            throw new AssertionError(file + " is out of date; 'mvn verify -Ddocs.update' writes it anew");
        }
    }
}
