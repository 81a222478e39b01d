package io.datatransform.system;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Properties;

/** Where things are in the checkout that this harness was built from. */
public final class Project {
    public static final String GROUP = "io.datatransform";
    public static final String NAR_ARTIFACT = "nifi-datatransform-nar";
    public static final String ICEBERG_NAR_ARTIFACT = "nifi-datatransform-iceberg-nar";

    private static final Properties BUILD = loadBuildProperties();

    private Project() {}

    public static Path root() {
        return Path.of(BUILD.getProperty("root"));
    }

    public static String version() {
        return BUILD.getProperty("version");
    }

    static Path systemTests() {
        return root().resolve("nifi-datatransform-system-tests");
    }

    static Path nar() {
        return built(NAR_ARTIFACT, "nar");
    }

    static Path icebergNar() {
        return built(ICEBERG_NAR_ARTIFACT, "nar");
    }

    /** From the same build as this harness: the demo's has a folder of its own. */
    static Path built(String artifact, String extension) {
        Path folder = systemTests().relativize(Path.of(BUILD.getProperty("build")));
        Path file = root().resolve(artifact).resolve(folder).resolve(artifact + "-" + version() + "." + extension);
        if (!Files.isRegularFile(file)) {
            throw new HarnessException(file + " is missing. Build it with: mvn package");
        }
        return file;
    }

    /** The Maven that built this harness, with the local repository that it used. */
    static List<String> mavenCommand() {
        return List.of(
                Path.of(BUILD.getProperty("maven.home"), "bin", "mvn").toString(),
                "-Dmaven.repo.local=" + BUILD.getProperty("maven.repository"));
    }

    static InputStream resource(String name) {
        return Objects.requireNonNull(Project.class.getResourceAsStream(name), name);
    }

    private static Properties loadBuildProperties() {
        try (var reader = new InputStreamReader(resource("build.properties"), StandardCharsets.UTF_8)) {
            Properties properties = new Properties();
            properties.load(reader);
            return properties;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
