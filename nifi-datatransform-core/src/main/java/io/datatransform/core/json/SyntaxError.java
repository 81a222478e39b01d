package io.datatransform.core.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.datatransform.core.record.Excerpts;
import io.datatransform.core.record.Location;
import io.datatransform.core.record.Tool;
import io.datatransform.core.record.Utf8;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HexFormat;
import java.util.function.UnaryOperator;

/** Where bytes stop being JSON. The parser's callers know where those bytes came from, and word it for the user. */
public final class SyntaxError extends RuntimeException {
    /** How far the wording looks past the error. Nearer the end of a buffer, the error may be a token cut in two. */
    public static final int EXCERPT_BYTES = 64;

    private static final long serialVersionUID = 1;

    private final int position;
    private final String expected;
    private final transient Deque<UnaryOperator<Location>> way = new ArrayDeque<>();

    public SyntaxError(int position, String expected) {
        super(null, null, false, false);
        this.position = position;
        this.expected = expected;
    }

    public int position() {
        return position;
    }

    /** Called by each enclosing container, the innermost first, so that parsing good data tracks no path. */
    SyntaxError inside(UnaryOperator<Location> child) {
        way.addFirst(child);
        return this;
    }

    public Location locationFrom(Location value) {
        Location location = value;
        for (UnaryOperator<Location> child : way) {
            location = child.apply(location);
        }
        return location;
    }

    /** As in "found 'oops' where a value should be". */
    public String describe(byte[] bytes, int end) {
        return "found " + found(bytes, end) + " where " + expected + " should be";
    }

    /** What would fix it, if the cause is a well-known one, and otherwise the given advice. */
    public String remedy(byte[] bytes, int end, String otherwise) {
        if (position >= end) {
            return "Check whether it was cut off in transfer.";
        }

        if (bytes[position] == 0 || (bytes[position] < 0 && Utf8.sequenceLength(bytes, position) == 0)) {
            return "JSON must be UTF-8: convert other character sets, UTF-16 too, with " + Tool.CONVERT_CHARACTER_SET
                    + " first.";
        }
        return switch (bytes[position]) {
            case '}', ']' ->
                expected.startsWith("a ")
                        ? "JSON allows no comma before a closing bracket, and no key without a value. " + otherwise
                        : otherwise;
            case '\'' -> "JSON takes double quotes only. " + otherwise;
            case '/', '#' -> "JSON has no comments. " + otherwise;
            case 'N', 'I', 'T', 'F' ->
                "JSON's only words without quotes are true, false and null: not NaN, Infinity, None or True. "
                        + otherwise;
            case '\t', '\n', '\r' -> "In a string, JSON writes a tab as \\t and a line break as \\n. " + otherwise;
            default -> otherwise;
        };
    }

    private String found(byte[] bytes, int end) {
        if (position >= end) {
            return "the end";
        }
        byte first = bytes[position];
        if (first == '\n' || first == '\r') {
            return "a line break";
        }
        if (first < 0 ? Utf8.sequenceLength(bytes, position) == 0 : first < ' ') {
            return "the byte 0x" + HexFormat.of().withUpperCase().toHexDigits(first);
        }
        String rest = new String(bytes, position, Math.min(end - position, EXCERPT_BYTES), UTF_8);
        return Excerpts.quoted(Excerpts.shortened(rest.split("\\p{Cntrl}", 2)[0], 12));
    }
}
