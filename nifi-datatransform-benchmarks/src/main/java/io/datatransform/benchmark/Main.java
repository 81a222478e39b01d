package io.datatransform.benchmark;

import io.datatransform.system.Project;
import io.datatransform.system.Release;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import jdk.jfr.Configuration;
import jdk.jfr.Recording;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** What ./benchmark runs. It starts a fresh JVM for each job, and gathers the results. */
@Command(name = "./benchmark", sortOptions = false, usageHelpWidth = 120)
public final class Main implements Callable<Integer> {
    private static final double QUICK_SECONDS = 12;
    private static final double SECONDS_A_SIDE = 16;
    private static final String RELEASE = Release.V0_1_0.version();

    private final String[] arguments;

    @Parameters(
            paramLabel = "job",
            description =
                    "keys, base64, explode, rows, logs, access-log, scripts, csv, parquet, parquet-flat,"
                            + " parquet-nested, iceberg, postgresql, mariadb, scaling (or one part, as scaling-keys), streaming,"
                            + " memory and flowfiles. Unset: all but the last three; with --release, --tasks or --jfr, no scaling either.")
    private List<String> jobs = new ArrayList<>();

    @Option(names = "--quick", description = "About 15 seconds a job; small sizes for streaming, memory and flowfiles.")
    private boolean quick;

    @Option(names = "--seconds", description = "Seconds a side, half of them warm-up. Unset: 16.")
    private double seconds;

    @Option(
            names = "--sides",
            split = ",",
            paramLabel = "<side>",
            description = "Only these, such as ours or ours,jolt. Those of memory are json, document, csv and iceberg.")
    private List<String> sides = new ArrayList<>();

    @Option(
            names = "--release",
            description = "Beside the processors of release 0.1.0, and no peers unless --sides names them.")
    private boolean release;

    @Option(
            names = "--release-nar",
            paramLabel = "<file>",
            description = "That release's NAR. Unset: built from the git history.")
    private @Nullable Path releaseNar;

    @Option(names = "--tasks", description = "Two tasks beside one, and no peers unless --sides names them.")
    private boolean tasks;

    @Option(
            names = "--jfr",
            description = "Runs only ours, and records it after the warm-up, as <job>.jfr among the results.")
    private boolean jfr;

    @Option(names = "--quoted", description = "Every CSV cell in quotes.")
    private boolean quoted;

    @Option(names = "--columns", description = "Of the csv and parquet jobs; at least 8. Unset: 8.")
    private int columns = Sales.COLUMNS;

    @Option(names = "--hangul", description = "Text and some keys in Hangul, not ASCII.")
    private boolean hangul;

    @Option(names = "--pretty", description = "Indented JSON, not compact.")
    private boolean pretty;

    @Option(names = "--new-keys", description = "Four keys of each record or row occur nowhere else.")
    private boolean newKeys;

    @Option(names = "--megabytes", description = "The size of an input. Unset: 4.")
    private double megabytes = 4;

    @Option(
            names = "--jvm",
            paramLabel = "<option>",
            description = "For each job's JVM or NiFi, with {job} for its name. May be repeated.")
    private List<String> jvmOptions = new ArrayList<>();

    @Option(names = "--results", paramLabel = "<folder>", description = "Unset: the benchmark module's target folder.")
    private Path results = Project.root().resolve("nifi-datatransform-benchmarks/target");

    @Option(names = "--no-build", description = "Skips Maven, and runs the classes as last compiled.")
    private boolean noBuild;

    @Option(names = "--help", usageHelp = true, description = "Shows this.")
    private boolean help;

    @Option(names = "--forked-job", hidden = true)
    private String forkedJob = "";

    @Option(names = "--forked-by", hidden = true)
    private long forkedBy = ProcessHandle.current().pid();

    private Main(String[] arguments) {
        this.arguments = arguments;
    }

    public static void main(String[] arguments) {
        System.exit(new CommandLine(new Main(arguments)).execute(arguments));
    }

    @Override
    public Integer call() throws Exception {
        if (forkedJob.equals(Streaming.NAME)) {
            Streaming.run(quick ? 200_000 : 5_000_000);
        } else if (!forkedJob.isEmpty()) {
            Json.MAPPER.writeValue(jobResults().toFile(), measure(forkedJob));
        } else {
            return forkAll();
        }
        return 0;
    }

    private List<Result> measure(String name) throws Exception {
        InputSpec spec = spec();
        Contest contest = new Contest(name, this::isWanted);
        try (Job job = Jobs.open(name.replace(Scaling.NAME + "-", ""), spec)) {
            if (Jobs.SCALING.contains(name)) {
                Scaling.addSides(contest, job, spec);
            } else {
                addSides(contest, job, spec);
            }
            double half = secondsForJob(contest.size()) / 2;
            contest.warmUp(half);
            return jfr ? record(contest, half, results.resolve(name + ".jfr")) : contest.run(half);
        }
    }

    private void addSides(Contest contest, Job job, InputSpec spec) throws Exception {
        contest.add(Contest.OURS, () -> job.ours(Bundle.TODAY, spec));
        if (release && job.isInRelease()) {
            contest.addPeer(RELEASE, () -> job.ours(Bundle.of(nar()), spec));
        }
        if (tasks && !(job instanceof TableJob)) {
            contest.addVariant(
                    "2-tasks", Contest.OURS, () -> job.ours(Bundle.TODAY, spec).onTwoThreads());
        }
        if (!isOursOnly() || !sides.isEmpty()) {
            job.addPeers(contest, spec);
        }
    }

