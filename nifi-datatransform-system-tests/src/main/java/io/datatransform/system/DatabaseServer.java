package io.datatransform.system;

import com.sun.security.auth.module.UnixSystem;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** A database server of its own, in a temporary folder and on loopback. It ends when it is closed, or else when this JVM does. */
public final class DatabaseServer implements AutoCloseable {
    public static final String USER = "tester";

    private static final boolean IS_ROOT = new UnixSystem().getUid() == 0;
    private static final long STOP_LIMIT_SECONDS = 30;

    private final DatabaseEngine engine;
    private final Path binary;
    private final Path folder;
    private final Path log;
    private final int port;
    private final String password;
    private @Nullable Process process;

    private DatabaseServer(DatabaseEngine engine, String password) throws IOException {
        this.password = password;
        this.engine = engine;
        binary = engine.server().orElseThrow(() -> new HarnessException(engine.howToInstall()));
        port = NiFiHome.freePort();
        folder = Files.createTempDirectory(engine.name().toLowerCase(Locale.ROOT) + "-");
        log = Files.createDirectories(Project.systemTests().resolve("target/logs"))
                .resolve(folder.getFileName() + ".log");
    }

    /** Returns when it takes connections. */
    public static DatabaseServer start(DatabaseEngine engine) throws IOException {
        DatabaseServer server = new DatabaseServer(engine, UUID.randomUUID().toString());
        return start(server, engine.create(server.binary, server.folder));
    }

    /** A streaming replica of this PostgreSQL server, with the same user and password. */
    public DatabaseServer startPostgresReplica() throws IOException {
        return start(
                new DatabaseServer(engine, password),
                List.of(
                        binary.resolveSibling("pg_basebackup").toString(),
                        "--pgdata=data",
                        "--write-recovery-conf",
                        "--checkpoint=fast",
                        "--no-sync",
                        "--host=" + NiFiHome.LOOPBACK,
                        "--port=" + port,
                        "--username=" + USER));
    }

    private static DatabaseServer start(DatabaseServer server, List<String> creation) throws IOException {
        Runtime.getRuntime().addShutdownHook(new Thread(server::close));
        try {
            server.create(creation);
            server.startAgain();
            return server;
        } catch (IOException | RuntimeException e) {
            server.close();
            throw e;
        }
    }

    public Connection connect(JdbcDriver driver) throws SQLException {
        return DriverManager.getConnection(driver.url(this), USER, password);
    }

    public String password() {
        return password;
    }

    /** Cuts off the open sessions, and keeps the data. */
    public synchronized void stop() {
        if (process == null || !process.isAlive()) {
            return;
        }
        try {
            new ProcessBuilder("sh", "-c", "kill -" + engine.stopSignal() + " " + process.pid()).start();
            process.onExit()
                    .completeOnTimeout(process, STOP_LIMIT_SECONDS, TimeUnit.SECONDS)
                    .join();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            process.descendants().forEach(ProcessHandle::destroyForcibly);
            process.destroyForcibly().onExit().join();
        }
    }

    /** After {@link #stop}; the port stays the same. */
    public synchronized void startAgain() throws IOException {
        stop();
        Process started = launch(engine.serve(binary, folder, port));
        Await.until(engine + " to start (see " + log + ")", () -> {
            if (!started.isAlive()) {
                throw ended(started);
            }
            return answers();
        });
    }

    @Override
    public synchronized void close() {
        stop();
        try {
            Folders.delete(folder);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    int port() {
        return port;
    }

    private synchronized void create(List<String> command) throws IOException {
        Path file = Files.writeString(folder.resolve(DatabaseEngine.FIRST_START_FILE), engine.firstStartFile(password));
        if (IS_ROOT) {
            var nobody = folder.getFileSystem().getUserPrincipalLookupService().lookupPrincipalByName("nobody");
            Files.setOwner(file, nobody);
            Files.setOwner(folder, nobody);
        }
        Process creation = launch(command).onExit().join();
        if (creation.exitValue() != 0) {
            throw ended(creation);
        }
    }

    private Process launch(List<String> command) throws IOException {
        // PostgreSQL refuses to run as root. Unlike su, setpriv becomes the server, so a signal reaches that.
        List<String> line = new ArrayList<>(
                IS_ROOT ? List.of("setpriv", "--reuid=nobody", "--regid=nogroup", "--clear-groups") : List.of());
        line.addAll(command);
        ProcessBuilder builder = new ProcessBuilder(line);
        // For pg_basebackup. On its command line, other users could read it.
        builder.environment().put("PGPASSWORD", password);
        process = builder.directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.appendTo(log.toFile()))
                .start();
        return process;
    }

    private boolean answers() {
        try (Connection connection = connect(JdbcDriver.ownOf(engine))) {
            return connection.isValid(0);
        } catch (SQLException notYet) {
            return false;
        }
    }

    private HarnessException ended(Process failed) {
        return new HarnessException(engine + " ended with status " + failed.exitValue() + ". See " + log);
    }
}
