package io.datatransform.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.jar.JarFile;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The packaged jar, alone in a folder outside the checkout, with no locale. */
class JarIT extends InFolder {
    @BeforeEach
    void copyJar() throws IOException {
        Files.copy(Path.of("target/datatransform.jar"), folder.resolve("datatransform.jar"));
    }

    @Test
    void hasAllThatGrokUserAgentsAndParquetNeed() throws Exception {
        Files.copy(EXAMPLE.resolve("pipeline.yaml"), folder.resolve("pipeline.yaml"));
        Files.writeString(
                folder.resolve("access.log"), Files.readString(EXAMPLE.resolve("input/access.log")) + "menü\n");

        Process process = start("run", "access.log", "--pipeline", "pipeline.yaml", "--output", "table.parquet");
        String said = new String(process.getInputStream().readAllBytes(), UTF_8);

        assertThat(process.waitFor()).as(said).isZero();
        assertThat(said)
                .startsWith("To errors: ")
                .contains("{\"message\":\"menü\"", "Wrote 3 records to table.parquet, in 1 Parquet file.");
        assertThat(folder.resolve("table.parquet")).isDirectoryContaining("glob:**.snappy.parquet");
    }

    @Test
    void leavesNoFileWhenItIsStopped() throws Exception {
        Process process = start("run", "--output", "out.jsonl");
        // More than a pipe holds, so this returns only once the run is under way.
        process.getOutputStream().write("{}\n".repeat(500_000).getBytes(UTF_8));
        assertThat(files()).hasSize(2);

        // Process.destroy would also end the input.
        process.toHandle().destroy();
        process.waitFor();

        assertThat(files()).containsExactly("datatransform.jar");
    }

    @Test
    void holdsItsLicenceAndVersion() throws IOException {
        try (JarFile jar = new JarFile(path("datatransform.jar"))) {
            for (String name : List.of("LICENSE", "NOTICE")) {
                assertThat(new String(
                                jar.getInputStream(jar.getEntry("META-INF/" + name))
                                        .readAllBytes(),
                                UTF_8))
                        .startsWith(Files.readString(Path.of("..", name)));
            }
            assertThat(jar.getManifest().getMainAttributes().getValue("Implementation-Version"))
                    .matches("\\d+\\.\\d+\\..+");
        }
    }

    private Process start(String... arguments) throws IOException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-jar",
                "datatransform.jar"));
        command.addAll(List.of(arguments));
        ProcessBuilder builder =
                new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true);
        builder.environment().clear();
        return builder.start();
    }
}
