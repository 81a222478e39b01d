package io.datatransform.cli;

import static java.util.Objects.requireNonNull;

import io.datatransform.core.io.Spool;
import io.datatransform.core.record.ConfigException;
import io.datatransform.core.record.Excerpts;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.Objects;
import org.xerial.snappy.SnappyError;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Tells the user what went wrong, and gives the exit code for it. Only a fault of the program gets a stack trace. */
record Errors(PrintWriter err) {
    private static final String OTHER_TEMPORARY_FOLDER =
            "To use another folder, set TMPDIR for ./datatransform, or -Djava.io.tmpdir for java.";

    /** The command could not be finished, although it was right. The message is for the user. */
    static final class Failure extends RuntimeException {
        private static final long serialVersionUID = 1;

        Failure(String message) {
            super(message, null, false, false);
        }
    }

    /** The messages of Java's commonest file errors hold only the file's name. */
    static String reason(IOException error) {
        if (error instanceof NoSuchFileException) {
            return "No such file or folder";
        }
        if (error instanceof FileAlreadyExistsException inTheWay) {
            return "The file " + inTheWay.getFile() + " is in the way";
        }
        if (error instanceof AccessDeniedException) {
            return "Permission denied";
        }
        return Objects.requireNonNullElse(
                error instanceof FileSystemException ofFile ? ofFile.getReason() : error.getMessage(),
                error.toString());
    }

    int report(ParameterException error) {
        CommandLine command = error.getCommandLine();
        if (command.getParent() == null
                && command.getParseResult().originalArgs().isEmpty()) {
            command.usage(err);
        } else {
            err.println(
                    error instanceof UnmatchedArgumentException unmatched
                                    && command.getParent() == null
                                    && !unmatched.isUnknownOption()
                            ? "There is no command "
                                    + Excerpts.quoted(unmatched.getUnmatched().get(0))
                                    + ". To transform a file, write 'datatransform run FILE'."
                            : error.getMessage());
            UnmatchedArgumentException.printSuggestions(error, err);
            err.println("See '" + command.getCommandSpec().qualifiedName() + " --help'.");
        }
        return Main.WRONG_COMMAND;
    }

    int report(Throwable error) {
        if (error instanceof ConfigException mistakes) {
            mistakes.mistakes().forEach(mistake -> err.println(FlagWording.mistake(mistake)));
            return Main.WRONG_COMMAND;
        }
        if (error instanceof Failure) {
            err.println(error.getMessage());
        } else if (error instanceof OutOfMemoryError) {
            err.println(
                    "Java ran out of memory. Give it more: DATATRANSFORM_HEAP=2g for ./datatransform, or -Xmx2g for java.");
        } else if (error instanceof Spool.FailedException spool) {
            err.println(spool.getMessage() + " " + reason(requireNonNull(spool.getCause())) + ". "
                    + OTHER_TEMPORARY_FOLDER);
        } else if (isOfNativeLibrary(error)) {
            err.println("The library for Snappy or Zstandard could not be unpacked into the temporary folder "
                    + System.getProperty("java.io.tmpdir")
                    + " and started. That folder needs free room, and must allow programs to run. "
                    + OTHER_TEMPORARY_FOLDER);
        } else if (error instanceof UncheckedIOException io) {
            err.println("A file could not be read or written: " + reason(requireNonNull(io.getCause())) + ".");
        } else {
            err.println("This is a bug in datatransform. Please report it, with these lines.");
            error.printStackTrace(err);
        }
        return Main.FAILED;
    }

    private static boolean isOfNativeLibrary(Throwable error) {
        return error instanceof SnappyError
                || error instanceof UnsatisfiedLinkError
                || (error instanceof ExceptionInInitializerError
                        && String.valueOf(error.getMessage()).contains("zstd"));
    }
}