    private static List<Result> record(Contest contest, double seconds, Path file) throws Exception {
        try (Recording recording = new Recording(Configuration.getConfiguration("profile"))) {
            recording.start();
            List<Result> measured = contest.run(seconds);
            recording.dump(file);
            return measured;
        }
    }

    private int forkAll() throws Exception {
        if (columns < Sales.COLUMNS || (jfr && (release || tasks || sides.size() > 1))) {
            System.err.println("--columns is at least 8, and --jfr records one side: leave out --release and --tasks.");
            return 2;
        }
        Files.createDirectories(results);
        return forkJobs();
    }

    private int forkJobs() throws Exception {
        List<String> timed = new ArrayList<>(jobs.isEmpty() ? defaultJobs() : List.of());
        jobs.forEach(job -> timed.addAll(job.equals(Scaling.NAME) ? Jobs.SCALING : List.of(job)));
        boolean streaming = timed.removeIf(Streaming.NAME::equals);
        boolean memory = timed.removeIf(SmallHeap.NAME::equals);
        boolean flowFiles = timed.removeIf(SmallFlowFiles.NAME::equals);
        if (!Jobs.TIMED.containsAll(timed)) {
            System.err.println(
                    "The jobs are " + String.join(", ", Jobs.TIMED) + ", scaling, streaming, memory and flowfiles.");
            return 2;
        }
        if (streaming && !fork(Streaming.NAME, List.of(Streaming.HEAP))) {
            return 1;
        }
        if (memory) {
            SmallHeap.run(quick ? 100_000 : 10_000_000, jvmOptions(SmallHeap.NAME), this::isWanted);
        }
        if (flowFiles) {
            SmallFlowFiles.run(quick ? 2_000 : 50_000, jvmOptions(SmallFlowFiles.NAME));
        }
        return timed.isEmpty() ? 0 : time(timed);
    }

    private int time(List<String> timed) throws IOException, InterruptedException {
        if (release) {
            // Built here, so that no measured JVM waits for Maven.
            nar();
        }
        String head = "%s; Java %s, %d cores%n%n%s"
                .formatted(
                        spec().describe(),
                        System.getProperty("java.version"),
                        Runtime.getRuntime().availableProcessors(),
                        Report.header());
        System.out.print(head);
        List<Result> all = new ArrayList<>();
        int status = 0;
        for (String job : timed) {
            if (fork(job, timedJvm())) {
                List<Result> measured =
                        List.of(Json.MAPPER.readValue(jobResults().toFile(), Result[].class));
                Files.delete(jobResults());
                System.out.print(Report.rows(measured));
                all.addAll(measured);
            } else {
                status = 1;
            }
        }
        for (String side : sides) {
            if (all.stream().noneMatch(result -> result.side().equalsIgnoreCase(side))) {
                System.err.println("No side named " + side + " ran. docs/performance.md lists each job's sides.");
                status = 1;
            }
        }
        String verdict = release ? Report.slowerThan(RELEASE, all) : "";
        System.out.print(verdict);
        Files.writeString(results.resolve("results.md"), head + Report.rows(all) + verdict);
        Files.writeString(results.resolve("results.svg"), Report.chart(all));
        System.out.println("\nThe results are in " + results);
        return status;
    }

    private boolean fork(String job, List<String> heap) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(heap);
        command.add("-D" + Inputs.PROPERTY + "=" + Inputs.FOLDER);
        command.addAll(jvmOptions(job));
        command.addAll(List.of("-classpath", System.getProperty("java.class.path"), Main.class.getName()));
        command.addAll(List.of("--forked-job=" + job, "--forked-by=" + forkedBy));
        command.addAll(List.of(arguments));
        Process process = new ProcessBuilder(command).inheritIO().start();
        Runtime.getRuntime().addShutdownHook(new Thread(process::destroy));
        return process.waitFor() == 0;
    }

    private List<String> jvmOptions(String job) {
        return jvmOptions.stream().map(option -> option.replace("{job}", job)).toList();
    }

    private InputSpec spec() {
        return new InputSpec(hangul, pretty, newKeys, quoted, columns, (int) (megabytes * 1e6), 0);
    }

    /** A large input and its outputs are on the heap, where NiFi would have them on disk. */
    private List<String> timedJvm() {
        long heap = Math.max(2048, (long) (20 * megabytes));
        List<String> options =
                new ArrayList<>(List.of("-Xms" + heap + "m", "-Xmx" + heap + "m", "-XX:+AlwaysPreTouch"));
        if (jfr) {
            options.addAll(List.of("-XX:+UnlockDiagnosticVMOptions", "-XX:+DebugNonSafepoints"));
        }
        return options;
    }

    private Path nar() throws IOException, InterruptedException {
        return releaseNar == null ? Release.V0_1_0.nar() : releaseNar;
    }

    private Path jobResults() {
        return results.resolve("job-" + forkedBy + ".json");
    }

    private List<String> defaultJobs() {
        return Jobs.TIMED.stream()
                .filter(job -> !isOursOnly() || !Jobs.SCALING.contains(job))
                .toList();
    }

    private boolean isOursOnly() {
        return release || tasks || jfr;
    }

    private double secondsForJob(int sideCount) {
        return seconds > 0 ? seconds * sideCount : quick ? QUICK_SECONDS : SECONDS_A_SIDE * sideCount;
    }

    private boolean isWanted(String side) {
        return sides.isEmpty() || sides.stream().anyMatch(side::equalsIgnoreCase);
    }
}
