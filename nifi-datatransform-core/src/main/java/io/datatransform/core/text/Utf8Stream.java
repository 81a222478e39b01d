package io.datatransform.core.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetEncoder;
import java.nio.charset.CodingErrorAction;

/** Text of another character set as UTF-8. Invalid bytes stay invalid, so that their line and column can be named. */
final class Utf8Stream extends InputStream {
    private static final int CHARACTERS = 2048;
    private static final String HALF_A_PAIR = "\uDFFF";
    private static final byte NEVER_IN_UTF_8 = (byte) 0xFF;

    private final Reader reader;
    private final CharsetEncoder encoder = UTF_8.newEncoder();
    private final CharBuffer chars = CharBuffer.allocate(CHARACTERS);
    private final ByteBuffer bytes = ByteBuffer.allocate(3 * CHARACTERS).limit(0);
    private boolean ended;

    Utf8Stream(InputStream content, Charset charset) {
        this.reader = new InputStreamReader(
                content,
                charset.newDecoder()
                        .onMalformedInput(CodingErrorAction.REPLACE)
                        .onUnmappableCharacter(CodingErrorAction.REPLACE)
                        .replaceWith(HALF_A_PAIR));
    }

    @Override
    public int read() throws IOException {
        return hasMore() ? bytes.get() & 0xFF : -1;
    }

    @Override
    public int read(byte[] target, int from, int length) throws IOException {
        if (length > 0 && !hasMore()) {
            return -1;
        }
        int count = Math.min(length, bytes.remaining());
        bytes.get(target, from, count);
        return count;
    }

    private boolean hasMore() throws IOException {
        while (!bytes.hasRemaining() && !ended) {
            ended = reader.read(chars) < 0;
            chars.flip();
            bytes.clear();
            while (encoder.encode(chars, bytes, ended).isError()) {
                chars.get();
                bytes.put(NEVER_IN_UTF_8);
            }
            chars.compact();
            bytes.flip();
        }
        return bytes.hasRemaining();
    }
}
