package io.datatransform.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.io.TempDir;

/** Runs commands in this process, on files in a temporary folder. */
abstract class InFolder {
    static final String CONVERT = "- convert: {field: n, type: long}";
    static final Path EXAMPLE =
            Path.of("../examples/access-log").toAbsolutePath().normalize();

    @TempDir
    Path folder;

    byte[] standardInput = {};

    /** The folder's name is taken out of both texts. */
    record Result(int exitCode, String out, String err) {}

    Result command(String... arguments) {
        return command(new ByteArrayOutputStream(), arguments);
    }

    Result command(OutputStream out, String... arguments) {
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        int exitCode = Main.run(StandardStreams.of(new ByteArrayInputStream(standardInput), out, err, ""), arguments);
        return new Result(
                exitCode,
                out instanceof ByteArrayOutputStream bytes ? shown(bytes.toString(UTF_8)) : "",
                shown(err.toString(UTF_8)));
    }

    String path(String name) {
        return folder.resolve(name).toString();
    }

    String file(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text).toString();
    }

    String read(String name) throws IOException {
        return shown(Files.readString(folder.resolve(name)));
    }

    List<String> files() throws IOException {
        try (Stream<Path> all = Files.walk(folder)) {
            return all.skip(1)
                    .map(file -> folder.relativize(file).toString())
                    .sorted()
                    .toList();
        }
    }

    static byte[] gzip(String text) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream gzip = new GZIPOutputStream(bytes)) {
            gzip.write(text.getBytes(UTF_8));
        }
        return bytes.toByteArray();
    }

    private String shown(String text) {
        return text.replace(folder + File.separator, "");
    }
}
