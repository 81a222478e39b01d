package io.datatransform.cli;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;

/** Records on standard output. Closing it only ends the last line, so that a prompt or a message starts on its own. */
final class StandardOutput extends OutputStream {
    private final OutputStream out;
    private boolean hasWritten;
    private boolean inLine;

    StandardOutput(OutputStream out) {
        this.out = new NamedStream(NamedStream.STANDARD_OUTPUT, out);
    }

    boolean hasWritten() {
        return hasWritten;
    }

    @Override
    public void write(int oneByte) throws IOException {
        write(new byte[] {(byte) oneByte}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int from, int length) throws IOException {
        if (length > 0) {
            out.write(bytes, from, length);
            hasWritten = true;
            inLine = bytes[from + length - 1] != '\n';
        }
    }

    @Override
    public void close() {
        try {
            if (inLine) {
                write('\n');
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
