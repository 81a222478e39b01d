package io.datatransform.cli;

import io.datatransform.core.config.OutputConfig;
import io.datatransform.core.config.PipelineConfig;
import io.datatransform.core.format.json.JsonSink;
import io.datatransform.core.format.json.OutputFormat;
import io.datatransform.core.io.AttributeNames;
import io.datatransform.core.io.ErrorHandling;
import io.datatransform.core.io.Flow;
import io.datatransform.core.io.Sink;
import io.datatransform.core.io.Stage;
import io.datatransform.core.pipeline.Pipeline;
import io.datatransform.core.pipeline.Tracer;
import io.datatransform.core.record.ConfigException;
import io.datatransform.core.record.DataException;
import io.datatransform.core.record.FatalDataException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;

/** Takes files through a pipeline, or only into another format. */
@Command(
        name = "run",
        header = "Transforms or converts files.",
        description = {InputFiles.ENDINGS, ""},
        footer = {
            "",
            "Examples:",
            "  datatransform run orders.csv",
            "  datatransform run logs/*.log.gz -p clean.yaml -o clean.jsonl --rejects bad.jsonl",
            "  datatransform run events.jsonl --output-format parquet --partition-fields day -o events",
            "  cat events.jsonl | datatransform run -p '- remove: {field: password}'"
        })
final class RunCommand implements Subcommand {
    private final StandardStreams streams;
    private final Flags flags = new Flags();
    private final PipelineFiles sources = new PipelineFiles(flags);

    @CommandLine.Parameters(
            paramLabel = "FILE",
            description = "What to read, in this order. Default, or -: standard input.")
    private List<String> files = new ArrayList<>();

    @Option(
            names = {"-p", "--pipeline"},
            paramLabel = "FILE",
            order = 0,
            description =
                    "The pipeline in YAML or JSON: a file, or the text itself. Default: records stay as they are.")
    private @Nullable String pipeline;

    @Mixin
    private OutputFlags output = new OutputFlags();

    @Mixin
    private SetupFlags setup = new SetupFlags();

    @Option(
            names = {"-q", "--quiet"},
            order = 30,
            description =
                    "Show no progress and no summary. Warnings, and what was left out or not saved, are still shown.")
    private boolean quiet;

    RunCommand(StandardStreams streams) {
        this.streams = streams;
    }

    @Override
    public void addFlags(CommandSpec command) {
        flags.addTo(command, "What pipelines can use:", PipelineConfig.ALL);
        flags.addTo(command, "Reading:", Flags.INPUT);
        flags.addTo(command, "Parquet:", Flags.TABLE);
        command.addOption(flags.flagOf(OutputConfig.ERROR_HANDLING).hidden(true).build());
    }

    @Override
    public Integer call() throws IOException {
        Stage.Factory stage = stage();
        StandardOutput standardOutput = new StandardOutput(streams.out());
        try (InputFiles inputs = new InputFiles(files, flags, streams);
                PendingFiles pending = new PendingFiles(allThatIsRead(inputs))) {
            try {
                run(stage, inputs, pending, standardOutput).forEach(streams.err()::println);
            } catch (DataException e) {
                standardOutput.close();
                throw new Errors.Failure((inputs.current() == null ? "" : inputs.current() + ": ")
                        + e.worded(FlagWording.FLAGS).getMessage() + " "
                        + consequence(e, standardOutput.hasWritten() || output.isStream()));
            }
        } catch (NamedStream.ClosedPipe e) {
            if (output.hasFiles()) {
                throw new Errors.Failure(
                        "Standard output was closed before the end, so the other files were not written.");
            }
        }
        return Main.DONE;
    }

    private Stage.Factory stage() {
        Pipeline.Setup built = setup.setup(flags, output.routes());
        if (pipeline == null
                && (!built.parameters().values().isEmpty() || !output.routes().isEmpty())) {
            throw new ConfigException(
                    "--param and --route-file have no effect without a pipeline. Add --pipeline FILE.");
        }
        Stage.Factory steps =
                pipeline == null ? Stage.Factory.UNCHANGED : new Pipeline(sources.read(pipeline), built, Tracer.NONE);
        return OutputConfig.results(
                steps, flags, !output.isParquet() && output.jsonFormat() != OutputFormat.SAME_AS_INPUT);
    }

    private List<Path> allThatIsRead(InputFiles inputs) {
        return Stream.concat(
                        inputs.paths().stream(),
                        Stream.ofNullable(pipeline).flatMap(name -> sources.paths(name).stream()))
                .toList();
    }

    /** @return what to tell the user */
    private List<String> run(
            Stage.Factory stage, InputFiles inputs, PendingFiles pending, StandardOutput standardOutput)
            throws IOException {
        Sink.Factory mainSinks = output.mainSinks(flags, inputs);
        ErrorHandling handling = output.errorHandling(flags);
        try (Progress progress = new Progress(streams.err(), inputs)) {
            if (!quiet && streams.errIsTerminal() && !(output.isStandardOutput() && streams.outIsTerminal())) {
                inputs.onRead(progress::update);
            }
            RunOutputs outputs =
                    new RunOutputs(output.main(pending, standardOutput), output.others(pending), inputs, line -> {
                        progress.clear();
                        streams.err().println(line);
                    });
            Flow.Report report = new Flow(
                            inputs,
                            stage,
                            outputs.sinks(mainSinks, JsonSink.factory(output.jsonFormat(inputs))),
                            handling,
                            flags.limits(),
                            0)
                    .run(inputs.contents(), outputs, new HashSet<>());
            outputs.finish();
            pending.commit();
            List<String> lines = new ArrayList<>(quiet ? List.of() : outputs.summary(output.isParquet()));
            lines.addAll(outputs.unsaved());
            lines.addAll(leftOut(report.attributes()));
            report.warnings().forEach(warning -> lines.add("Warning: " + FlagWording.FLAGS.apply(warning)));
            return lines;
        }
    }

    /** What a processor would say only in attributes. --quiet hides only what the pipeline itself has asked for. */
    private List<String> leftOut(Map<String, String> attributes) {
        List<String> lines = new ArrayList<>();
        new TreeMap<>(attributes).forEach((name, value) -> {
            String label = switch (name) {
                case AttributeNames.COLUMNS_OMITTED -> "Fields left out because they were only ever null, [] or {}";
                case AttributeNames.SKIPPED_ROWS -> "Rows left out above the header";
                case AttributeNames.DUPLICATE_COUNT -> quiet ? null : "Duplicates";
                case AttributeNames.EMPTY_COUNT -> quiet ? null : "Records with an empty array";
                default -> null;
            };
            if (label != null && !value.equals("0")) {
                lines.add(label + ": " + value + ".");
            }
        });
        return lines;
    }

    private String consequence(DataException error, boolean hasPrinted) {
        boolean couldGoOn = !(error instanceof FatalDataException)
                && error.record() > 0
                && output.errorHandling(flags) == ErrorHandling.FAIL_FLOWFILE;
        return (hasPrinted ? "The output is incomplete." : "Nothing was written.")
                + (couldGoOn ? " To go on after bad records, add --rejects FILE." : "");
    }
}
