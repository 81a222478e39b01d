package io.datatransform.cli;

import java.io.OutputStream;
import java.io.PrintStream;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;

/** Reads the command, runs it, and gives its exit code. */
@Command(
        name = "datatransform",
        mixinStandardHelpOptions = true,
        synopsisSubcommandLabel = "COMMAND",
        description = "Runs, checks and tests pipelines on JSON, CSV, text and Avro files, as the NiFi processors do.",
        footer = {
            "",
            "Examples:",
            "  datatransform run access.log --pipeline clean.yaml",
            "  datatransform run orders.csv --output-format parquet --output orders",
            "  datatransform test clean.yaml",
            "  datatransform run --help",
            "",
            "Exit codes:",
            "  0  done",
            "  1  bad data, a failed test, or no room on disk or in memory",
            "  2  a wrong command or pipeline"
        })
public final class Main {
    static final int DONE = 0;
    static final int FAILED = 1;
    static final int WRONG_COMMAND = 2;

    private Main() {}

    public static void main(String[] arguments) {
        // Snappy prints a stack trace there before it throws. All that is meant for the user goes through
        // StandardStreams.
        System.setErr(new PrintStream(OutputStream.nullOutputStream()));
        System.exit(run(StandardStreams.ofProcess(), arguments));
    }

    static int run(StandardStreams streams, String... arguments) {
        Errors errors = new Errors(streams.err());
        if (Stream.of(arguments).anyMatch(argument -> argument.contains("\uFFFD"))) {
            // Java has decoded the arguments by the locale, and has lost what did not fit.
            streams.err()
                    .println(
                            "An argument has characters that this locale cannot read. Type it in UTF-8, and set LC_ALL=C.UTF-8.");
            return WRONG_COMMAND;
        }
        try {
            return commands(streams)
                    .setParameterExceptionHandler((error, given) -> errors.report(error))
                    .setExecutionExceptionHandler((error, command, parsed) -> errors.report(error))
                    .execute(arguments);
        } catch (RuntimeException | Error e) {
            return errors.report(e);
        } finally {
            streams.text().flush();
        }
    }

    private static CommandLine commands(StandardStreams streams) {
        CommandLine all = new CommandLine(new Main());
        List<Subcommand> commands = List.of(
                new RunCommand(streams),
                new CheckCommand(streams),
                new TestCommand(streams),
                new TraceCommand(streams));
        for (Subcommand command : commands) {
            CommandLine line = new CommandLine(command);
            CommandSpec spec = line.getCommandSpec().mixinStandardHelpOptions(true);
            spec.usageMessage().abbreviateSynopsis(true).sortOptions(false);
            command.addFlags(spec);
            all.addSubcommand(line);
        }
        all.addSubcommand(new CommandLine.HelpCommand());
        String version = "datatransform "
                + Objects.requireNonNullElse(Main.class.getPackage().getImplementationVersion(), "(not packaged)");
        all.getCommandSpec().version(version);
        all.getSubcommands()
                .values()
                .forEach(command -> command.getCommandSpec().version(version));
        // A value such as @timestamp is no file of further arguments.
        return all.setExpandAtFiles(false)
                .setUsageHelpWidth(100)
                .setUsageHelpLongOptionsMaxWidth(32)
                .setOut(streams.text())
                .setErr(streams.err());
    }
}
