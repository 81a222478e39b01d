package io.datatransform.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.datatransform.core.config.InputConfig;
import io.datatransform.core.config.PipelineConfig;
import io.datatransform.core.pipeline.tests.PipelineTests;
import io.datatransform.core.pipeline.tests.TestResult;
import io.datatransform.core.record.ConfigException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;

/** Runs the tests that stand in pipelines' files. */
@Command(
        name = "test",
        header = "Runs the tests in pipelines' files.",
        description = {
            "Each test names its own parameters and input format. The command fails if it finds no test at all.",
            ""
        },
        footer = {
            "",
            "A pipeline with a test:",
            "  processors:",
            "    - convert: {field: n, type: long}",
            "  tests:",
            "    - " + TestCommand.EXAMPLE,
            "",
            "Examples:",
            "  datatransform test clean.yaml",
            "  datatransform test pipelines/*.yaml --junit-xml reports/pipelines.xml"
        })
final class TestCommand implements Subcommand {
    static final String EXAMPLE = "{name: seven, input: {n: \"7\"}, output: {n: 7}}";

    private final StandardStreams streams;
    private final Flags flags = new Flags();
    private final PipelineFiles sources = new PipelineFiles(flags);
    private final JUnitReport report = new JUnitReport();
    private int passed;
    private int failed;
    private int broken;

    @CommandLine.Parameters(paramLabel = "FILE", arity = "1..*", description = "The pipelines.")
    private List<String> files = new ArrayList<>();

    @Option(
            names = "--junit-xml",
            paramLabel = "FILE",
            order = 0,
            description = "Also write the results to this file, in the form that CI servers show.")
    private @Nullable Path junitXml;

    TestCommand(StandardStreams streams) {
        this.streams = streams;
    }

    @Override
    public void addFlags(CommandSpec command) {
        flags.addTo(command, "What pipelines can use:", PipelineConfig.ALL);
        flags.addTo(command, "Reading:", List.of(InputConfig.MAX_RECORD_SIZE));
    }

    @Override
    public Integer call() throws IOException {
        try (PendingFiles pending =
                new PendingFiles(files.stream().map(Path::of).toList())) {
            try (OutputStream xml = junitXml == null ? OutputStream.nullOutputStream() : pending.file(junitXml)) {
                files.forEach(this::test);
                summarize();
                xml.write(report.xml().getBytes(UTF_8));
            }
            pending.commit();
        }
        return broken > 0 ? Main.WRONG_COMMAND : failed > 0 || passed == 0 ? Main.FAILED : Main.DONE;
    }

    private void test(String file) {
        try {
            List<TestResult> results = PipelineTests.run(sources.read(file), flags.limits());
            streams.text().println(results.isEmpty() ? file + ": no tests" : file);
            results.forEach(this::show);
            report.add(file, results);
        } catch (ConfigException e) {
            broken++;
            new Errors(streams.err()).report(e.at(file));
            report.addError(
                    file,
                    "The pipeline has no mistakes",
                    e.at(file).mistakes().stream().map(FlagWording::mistake).toList());
        }
    }

    private void show(TestResult result) {
        if (result.passed()) {
            passed++;
            streams.text().println("  ok      " + result.name());
        } else {
            failed++;
            streams.text().println("  FAILED  " + result.name() + " (" + FlagWording.place(result.place()) + ")");
            result.differences().forEach(difference -> streams.text().println("            " + difference));
        }
    }

    private void summarize() {
        if (passed + failed + broken == 0) {
            String problem = "No test was found. Add one to the pipeline's file, as in 'tests: [" + EXAMPLE + "]'.";
            streams.err().println(problem);
            report.addError(String.join(" ", files), "There are tests", List.of(problem));
        } else {
            streams.text()
                    .println(passed + " passed, " + failed + " failed"
                            + (broken == 0 ? "." : ", " + FlagWording.count(broken, "file") + " not tested."));
        }
    }
}
