package io.datatransform.system;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.zip.GZIPInputStream;
import javax.net.ssl.SSLContext;
import org.jspecify.annotations.Nullable;

/** A running NiFi with the bundle installed. It ends when it is closed, or else when this JVM does. */
public final class NiFi implements AutoCloseable {
    private static final Duration START_LIMIT = Duration.ofMinutes(5);
    private static final long STOP_LIMIT_SECONDS = 30;

    private final Distribution distribution;
    private final NiFiHome home;
    private final Path log;
    private final Options options;
    private final RestClient rest;
    private final String probe;
    private volatile Process process;

    /** @param properties are added to nifi.properties */
    public record Options(int heapMegabytes, List<String> jvm, Map<String, String> properties) {}

    private NiFi(Distribution distribution, Options options, List<Path> nars, @Nullable SSLContext tls)
            throws IOException {
        Jdk jdk = distribution.jdk();
        this.distribution = distribution;
        this.options = options;
        home = NiFiHome.create(distribution, nars, options.properties(), tls != null);
        // Outside the home, which is deleted, because a failed test is read about afterwards.
        log = Files.createDirectories(Project.systemTests().resolve("target/logs"))
                .resolve(home.folder().getFileName() + ".log");
        String address = NiFiHome.LOOPBACK + ":" + home.webPort();
        rest = tls == null
                ? new RestClient(URI.create("http://" + address))
                : new RestClient(
                        URI.create("https://" + address),
                        HttpClient.newBuilder().sslContext(tls));
        // The first administrator of a new flow may see the canvas, but none of its groups.
        probe = tls == null ? "/nifi-api/process-groups/root" : "/nifi-api/flow/process-groups/root";
        process = launch(jdk, options, home, log);
    }

    public static NiFi start(Distribution distribution) throws IOException {
        return start(distribution, new Options(1024, List.of(), Map.of()));
    }

    public static NiFi start(Distribution distribution, Options options) throws IOException {
        return start(distribution, options, List.of(Project.nar(), Project.icebergNar()));
    }

    /**
     * Returns when the REST API answers.
     *
     * @param nars what to install, such as the NAR of a {@link Release}
     */
    public static NiFi start(Distribution distribution, Options options, List<Path> nars) throws IOException {
        return start(distribution, options, nars, null);
    }

    /** @param tls the harness's certificates, for a NiFi whose options secure it; null for plain HTTP */
    static NiFi start(Distribution distribution, Options options, List<Path> nars, @Nullable SSLContext tls)
            throws IOException {
        NiFi nifi = new NiFi(distribution, options, nars, tls);
        Runtime.getRuntime().addShutdownHook(new Thread(nifi::close));
        try {
            nifi.awaitStart();
            return nifi;
        } catch (RuntimeException e) {
            nifi.close();
            throw e;
        }
    }

    public Distribution distribution() {
        return distribution;
    }

    public RestClient rest() {
        return rest;
    }

    public URI canvas() {
        return rest.resolve("/nifi/");
    }

    /** Of all its threads, since its start. */
    public Duration cpuTime() {
        return process.info().totalCpuDuration().orElseThrow(this::ended);
    }

    long pid() {
        return process.pid();
    }

    /** The flow as a restart would find it. NiFi saves a change a moment after it has answered the request. */
    JsonNode savedFlow() {
        try (InputStream flow =
                new GZIPInputStream(Files.newInputStream(home.folder().resolve("conf/flow.json.gz")))) {
            return new ObjectMapper().readTree(flow);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** With SIGKILL, so nothing is flushed or closed. The folder stays. */
    void kill() {
        process.destroyForcibly().onExit().join();
    }

    /** As its own script does: it asks first, and then kills. The folder stays. */
    void stop() {
        process.destroy();
        process.onExit()
                .completeOnTimeout(process, STOP_LIMIT_SECONDS, TimeUnit.SECONDS)
                .join();
        kill();
    }

    /** While it is stopped. */
    void replaceBundle(Path nar) throws IOException {
        home.install(List.of(nar));
    }

    /** After {@link #kill} or {@link #stop}; the port stays the same. */
    void startAgain() throws IOException {
        synchronized (this) {
            process = launch(distribution.jdk(), options, home, log);
        }
        awaitStart();
    }

    /** Blocks for as long as NiFi runs. */
    void awaitExit() throws InterruptedException {
        process.waitFor();
        throw ended();
    }

    @Override
    public synchronized void close() {
        stop();
        try {
            Folders.delete(home.folder());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public String toString() {
        return "NiFi " + distribution.version();
    }

    private static Process launch(Jdk jdk, Options options, NiFiHome home, Path log) throws IOException {
        List<String> command = new ArrayList<>(List.of(jdk.java().toString(), "-Xmx" + options.heapMegabytes() + "m"));
        command.addAll(options.jvm());
        command.addAll(List.of(
                "-classpath",
                // Apache's 1.x downloads keep JAXB in lib/java11.
                String.join(File.pathSeparator, "conf", "lib/*", "lib/java11/*"),
                "-Djava.awt.headless=true",
                "-Dnifi.properties.file.path=conf/nifi.properties",
                "-Dorg.apache.nifi.management.server.address=" + NiFiHome.LOOPBACK + ":" + home.managementPort(),
                "org.apache.nifi.NiFi"));
        return new ProcessBuilder(command)
                .directory(home.folder().toFile())
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.appendTo(log.toFile()))
                .start();
    }

    private void awaitStart() {
        Await.until(this + " to start (see " + log + ")", START_LIMIT, this::answers);
    }

    private boolean answers() {
        if (!process.isAlive()) {
            throw ended();
        }
        return rest.answers(probe);
    }

    private HarnessException ended() {
        return new HarnessException(this + " ended with status " + process.exitValue() + ". See " + log);
    }
}
