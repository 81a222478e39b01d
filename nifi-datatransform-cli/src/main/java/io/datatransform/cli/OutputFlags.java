package io.datatransform.cli;

import static java.util.Objects.requireNonNull;

import io.datatransform.core.config.OutputConfig;
import io.datatransform.core.config.Property;
import io.datatransform.core.config.PropertyValues;
import io.datatransform.core.config.TableConfig;
import io.datatransform.core.format.json.JsonSink;
import io.datatransform.core.format.json.OutputFormat;
import io.datatransform.core.io.ErrorHandling;
import io.datatransform.core.io.Route;
import io.datatransform.core.io.Sink;
import io.datatransform.core.record.ConfigException;
import io.datatransform.core.table.TableOptions;
import io.datatransform.core.table.TableSink;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;

/** The flags that say where a run's records go, and in which format. */
final class OutputFlags {
    private static final String PARQUET = "Parquet";

    @Option(
            names = {"-o", "--output"},
            paramLabel = "PATH",
            order = 1,
            description =
                    "The file to write, which is replaced only if the run succeeds; a name that ends in .gz is compressed. For Parquet, a new or empty folder. Default: standard output.")
    private String output = "-";

    @Option(
            names = "--output-format",
            paramLabel = "CHOICE",
            order = 2,
            converter = FormatConverter.class,
            description =
                    "One of same-as-input, json-lines, json-array, parquet. Default: json-lines if --output ends in .jsonl or .ndjson, parquet if it ends in .parquet, and otherwise same-as-input, which writes an array if the input is one file with an array, and lines for all else.")
    private @Nullable String format;

    @Option(
            names = "--rejects",
            paramLabel = "FILE",
            order = 3,
            description =
                    "Go on after a bad record, and write it to this file with its error. Default: stop at the first one.")
    private @Nullable Path rejects;

    @Option(
            names = "--route-file",
            paramLabel = "ROUTE=FILE",
            order = 4,
            description =
                    "The file for the records that steps send to this route. May be repeated. Default: they are printed on standard error.")
    private List<String> routeFiles = new ArrayList<>();

    static final class FormatConverter implements ITypeConverter<String> {
        @Override
        public String convert(String typed) {
            List<String> labels = Stream.concat(
                            Stream.of(OutputFormat.values()).map(OutputFormat::label), Stream.of(PARQUET))
                    .toList();
            return Flags.checked(new Property.Choices(labels), typed);
        }
    }

    Set<String> routes() {
        return filesOfRoutes().keySet();
    }

    boolean isStandardOutput() {
        return output.equals("-") || Path.of(output).equals(PendingFiles.STANDARD_OUTPUT);
    }

    /** What has gone to a pipe or a device cannot be taken back. */
    boolean isStream() {
        return !isStandardOutput() && PendingFiles.isStream(Path.of(output));
    }

    boolean hasFiles() {
        return !isStandardOutput() || rejects != null || !routeFiles.isEmpty();
    }

    boolean isParquet() {
        return format().equals(PARQUET);
    }

    /** Beside a table, routes are written as lines. */
    OutputFormat jsonFormat() {
        return isParquet() ? OutputFormat.JSON_LINES : PropertyValues.labelled(format(), OutputFormat.class);
    }

    /** The arrays of several files, one after the other, would be neither one JSON text nor JSON Lines. */
    OutputFormat jsonFormat(InputFiles inputs) {
        return inputs.areSeveral() && jsonFormat() == OutputFormat.SAME_AS_INPUT
                ? OutputFormat.JSON_LINES
                : jsonFormat();
    }

    /** --rejects says it all, but the processors' property may be given too. */
    ErrorHandling errorHandling(Flags flags) {
        ErrorHandling handling = rejects == null ? ErrorHandling.FAIL_FLOWFILE : ErrorHandling.REJECT_RECORD;
        if (flags.isGiven(OutputConfig.ERROR_HANDLING)
                && flags.choice(OutputConfig.ERROR_HANDLING, ErrorHandling.class) != handling) {
            throw new ConfigException(
                    "Records are rejected if --rejects names a file for them, and only then. Use that in place of --error-handling.");
        }
        return handling;
    }

    /** @throws ConfigException if the flags do not go together */
    Sink.Factory mainSinks(Flags flags, InputFiles inputs) {
        if (!isParquet()) {
            Flags.TABLE.stream().filter(flags::isGiven).findFirst().ifPresent(property -> {
                throw new ConfigException(FlagWording.flag(property.name())
                        + " has an effect only on Parquet. Remove it, or add --output-format parquet.");
            });
            if (output.endsWith("/")) {
                throw new ConfigException("This names a folder. Name a file, or add --output-format parquet.")
                        .at(output);
            }
            return JsonSink.factory(jsonFormat(inputs));
        }
        if (isStandardOutput()) {
            throw new ConfigException("Parquet is written as a folder. Name one with --output.");
        }
        TableOptions table = TableConfig.options(flags, TableConfig.partitionFields(flags));
        return (route, inArray, run) -> new TableSink(table, run);
    }

    Destination main(PendingFiles pending, StandardOutput standardOutput) throws IOException {
        if (isStandardOutput()) {
            pending.reserveStandardOutput();
            return new Destination(NamedStream.STANDARD_OUTPUT, attributes -> standardOutput);
        }
        return isParquet() ? Destination.table(Path.of(output), pending) : Destination.file(Path.of(output), pending);
    }

    Map<Route, Destination> others(PendingFiles pending) {
        Map<Route, Destination> others = new LinkedHashMap<>();
        filesOfRoutes()
                .forEach((route, file) -> others.put(new Route(route), Destination.file(Path.of(file), pending)));
        if (rejects != null) {
            others.put(Route.REJECTED, Destination.file(rejects, pending));
        }
        return others;
    }

    private Map<String, String> filesOfRoutes() {
        return Flags.byName("--route-file", "ROUTE=FILE, as in --route-file errors=errors.jsonl", routeFiles);
    }

    private String format() {
        if (format != null) {
            return format;
        }
        String name = output.toLowerCase(Locale.ROOT).replaceFirst("\\.gz$", "");
        return switch (FilenameUtils.getExtension(name)) {
            case "jsonl", "ndjson" -> OutputFormat.JSON_LINES.label();
            case "parquet" -> PARQUET;
            case "csv", "tsv", "avro", "xlsx", "xml", "zip", "zst", "xz", "bz2" ->
                throw new ConfigException(
                                "Only JSON and Parquet can be written. End the name in .jsonl, .json or .parquet, or set --output-format.")
                        .at(output);
            default -> requireNonNull(OutputConfig.OUTPUT_FORMAT.defaultValue());
        };
    }
}
