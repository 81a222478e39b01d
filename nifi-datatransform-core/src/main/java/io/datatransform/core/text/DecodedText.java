package io.datatransform.core.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.datatransform.core.record.ErrorKind;
import io.datatransform.core.record.FatalDataException;
import io.datatransform.core.record.Setting;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;

/**
 * Some content as UTF-8. Where its bytes are not valid, these are not either.
 *
 * @param charset the one that a byte-order mark names, or else the one that the user does
 */
public record DecodedText(InputStream utf8, Charset charset) {
    public static DecodedText open(InputStream content, Charset named) {
        try {

            BOMInputStream marked = marked(content);
            Charset charset = charsetOf(marked, named);
            return new DecodedText(charset.equals(UTF_8) ? marked : new Utf8Stream(marked, charset), charset);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** @throws CharacterCodingException if the bytes are not valid */
    public static String of(byte[] bytes, Charset named) throws IOException {
        if (!mayHaveMark(bytes)) {
            return named.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
        }
        BOMInputStream marked = marked(new ByteArrayInputStream(bytes));
        return charsetOf(marked, named)
                .newDecoder()
                .decode(ByteBuffer.wrap(marked.readAllBytes()))
                .toString();
    }

    /** A quick test that spares most texts the search for a byte-order mark. */
    private static boolean mayHaveMark(byte[] bytes) {
        return bytes.length > 1 && (bytes[0] == (byte) 0xEF || bytes[0] == 0 || (bytes[0] & 0xFE) == 0xFE);
    }

    private static BOMInputStream marked(InputStream content) throws IOException {
        return BOMInputStream.builder()
                .setInputStream(content)
                .setByteOrderMarks(
                        ByteOrderMark.UTF_8,
                        ByteOrderMark.UTF_16LE,
                        ByteOrderMark.UTF_16BE,
                        ByteOrderMark.UTF_32LE,
                        ByteOrderMark.UTF_32BE)
                .get();
    }

    private static Charset charsetOf(BOMInputStream marked, Charset named) throws IOException {
        return marked.hasBOM() ? Charset.forName(marked.getBOMCharsetName()) : named;
    }

    public static FatalDataException invalidBytes(Charset charset, long line) {
        return new FatalDataException(ErrorKind.MALFORMED, invalidBytesProblem(charset, line));
    }

    public static String invalidBytesProblem(Charset charset, long line) {
        return "Line " + line + " has bytes that are not valid " + charset.name() + ". Set "
                + Setting.INPUT_CHARACTER_SET
                + " to the one that the file was saved in, such as windows-1252, EUC-KR or UTF-16. A byte-order mark at the start of the file overrides it.";
    }
}
