package io.datatransform.cli;

import static java.util.Objects.requireNonNull;

import io.datatransform.core.record.ConfigException;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.file.PathUtils;
import org.apache.commons.io.output.ProxyOutputStream;

/**
 * Files and folders that are complete or absent. Each is written under a hidden name beside its target, and renamed once
 * all are complete. Until then a failure or Ctrl-C removes them, and leaves the targets as they were.
 */
final class PendingFiles implements AutoCloseable {
    static final Path STANDARD_OUTPUT = Path.of("/dev/stdout");

    private static final int MAX_LINKS = 40;

    private final List<Path> inputs;

    /** By their targets. */
    private final Map<Path, Path> drafts = new LinkedHashMap<>();

    /** The folders that were made for the targets, the innermost first. */
    private final List<Path> newFolders = new ArrayList<>();

    private final List<Closeable> opened = new ArrayList<>();
    private final Thread onInterrupt = new Thread(this::discard);
    private boolean discarded;
    private boolean standardOutputIsTaken;

    /** @param inputs what must not be written to */
    PendingFiles(List<Path> inputs) {
        this.inputs = inputs;
        Runtime.getRuntime().addShutdownHook(onInterrupt);
    }

    /** @throws ConfigException if it cannot be written, or must not be */
    synchronized OutputStream file(Path name) {
        try {
            InputFiles.requireName(name.toString());
            requireNoInput(name, name.toString());
            if (standardOutputIsTaken && (name.equals(STANDARD_OUTPUT) || isSameRegularFile(name, STANDARD_OUTPUT))) {
                throw new ConfigException(
                                "Standard output goes here too, so records would be lost or mixed. Name another file.")
                        .at(name.toString());
            }
            if (name.toString().equals("-")) {
                throw new ConfigException("Only --output can be -, which is standard output. Name a file.");
            }
            if (Files.isDirectory(name)) {
                throw new ConfigException("This is a folder. Name a file.").at(name.toString());
            }
            if (isStream(name)) {
                return kept(name, Files.newOutputStream(name, StandardOpenOption.APPEND));
            }
            Path draft = draftOf(name);
            OutputStream stream = kept(name, created(draft));
            keepPermissions(name, draft);
            return stream;
        } catch (IOException e) {
            throw notWritable(name, e);
        }
    }

    /**
     * @return what opens a new file by its path in the folder
     * @throws ConfigException if it cannot be written, or has files
     */
    synchronized Function<String, OutputStream> folder(Path name) {
        try {
            InputFiles.requireName(name.toString());
            if (Files.exists(name) && !(Files.isDirectory(name) && PathUtils.isEmptyDirectory(name))) {
                throw new ConfigException(
                                "It exists, and Parquet needs a new or empty folder. Name another, or remove it first.")
                        .at(name.toString());
            }
            if (Files.exists(name) && Files.isSameFile(name, Path.of("."))) {
                // The user's shell would stay in the folder that is replaced, and show no files.
                throw new ConfigException("This is the current folder. Name a new one inside it.").at(name.toString());
            }
            Path draft = Files.createDirectory(draftOf(name));
            keepPermissions(name, draft);
            return path -> fileIn(name, draft.resolve(path));
        } catch (IOException e) {
            throw notWritable(name, e);
        }
    }

    /** A device or a pipe cannot be replaced, so it is written in place. */
    static boolean isStream(Path name) {
        return Files.exists(name)
                && !Files.isDirectory(name)
                && (!Files.isRegularFile(name)
                        || name.startsWith("/dev/fd")
                        || name.toString().startsWith("/dev/std"));
    }

    /**
     * Keeps later outputs out of the file that the shell has sent standard output to.
     *
     * @throws ConfigException if that file is one of the inputs
     */
    synchronized void reserveStandardOutput() throws IOException {
        requireNoInput(STANDARD_OUTPUT, NamedStream.STANDARD_OUTPUT);
        standardOutputIsTaken = true;
    }

    private static boolean isSameRegularFile(Path file, Path other) throws IOException {
        return Files.isRegularFile(file) && Files.exists(other) && Files.isSameFile(file, other);
    }

