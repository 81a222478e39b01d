package io.datatransform.cli;

import static java.util.Objects.requireNonNull;

import io.datatransform.core.config.InputConfig;
import io.datatransform.core.config.Property;
import io.datatransform.core.format.Formats;
import io.datatransform.core.format.InputFormat;
import io.datatransform.core.io.AttributeNames;
import io.datatransform.core.io.Content;
import io.datatransform.core.io.RunContext;
import io.datatransform.core.io.Source;
import io.datatransform.core.record.ConfigException;
import io.datatransform.core.record.Mistakes;
import io.datatransform.core.record.Setting;
import java.io.Closeable;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.CloseShieldInputStream;
import org.apache.commons.io.input.ProxyInputStream;
import org.jspecify.annotations.Nullable;

/** The files that a command reads, each in its own format, and how far it has come. */
final class InputFiles implements Source.Factory, AutoCloseable {
    static final String ENDINGS =
            "Files that end in .csv or .tsv are read as CSV, in .log or .txt as text lines, and all others as JSON. Gzip is decompressed.";

    private static final String STANDARD_INPUT = "-";

    /** A log's rotation adds a number or a date, as in access.log.2.gz. */
    private static final Pattern ENDING = Pattern.compile("\\.(csv|tsv|log|txt)(?:[.-][0-9][0-9-]*)?(?:\\.gz)?$");

    /** The size only chooses buffers, so a pipe is taken to be large enough for full ones. */
    private static final long SIZE_OF_A_PIPE = 128 * 1024;

    private final List<String> names;
    private final Flags flags;
    private final StandardStreams streams;
    private final List<Closeable> opened = new ArrayList<>();
    private Runnable onRead = () -> {};
    private @Nullable String current;
    private long bytes;
    private long records;

    /** @throws ConfigException if a file cannot be read, or a flag applies to none */
    InputFiles(List<String> names, Flags flags, StandardStreams streams) {
        this.names = names.isEmpty() ? List.of(STANDARD_INPUT) : names;
        this.flags = flags;
        this.streams = streams;
        Mistakes mistakes = new Mistakes();
        this.names.forEach(name -> mistakes.attempt(() -> {
            source(name);
            if (!name.equals(STANDARD_INPUT)) {
                readable(name);
                requireNoPipeline(name);
            }
        }));
        Flags.INPUT.forEach(property -> mistakes.attempt(() -> requireApplies(property)));
        mistakes.throwIfAny();
    }

    /** @throws ConfigException unless it can be read */
    static Path readable(String name) {
        requireName(name);
        Path file = Path.of(name);
        if (Files.isDirectory(file)) {
            throw new ConfigException("This is a folder. Name its files, as in "
                            + file.resolve("x").toString().replaceFirst("x$", "*") + ".")
                    .at(name);
        }
        if (!Files.isReadable(file)) {
            throw new ConfigException(Files.exists(file) ? "Permission denied." : "There is no such file.").at(name);
        }
        return file;
    }

    /** Java would take an empty name for the current folder. */
    static void requireName(String name) {
        if (name.isEmpty()) {
            throw new ConfigException(
                    "A file's name is empty. If it comes from a variable, check that the variable is set.");
        }
    }

    boolean areSeveral() {
        return names.size() > 1;
    }

    List<Path> paths() {
        return names.stream()
                .map(name -> Path.of(name.equals(STANDARD_INPUT) ? "/dev/stdin" : name))
                .toList();
    }

    List<Content> contents() {
        return names.stream().map(this::content).toList();
    }

    /** Null unless all are files, whose sizes are known. */
    @Nullable
    Long totalBytes() {
        return names.stream().allMatch(InputFiles::isFile)
                ? names.stream().mapToLong(name -> new File(name).length()).sum()
                : null;
    }

    long bytesRead() {
        return bytes;
    }

    long recordsRead() {
        return records;
    }

    void onRead(Runnable action) {
        onRead = action;
    }

    /** Null before the first file, and after the end of each. */
    @Nullable
    String current() {
        return current;
    }

    /** As in "access.log as text-lines". */
    String description() {
        return (names.size() == 1 ? shown(names.get(0)) : names.size() + " files") + " as "
                + formats().map(FlagWording::spelling).collect(Collectors.joining(", "));
    }

    @Override
    public Source open(Content content, RunContext run) {
        close();
        String name = requireNonNull(content.attributes().get(AttributeNames.FILENAME));
        current = shown(name);
        return new WatchedSource(
                source(name).open(content, run), Long.MAX_VALUE, () -> records++, () -> current = null);
    }

    @Override
    public void close() {
        opened.forEach(IOUtils::closeQuietly);
        opened.clear();
    }

    private Content content(String name) {
        boolean isFile = isFile(name);
        return new Content.Stored(
                () -> stream(name),
                isFile,
                isFile ? new File(name).length() : SIZE_OF_A_PIPE,
                Map.of(AttributeNames.FILENAME, name));
    }

    private InputStream stream(String name) {
        if (name.equals(STANDARD_INPUT) && streams.inIsTerminal()) {
            streams.err().println("Reading standard input, since no file is named. End it with Ctrl-D.");
        }
        try {
            InputStream in =
                    name.equals(STANDARD_INPUT) ? CloseShieldInputStream.wrap(streams.in()) : new FileInputStream(name);
            opened.add(in);
            return new ProxyInputStream(in) {
                @Override
                protected void afterRead(int count) {
                    bytes += Math.max(count, 0);
                    onRead.run();
                }

                @Override
                protected void handleIOException(IOException e) {
                    throw unreadable(name, e);
                }
            };
        } catch (IOException e) {
            throw unreadable(name, e);
        }
    }

    private Formats source(String name) {
        return InputConfig.source(
                format(name), ending(name).equals("tsv") ? flags.withDefault(Setting.CSV_SEPARATOR, "\t") : flags);
    }

    private InputFormat format(String name) {
        return switch (flags.isGiven(InputConfig.INPUT_FORMAT) ? "" : ending(name)) {
            case "csv", "tsv" -> InputFormat.CSV;
            case "log", "txt" -> InputFormat.TEXT_LINES;
            default -> InputConfig.format(flags);
        };
    }

    private Stream<String> formats() {
        return names.stream().map(name -> format(name).label()).distinct();
    }

    private void requireNoPipeline(String name) {
        if (!flags.isGiven(InputConfig.INPUT_FORMAT) && FilenameUtils.isExtension(name, "yaml", "yml")) {
            throw new ConfigException("YAML is not read as data. If this is the pipeline, put --pipeline before it.")
                    .at(name);
        }
    }

    private void requireApplies(Property property) {
        Property.Dependency dependency = property.dependency();
        if (dependency != null && flags.isGiven(property) && formats().noneMatch(dependency.labels()::contains)) {
            throw new ConfigException(FlagWording.flag(property.name()) + " has no effect on " + description()
                    + ". Remove it, or set " + Setting.INPUT_FORMAT + " to "
                    + dependency.labels().stream().map(FlagWording::spelling).collect(Collectors.joining(" or "))
                    + ".");
        }
    }

    private static String ending(String name) {
        Matcher ending = ENDING.matcher(name.toLowerCase(Locale.ROOT));
        return ending.find() ? ending.group(1) : "";
    }

    private static boolean isFile(String name) {
        return !name.equals(STANDARD_INPUT) && new File(name).isFile();
    }

    private static String shown(String name) {
        return name.equals(STANDARD_INPUT) ? "standard input" : name;
    }

    private static Errors.Failure unreadable(String name, IOException error) {
        return new Errors.Failure(shown(name) + ": It could not be read: " + Errors.reason(error) + ".");
    }
}
