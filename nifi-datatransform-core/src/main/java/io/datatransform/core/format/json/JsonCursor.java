package io.datatransform.core.format.json;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.datatransform.core.io.OriginalText;
import io.datatransform.core.json.SyntaxError;
import io.datatransform.core.json.ValueParser;
import io.datatransform.core.record.DataException;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.record.Limits;
import io.datatransform.core.record.Location;
import io.datatransform.core.record.Setting;
import io.datatransform.core.record.Value;
import java.io.InputStream;
import java.util.Arrays;
import java.util.regex.Pattern;

/** A position in a stream of JSON, from which whole values or single punctuation marks are read. */
final class JsonCursor {
    static final int END = -1;

    private static final int MAX_USUAL_BYTES = 16 * 1024;
    private static final String OTHER_FORMAT = "If the content is CSV or plain text, set " + Setting.INPUT_FORMAT + ".";
    private static final Pattern JSON_START = Pattern.compile("[^{\\[\\w]*+(\\{|\\[\\s*+[{\\[\"])");
    private static final long UNMARKED = Long.MAX_VALUE;

    private final ByteWindow window;
    private final Limits limits;
    private final ValueParser parser;

    /** Within the window. */
    private int position;

    private long line = 1;
    private long mark = UNMARKED;

    /** The longest value so far, up to a few kilobytes. */
    private int usualBytes;

    /** A place in the stream, to come back to. */
    record Place(long offset, long line) {}

    JsonCursor(InputStream stream, long expectedSize, Limits limits) {
        this.window = new ByteWindow(stream, expectedSize);
        this.limits = limits;
        this.parser = new ValueParser(limits);
    }

    long offset() {
        return window.offset() + position;
    }

    long line() {
        return line;
    }

    /** Keeps the bytes from here on until {@link #unmark}, so that the cursor can move back to them. */
    Place mark() {
        mark = offset();
        return place();
    }

    void unmark() {
        mark = UNMARKED;
    }

    boolean isMarked() {
        return mark != UNMARKED;
    }

    Place place() {
        return new Place(offset(), line);
    }

    /** Moves forward, or back as far as the mark. */
    void moveTo(Place place) {
        if (place.offset() > window.offset() + window.end()) {
            window.advance(place.offset(), 0);
        }
        position = (int) (place.offset() - window.offset());
        line = place.line();
    }

    /** The byte that far ahead, or {@link #END}. */
    int peek(int ahead) {
        while (position + ahead >= window.end()) {
            if (window.isExhausted()) {
                return END;
            }
            readMore();
        }
        return window.bytes()[position + ahead] & 0xFF;
    }

    /** How far ahead the first byte is that is no white space, from that far ahead on and short of the limit. */
    int tokenAhead(int from, int limit) {
        int ahead = from;
        while (ahead < limit && isWhiteSpace(peek(ahead))) {
            ahead++;
        }
        return ahead;
    }

    /** How far ahead the line ends that holds the byte that far ahead, or else the limit. */
    int lineEndAhead(int from, int limit) {
        int ahead = from;
        for (int b = peek(ahead); ahead < limit && b != END && b != '\n' && b != '\r'; b = peek(ahead)) {
            ahead++;
        }
        return ahead;
    }

    /** How far ahead the last byte before that one is that is no white space. The cursor stands on such a byte. */
    int lastTokenBefore(int end) {
        int ahead = end - 1;
        while (ahead > 0 && isWhiteSpace(peek(ahead))) {
            ahead--;
        }
        return ahead;
    }

    private static boolean isWhiteSpace(int b) {
        return b == ' ' || b == '\n' || b == '\r' || b == '\t';
    }

    void skip(int bytes) {
        position += bytes;
    }

    /** Moves past white space, and gives the byte after it or {@link #END}. */
    int nextToken() {
        int b = peek(0);
        while (isWhiteSpace(b)) {
            skipWhiteSpaceByte();
            b = peek(0);
        }
        return b;
    }

