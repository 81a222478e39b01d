package io.datatransform.system;

import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;

/** What {@code ./demo} runs once the NARs are built. */
public final class Demo {
    // The examples hold Hangul, which System.out turns into question marks where no locale is set.
    private static final PrintStream OUT = new PrintStream(System.out, true, StandardCharsets.UTF_8);

    /** Without its optimising compiler NiFi starts sooner, and the examples are too small to miss it. */
    private static final NiFi.Options QUICK_START =
            new NiFi.Options(1024, List.of("-XX:TieredStopAtLevel=1"), Map.of());

    private static volatile boolean interrupted;

    private Demo() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        boolean check = List.of(args).contains("--check");
        Thread onInterrupt = new Thread(() -> {
            interrupted = true;
            OUT.println("\nStopping NiFi");
        });
        Runtime.getRuntime().addShutdownHook(onInterrupt);
        boolean asExpected = false;
        try {
            asExpected = run(check);
        } catch (HarnessException e) {
            // Ctrl-C reaches NiFi too, and its going away is then no error.
            if (!interrupted) {
                System.err.println(e.getMessage());
            }
        }
        if (!interrupted) {
            Runtime.getRuntime().removeShutdownHook(onInterrupt);
            System.exit(asExpected ? 0 : 1);
        }
    }

    private static boolean run(boolean check) throws IOException, InterruptedException {
        Distribution distribution = Distribution.of(Distribution.chosen().get(0));
        OUT.printf(
                "Starting NiFi %s on Java %d%n",
                distribution.version(), distribution.jdk().version());
        List<Path> nars = new ArrayList<>(List.of(Project.nar(), Project.icebergNar()));
        if (TextViewer.isNeededBy(distribution)) {
            nars.add(TextViewer.pack());
        }
        try (NiFi nifi = NiFi.start(distribution, QUICK_START, nars)) {
            boolean asExpected = runExamples(nifi);
            if (!check) {
                OUT.printf("The canvas is at %s%nPress Ctrl-C to stop NiFi.%n", nifi.canvas());
                nifi.awaitExit();
            }
            return asExpected;
        }
    }

    private static boolean runExamples(NiFi nifi) throws IOException, InterruptedException {
        List<Callable<Transcript>> runs = upload(nifi);
        OUT.printf("Open %s in a browser. The %d examples are running.%n", nifi.canvas(), runs.size());
        // All at once, because a run mostly waits for NiFi's schedules.
        ExecutorService threads = Executors.newCachedThreadPool();
        int asExpected = 0;
        try {
            for (Future<Transcript> run : runs.stream().map(threads::submit).toList()) {
                Transcript transcript = run.get();
                OUT.printf("%n%s", transcript.text());
                asExpected += transcript.isAsExpected() ? 1 : 0;
            }
        } catch (ExecutionException e) {
            throw new HarnessException("An example did not finish: " + e.getCause(), e);
        } finally {
            threads.shutdownNow();
        }
        OUT.printf("%n%d of the %d examples that ran gave the expected output.%n", asExpected, runs.size());
        return asExpected == runs.size();
    }

    /** Fills the canvas before anything runs, because NiFi fits its view to what is there when a browser first comes. */
    private static List<Callable<Transcript>> upload(NiFi nifi) throws IOException {
        DemoCanvas canvas = new DemoCanvas(nifi.rest());
        List<Callable<Transcript>> runs = new ArrayList<>();
        for (Example example : Example.all()) {
            List<String> missing = example.servicesMissingFrom(nifi);
            if (!missing.isEmpty()) {
                OUT.printf("Skipping %s: this %s lacks %s.%n", example, nifi, String.join(", ", missing));
                continue;
            }
            WorkFolder work = WorkFolder.create(example.name());
            ProcessGroup group = example.upload(nifi, work);
            canvas.place(group, example.summary());
            runs.add(() -> {
                Transcript transcript = Transcript.of(example, example.run(group, work));
                new TextQueue(group).show("input and result", transcript.text());
                return transcript;
            });
        }
        canvas.addGuide();
        return runs;
    }
}
