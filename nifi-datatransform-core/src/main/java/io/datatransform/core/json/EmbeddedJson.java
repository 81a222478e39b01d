package io.datatransform.core.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.datatransform.core.record.DataException;
import io.datatransform.core.record.ErrorKind;
import io.datatransform.core.record.Escapes;
import io.datatransform.core.record.FatalDataException;
import io.datatransform.core.record.Limits;
import io.datatransform.core.record.Location;
import io.datatransform.core.record.Value;
import java.util.Arrays;

/** JSON that a record holds as text. */
public final class EmbeddedJson {
    private EmbeddedJson() {}

    /**
     * @param at where the text stands, and so where its value will
     * @throws DataException unless the text is exactly one JSON value
     */
    public static Value parse(String text, Location at, Limits limits) {
        return parse(text, at, limits, false);
    }

    /** Passes over whatever follows the first value. */
    public static Value parseFirst(String text, Location at, Limits limits) {
        return parse(text, at, limits, true);
    }

    private static Value parse(String text, Location at, Limits limits, boolean moreMayFollow) {
        byte[] utf8 = Escapes.escapeHalfPairs(text).getBytes(UTF_8);
        byte[] bytes = Arrays.copyOf(utf8, utf8.length + ValueParser.PADDING);
        ValueParser parser = new ValueParser(limits);
        try {
            Value value = parser.parse(bytes, text.startsWith("\uFEFF") ? 3 : 0, at.depth());
            parser.next();
            if (parser.position() < utf8.length && !moreMayFollow) {
                throw new SyntaxError(parser.position(), "the end of the text");
            }
            return value;
        } catch (SyntaxError e) {
            int character = new String(bytes, 0, e.position(), UTF_8).length() + 1;
            throw new DataException(
                            ErrorKind.MALFORMED,
                            "The text is not valid JSON: at its character " + character + ", "
                                    + e.describe(bytes, utf8.length) + ". "
                                    + e.remedy(bytes, utf8.length, "Fix it at its source, or check the path."))
                    .at(at);
        } catch (FatalDataException e) {
            throw e.at(at);
        }
    }
}
