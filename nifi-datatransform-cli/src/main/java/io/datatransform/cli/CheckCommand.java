package io.datatransform.cli;

import io.datatransform.core.config.InputConfig;
import io.datatransform.core.config.PipelineConfig;
import io.datatransform.core.pipeline.Pipeline;
import io.datatransform.core.record.ConfigException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;

/** Names the mistakes in pipelines, and runs nothing. */
@Command(
        name = "check",
        header = "Names every mistake in pipelines.",
        description = {"Each is a line in the form file:line:column: message. No data is read, and no test is run.", ""
        },
        footer = {
            "",
            "Examples:",
            "  datatransform check pipelines/*.yaml",
            "  datatransform check clean.yaml --shared-pipelines shared --param region=eu"
        })
final class CheckCommand implements Subcommand {
    private final StandardStreams streams;
    private final Flags flags = new Flags();
    private final PipelineFiles sources = new PipelineFiles(flags);

    @CommandLine.Parameters(paramLabel = "FILE", arity = "1..*", description = "The pipelines.")
    private List<String> files = new ArrayList<>();

    @Mixin
    private SetupFlags setup = new SetupFlags();

    CheckCommand(StandardStreams streams) {
        this.streams = streams;
    }

    @Override
    public void addFlags(CommandSpec command) {
        flags.addTo(command, "What pipelines can use:", PipelineConfig.ALL);
        flags.addTo(command, "Reading:", List.of(InputConfig.TOP_LEVEL_ARRAY));
    }

    @Override
    public Integer call() {
        Pipeline.Setup built = setup.setup(flags, Set.of());
        int exitCode = Main.DONE;
        for (String file : files) {
            try {
                Pipeline.check(sources.read(file), built);
                streams.text().println(file + ": no mistakes");
            } catch (ConfigException e) {
                exitCode = new Errors(streams.err()).report(e.at(file));
            }
        }
        return exitCode;
    }
}
