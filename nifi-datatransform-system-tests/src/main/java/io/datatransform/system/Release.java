package io.datatransform.system;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;

/** An earlier release of the bundle. Its NAR is built from the project's git history, so no binary is kept there. */
public record Release(String version, String commit) {
    public static final Release V0_1_0 = new Release("0.1.0", "10de899cdd4d11f8ec3233b926b3eb756d55e840");

    /** Not in a shallow clone or a source archive, unless the NAR has been built before. */
    public boolean isAvailable() throws IOException, InterruptedException {
        return Files.exists(cachedNar())
                || (Files.exists(Project.root().resolve(".git"))
                        && start(Project.root(), List.of("git", "cat-file", "-e", commit))
                                        .waitFor()
                                == 0);
    }

    public String whyUnavailable() {
        return "Release " + version + " is built from commit " + commit
                + ", which this copy of the project lacks. Use a full git clone; git fetch --unshallow makes one of a shallow clone.";
    }

    /** Builds it the first time. */
    public Path nar() throws IOException, InterruptedException {
        if (!isAvailable()) {
            throw new HarnessException(whyUnavailable());
        }
        if (!Files.exists(cachedNar())) {
            build();
        }
        return cachedNar();
    }

    private Path cachedNar() {
        return Project.systemTests()
                .resolve(Path.of("target", "releases", commit, Project.NAR_ARTIFACT + "-" + version + ".nar"));
    }

    private void build() throws IOException, InterruptedException {
        System.out.println("Building release " + version + " from the git history");
        Path source = cachedNar().resolveSibling("source");
        Folders.delete(source);
        Files.createDirectories(source);
        run(
                source,
                List.of(
                        "git",
                        "clone",
                        "--shared",
                        "--no-checkout",
                        Project.root().toString(),
                        "."));
        run(source, List.of("git", "checkout", "--detach", commit));
        // NullAway has no switch. It is set up for the compiler's default execution, so under another name it is left
        // out.
        Path pom = source.resolve("pom.xml");
        Files.writeString(pom, Files.readString(pom).replace("<id>default-compile</id>", "<id>unused</id>"));
        List<String> maven = new ArrayList<>(Project.mavenCommand());
        maven.addAll(
                List.of("--batch-mode", "--quiet", "-Dmaven.test.skip", "-pl", Project.NAR_ARTIFACT, "-am", "package"));
        run(source, maven);
        Path built = source.resolve(Path.of(Project.NAR_ARTIFACT, "target"))
                .resolve(cachedNar().getFileName());
        Files.move(built, cachedNar(), StandardCopyOption.ATOMIC_MOVE);
        Folders.delete(source);
    }

    private void run(Path folder, List<String> command) throws IOException, InterruptedException {
        Process process = start(folder, command);
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        if (process.waitFor() != 0) {
            throw new HarnessException("Could not build release " + version + ":\n" + output);
        }
    }

    private static Process start(Path folder, List<String> command) throws IOException {
        ProcessBuilder builder =
                new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true);
        // The build is over before the optimizing compiler would pay.
        builder.environment().merge("MAVEN_OPTS", " -XX:TieredStopAtLevel=1", String::concat);
        return builder.start();
    }
}