    void skipWhiteSpaceByte() {
        int b = peek(0);
        if (b == '\n' || (b == '\r' && peek(1) != '\n')) {
            line++;
        }
        position++;
    }

    /**
     * Reads the next value whole. The cursor stays at the value's start if that fails.
     *
     * @throws MalformedJsonException at a syntax error
     * @throws Limits.TooLargeException if it is too large to hold
     */
    Value value(Location at) {
        nextToken();
        // Running into the end of the window costs an exception, and the value's start twice.
        if (window.end() - position < usualBytes && !window.isExhausted()) {
            readMore();
        }
        while (true) {
            try {
                Value value = parser.parse(window.bytes(), position, at.depth());
                if (isSettled(parser.position(), 1)) {
                    usualBytes = Math.min(Math.max(usualBytes, parser.position() - position), MAX_USUAL_BYTES);
                    position = parser.position();
                    line += parser.lineBreaks();
                    return value;
                }
            } catch (SyntaxError e) {
                if (isSettled(e.position(), SyntaxError.EXCERPT_BYTES)) {
                    throw malformed(e, line + parser.lineBreaks(), at);
                }
            }
            readMore();
        }
    }

    /** The bytes from an offset up to the cursor. They are those of the last value, or they follow the mark. */
    OriginalText textFrom(long offset) {
        byte[] bytes = window.bytes();
        int start = (int) (offset - window.offset());
        int end = position;
        return () -> Arrays.copyOfRange(bytes, start, end);
    }

    /** Moves past an opening bracket, and past the closing one if that follows. @return whether a child follows */
    boolean enter(char closer) {
        position++;
        return !take(closer);
    }

    /** Moves past the comma or the closing bracket after a child. @return whether another child follows */
    boolean nextChild(char closer, Location container) {
        if (take(',')) {
            return true;
        }
        if (!take(closer)) {
            throw unexpected("',' or '" + closer + "'", container);
        }
        return false;
    }

    /** Reads a key and its colon. */
    JsonString key(Location object) {
        if (nextToken() != '"') {
            throw unexpected("a key in double quotes", object);
        }
        JsonString key = (JsonString) value(object);
        if (!take(':')) {
            throw unexpected("':'", object.member(key));
        }
        return key;
    }

    DataException unexpected(String expected, Location at) {
        peek(SyntaxError.EXCERPT_BYTES);
        return malformed(new SyntaxError(position, expected), line, at);
    }

    private boolean take(char punctuation) {
        boolean found = nextToken() == punctuation;
        position += found ? 1 : 0;
        return found;
    }

    /** Whether the parser, which stopped there, would do the same if it had the bytes after the window. */
    private boolean isSettled(int stop, int lookahead) {
        if (stop - position > limits.maxRecordBytes()) {
            throw limits.tooManyBytes();
        }
        return stop + lookahead <= window.end() || window.isExhausted();
    }

    private void readMore() {
        long offset = offset();
        long keepFrom = Math.min(mark, offset);
        window.advance(keepFrom, offset - keepFrom + limits.maxRecordBytes());
        position = (int) (offset - keepFrom);
    }

    /** Log lines start with a bracket too, but no brace or quote follows it. */
    private boolean startsLikeJson(Location value) {
        return value.parent() != null
                || window.offset() > 0
                || JSON_START
                        .matcher(new String(
                                window.bytes(), 0, Math.min(window.end(), SyntaxError.EXCERPT_BYTES), ISO_8859_1))
                        .lookingAt();
    }

    private DataException malformed(SyntaxError error, long errorLine, Location value) {
        byte[] bytes = window.bytes();
        DataException malformed = new MalformedJsonException(
                "The content is not valid JSON: on line " + errorLine
                        + " (byte " + (window.offset() + error.position() + 1) + "), "
                        + error.describe(bytes, window.end())
                        + ". "
                        + error.remedy(
                                bytes,
                                window.end(),
                                errorLine == 1 && !startsLikeJson(value) ? OTHER_FORMAT : "Fix it at its source."),
                errorLine,
                window.offset() + error.position());
        return malformed.at(error.locationFrom(value));
    }
}
