package io.datatransform.cli;

import io.datatransform.core.config.PipelineConfig;
import io.datatransform.core.io.Source;
import io.datatransform.core.pipeline.dryrun.DryRun;
import io.datatransform.core.pipeline.dryrun.Trace;
import io.datatransform.core.record.ConfigException;
import io.datatransform.core.report.Finding;
import io.datatransform.core.report.TraceFindings;
import java.util.List;
import java.util.Set;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;

/** Shows what Verify shows, for the first records of a file. */
@Command(
        name = "trace",
        header = "Shows what each step does to the first records.",
        description = {InputFiles.ENDINGS, ""},
        footer = {
            "",
            "Examples:",
            "  datatransform trace --pipeline clean.yaml access.log",
            "  echo '{\"n\": \"7\"}' | datatransform trace --pipeline clean.yaml"
        })
final class TraceCommand implements Subcommand {
    private final StandardStreams streams;
    private final Flags flags = new Flags();
    private final PipelineFiles sources = new PipelineFiles(flags);
    private boolean sawAll;

    @CommandLine.Parameters(paramLabel = "FILE", arity = "0..1", description = "What to read. Default: standard input.")
    private String file = "-";

    @Option(
            names = {"-p", "--pipeline"},
            paramLabel = "FILE",
            required = true,
            order = 0,
            description = "The pipeline in YAML or JSON: a file, or the text itself.")
    private String pipeline = "";

    @Option(
            names = {"-n", "--records"},
            paramLabel = "N",
            order = 1,
            description = "How many records to show, up to " + DryRun.MAX_RECORDS + ". Default: ${DEFAULT-VALUE}")
    private int records = 10;

    @Mixin
    private SetupFlags setup = new SetupFlags();

    TraceCommand(StandardStreams streams) {
        this.streams = streams;
    }

    @Override
    public void addFlags(CommandSpec command) {
        flags.addTo(command, "What pipelines can use:", PipelineConfig.ALL);
        flags.addTo(command, "Reading:", Flags.INPUT);
    }

    @Override
    public Integer call() {
        if (records < 1 || records > DryRun.MAX_RECORDS) {
            throw new ConfigException("--records must be from 1 to " + DryRun.MAX_RECORDS + ".");
        }
        try (InputFiles input = new InputFiles(List.of(file), flags, streams)) {
            Source.Factory first = (content, run) ->
                    new WatchedSource(input.open(content, run), records, () -> {}, () -> sawAll = true);
            Trace trace = DryRun.of(
                    sources.read(pipeline),
                    setup.setup(flags, Set.of()),
                    first,
                    input.contents().get(0));
            List<Finding> findings = TraceFindings.of(input.description(), trace, FlagWording.FLAGS);
            findings.forEach(this::show);
            if (trace.failure() == null && !sawAll) {
                streams.err().println("The input has more records. --records shows up to " + DryRun.MAX_RECORDS + ".");
            } else if (findings.isEmpty()) {
                streams.err().println("The input has no records.");
            }
            return findings.stream().anyMatch(finding -> finding.outcome() == Finding.Outcome.FAILED)
                    ? Main.FAILED
                    : Main.DONE;
        }
    }

    private void show(Finding finding) {
        streams.text().println(finding.subject() + (finding.outcome() == Finding.Outcome.FAILED ? "  FAILED" : ""));
        finding.items().forEach(item -> streams.text().println("    " + item));
    }
}
