package io.datatransform.cli;

import java.io.IOException;
import java.io.OutputStream;
import java.util.Locale;
import org.apache.commons.io.output.ProxyOutputStream;

/** A stream whose errors name the output that it belongs to. */
final class NamedStream extends ProxyOutputStream {
    /** The next program in a pipe, such as head, has all that it wants. */
    static final class ClosedPipe extends RuntimeException {
        private static final long serialVersionUID = 1;

        private ClosedPipe() {
            super(null, null, false, false);
        }
    }

    static final String STANDARD_OUTPUT = "standard output";

    private final String name;

    NamedStream(String name, OutputStream stream) {
        super(stream);
        this.name = name;
    }

    static Errors.Failure failure(String name, IOException error) {
        return new Errors.Failure(name + ": It could not be written: " + Errors.reason(error) + ".");
    }

    @Override
    protected void handleIOException(IOException error) {
        // Java has only the system's words for it.
        if (name.equals(STANDARD_OUTPUT)
                && Errors.reason(error).toLowerCase(Locale.ROOT).contains("pipe")) {
            throw new ClosedPipe();
        }
        throw failure(name, error);
    }
}