    private void requireNoInput(Path file, String shown) throws IOException {
        for (Path input : inputs) {
            if (isSameRegularFile(file, input)) {
                throw new ConfigException(
                                "This file is read too, so writing it would destroy an input. Write to another file.")
                        .at(shown);
            }
        }
    }

    /** Call it once all streams are closed. */
    synchronized void commit() {
        drafts.forEach((target, draft) -> {
            try {
                requireNotDiscarded();
                Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
            } catch (IOException e) {
                throw NamedStream.failure(target.toString(), e);
            }
        });
        drafts.clear();
        newFolders.clear();
    }

    @Override
    public void close() {
        opened.forEach(IOUtils::closeQuietly);
        discard();
        try {
            Runtime.getRuntime().removeShutdownHook(onInterrupt);
        } catch (IllegalStateException e) {
            // Ctrl-C has started it, and it finds nothing left to remove.
            return;
        }
    }

    private synchronized void discard() {
        discarded = true;
        drafts.values().forEach(draft -> FileUtils.deleteQuietly(draft.toFile()));
        drafts.clear();
        // This deletes only those that are empty.
        newFolders.forEach(folder -> folder.toFile().delete());
        newFolders.clear();
    }

    private Path draftOf(Path name) throws IOException {
        Path target = Files.exists(name) ? name.toRealPath() : newTarget(name);
        if (drafts.keySet().stream().anyMatch(other -> other.startsWith(target) || target.startsWith(other))) {
            throw new ConfigException("Two outputs have this name, or one is inside the other. Give each its own.")
                    .at(name.toString());
        }
        Path draft = target.resolveSibling(".datatransform-" + UUID.randomUUID() + ".part");
        drafts.put(target, draft);
        return draft;
    }

    /** Where a file that does not exist yet will be. A link to it stays a link. */
    private Path newTarget(Path name) throws IOException {
        Path file = name.toAbsolutePath();
        for (int links = 0; Files.isSymbolicLink(file); links++) {
            if (links == MAX_LINKS) {
                throw new IOException("Its symbolic links form a loop");
            }
            file = file.resolveSibling(Files.readSymbolicLink(file));
        }
        Path folder = requireNonNull(file.getParent());
        newFolders.addAll(
                0, Stream.iterate(folder, Files::notExists, Path::getParent).toList());
        return (Files.isDirectory(folder) ? folder : Files.createDirectories(folder))
                .toRealPath()
                .resolve(file.getFileName());
    }

    private synchronized OutputStream fileIn(Path folder, Path file) {
        requireNotDiscarded();
        try {
            Files.createDirectories(requireNonNull(file.getParent()));
            return kept(folder, created(file));
        } catch (IOException e) {
            throw NamedStream.failure(folder.toString(), e);
        }
    }

    private void requireNotDiscarded() {
        if (discarded) {
            throw new Errors.Failure("Stopped.");
        }
    }

    private OutputStream kept(Path name, OutputStream stream) {
        opened.add(stream);
        return new NamedStream(name.toString(), stream);
    }

    /** Its bytes are on the disk once it is closed, so a power cut cannot leave a short file under the target's name. */
    private static OutputStream created(Path file) throws IOException {
        FileChannel channel = FileChannel.open(file, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
        return new ProxyOutputStream(Channels.newOutputStream(channel)) {
            @Override
            public void close() throws IOException {
                try (channel) {
                    if (channel.isOpen()) {
                        channel.force(false);
                    }
                }
            }
        };
    }

    private static void keepPermissions(Path target, Path draft) throws IOException {
        if (Files.exists(target) && !Files.isWritable(target)) {
            throw new AccessDeniedException(target.toString());
        }
        if (Files.exists(target) && Files.getFileAttributeView(target, PosixFileAttributeView.class) != null) {
            Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(target));
        }
    }

    private static ConfigException notWritable(Path name, IOException error) {
        return new ConfigException("It cannot be written: " + Errors.reason(error) + ".").at(name.toString());
    }
}
