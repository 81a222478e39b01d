package io.datatransform.iceberg.catalog;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.apache.iceberg.io.InputFile;
import org.apache.iceberg.io.OutputFile;
import org.apache.iceberg.io.PositionOutputStream;
import org.apache.iceberg.io.SeekableInputStream;

/** A file that is on the disk once it is closed, so that no power cut leaves a catalog that points at nothing. */
record LocalOutput(String location, Path path) implements OutputFile {
    static void createFolder(Path folder) {
        try {
            if (!Files.isDirectory(folder)) {
                Files.createDirectories(folder);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public PositionOutputStream create() {
        return open(StandardOpenOption.CREATE_NEW);
    }

    @Override
    public PositionOutputStream createOrOverwrite() {
        return open(StandardOpenOption.CREATE);
    }

    @Override
    public InputFile toInputFile() {
        return new Input(location, org.apache.iceberg.Files.localInput(path.toFile()));
    }

    private PositionOutputStream open(StandardOpenOption creation) {
        createFolder(requireNonNull(path.getParent()));
        try {
            return new Forced(
                    FileChannel.open(path, creation, StandardOpenOption.WRITE, StandardOpenOption.TRUNCATE_EXISTING));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Keeps the location as it was spelt, since a catalog compares it as text. */
    private record Input(String location, InputFile file) implements InputFile {
        @Override
        public long getLength() {
            return file.getLength();
        }

        @Override
        public SeekableInputStream newStream() {
            return file.newStream();
        }

        @Override
        public boolean exists() {
            return file.exists();
        }
    }

    private static final class Forced extends PositionOutputStream {
        /** A channel copies through native memory of the transfer's size, which the thread then keeps. */
        private static final int TRANSFER_BYTES = 256 * 1024;

        private final FileChannel channel;
        private final OutputStream out;
        private long position;

        Forced(FileChannel channel) {
            this.channel = channel;
            this.out = Channels.newOutputStream(channel);
        }

        @Override
        public long getPos() {
            return position;
        }

        @Override
        public void write(int b) throws IOException {
            out.write(b);
            position++;
        }

        @Override
        public void write(byte[] bytes, int from, int length) throws IOException {
            for (int done = 0; done < length; done += TRANSFER_BYTES) {
                out.write(bytes, from + done, Math.min(TRANSFER_BYTES, length - done));
            }
            position += length;
        }

        @Override
        public void close() throws IOException {
            try (channel) {
                if (channel.isOpen()) {
                    channel.force(true);
                }
            }
        }
    }
}
