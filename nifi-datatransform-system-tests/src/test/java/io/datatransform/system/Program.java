package io.datatransform.system;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;

/** An engine or a stand-in in a process of its own. It ends when it is closed, or else when this JVM does. */
final class Program implements AutoCloseable {
    static final Path LAKE_READERS = Path.of("/opt/lake-readers");

    private final Process process;
    private final Path log;

    private Program(String name, List<String> command, boolean answers) throws IOException {
        Path logs = Files.createDirectories(Project.systemTests().resolve("target/logs"));
        log = Files.createTempFile(logs, name + "-", ".log");
        ProcessBuilder.Redirect toLog = ProcessBuilder.Redirect.appendTo(log.toFile());
        Path folder = Files.createTempDirectory(
                Files.createDirectories(Project.systemTests().resolve("target/work")), name + "-");
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectError(toLog)
                .redirectOutput(answers ? ProcessBuilder.Redirect.PIPE : toLog);
        builder.environment().keySet().removeIf(variable -> variable.startsWith("AWS_"));
        builder.environment().putAll(Moto.ENVIRONMENT);
        builder.environment()
                .putAll(Map.of(
                        "PYTHONDONTWRITEBYTECODE",
                        "1",
                        "SPARK_LOCAL_IP",
                        NiFiHome.LOOPBACK,
                        "JAVA_HOME",
                        System.getProperty("java.home"),
                        "TZ",
                        "UTC"));
        process = builder.start();
        Runtime.getRuntime().addShutdownHook(new Thread(this::close));
    }

    static Program server(String name, List<String> command) throws IOException {
        return new Program(name, command, false);
    }

    /** One of {@code engine-checks/iceberg}, with the Python of that conda environment. */
    static Program script(Path environment, String name, String... arguments) throws IOException {
        List<String> command = new ArrayList<>(List.of(
                environment.resolve("bin/python").toString(),
                Project.root().resolve("engine-checks/iceberg/" + name + ".py").toString()));
        command.addAll(List.of(arguments));
        return new Program(name, command, true);
    }

    /** @return the rows of a script's answer */
    List<JsonNode> ask(Map<String, ?> request) {
        try {
            process.outputWriter(UTF_8)
                    .append(Rows.JSON.writeValueAsString(request) + "\n")
                    .flush();
            String line = process.inputReader(UTF_8).readLine();
            if (line == null) {
                throw ended();
            }
            JsonNode answer = Rows.JSON.readTree(line);
            if (answer.has("error")) {
                throw new HarnessException(
                        request + " failed:\n" + answer.get("error").asText());
            }
            return answer.get("rows").valueStream().toList();
        } catch (IOException e) {
            throw new UncheckedIOException("See " + log, e);
        }
    }

    void await(BooleanSupplier ready) {
        Await.until("a server to start (see " + log + ")", Duration.ofMinutes(5), () -> {
            if (!process.isAlive()) {
                throw ended();
            }
            return ready.getAsBoolean();
        });
    }

    void awaitPort(int port) {
        await(() -> {
            try (Socket socket = new Socket(NiFiHome.LOOPBACK, port)) {
                return socket.isConnected();
            } catch (IOException notYet) {
                return false;
            }
        });
    }

    @Override
    public void close() {
        process.descendants().forEach(ProcessHandle::destroyForcibly);
        process.destroyForcibly().onExit().join();
    }

    private HarnessException ended() {
        return new HarnessException("The program has ended. See " + log);
    }
}
