package io.datatransform.core.format.csv;

import io.datatransform.core.io.Spool;
import io.datatransform.core.record.FatalDataException;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Keeps as much of a stream as the layout rules look at, so that each separator can be tried on it. */
final class FileStart {
    private final InputStream source;
    private final Spool spool;
    private final List<Spool.Piece> pieces = new ArrayList<>();

    /** A trial takes an error for the end of the file, so the reading proper must meet it again. */
    private @Nullable FatalDataException failure;

    FileStart(InputStream source, Spool spool) {
        this.source = source;
        this.spool = spool;
    }

    InputStream forTrial() {
        return new Replay(true);
    }

    /** No other stream may be read after this one. */
    InputStream whole() {
        return new Replay(false);
    }

    private int readSource(byte[] target, int from, int length) throws IOException {
        if (failure != null) {
            throw failure;
        }
        try {
            return source.read(target, from, length);
        } catch (FatalDataException e) {
            failure = e;
            throw e;
        }
    }

    private final class Replay extends InputStream {
        private final boolean keeps;
        private byte[] piece = {};
        private int position;
        private int index;

        Replay(boolean keeps) {
            this.keeps = keeps;
        }

        @Override
        public int read() throws IOException {
            byte[] one = new byte[1];
            return readNBytes(one, 0, 1) == 0 ? -1 : one[0] & 0xFF;
        }

        @Override
        public int read(byte[] target, int from, int length) throws IOException {
            if (position == piece.length) {
                if (index == pieces.size()) {
                    int count = readSource(target, from, length);
                    if (keeps && count > 0) {
                        pieces.add(spool.keep(Arrays.copyOfRange(target, from, from + count)));
                        index++;
                    }
                    return count;
                }
                piece = pieces.get(index++).bytes();
                position = 0;
            }
            int count = Math.min(length, piece.length - position);
            System.arraycopy(piece, position, target, from, count);
            position += count;
            return count;
        }
    }
}
