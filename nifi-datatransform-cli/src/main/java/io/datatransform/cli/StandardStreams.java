package io.datatransform.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintWriter;
import picocli.CommandLine;

/**
 * Standard input, output and error, in UTF-8 whatever the locale says.
 *
 * @param text standard output too, for reports
 * @param terminals the numbers of the streams that are a terminal, as "012"
 */
record StandardStreams(InputStream in, OutputStream out, PrintWriter text, PrintWriter err, String terminals) {
    static StandardStreams of(InputStream in, OutputStream out, OutputStream err, String terminals) {
        return new StandardStreams(
                in, out, new PrintWriter(out, true, UTF_8), new PrintWriter(err, true, UTF_8), terminals);
    }

    /** Java can tell only whether input and output both are a terminal, so the start script says more. */
    static StandardStreams ofProcess() {
        String terminals =
                System.getProperty("datatransform.terminals", CommandLine.Help.Ansi.AUTO.enabled() ? "012" : "");
        // System.out would swallow the error of a full disk.
        return of(
                System.in,
                new FileOutputStream(FileDescriptor.out),
                new FileOutputStream(FileDescriptor.err),
                terminals);
    }

    boolean inIsTerminal() {
        return terminals.contains("0");
    }

    boolean outIsTerminal() {
        return terminals.contains("1");
    }

    boolean errIsTerminal() {
        return terminals.contains("2");
    }
}
