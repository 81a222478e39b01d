package io.datatransform.core.path;

import io.datatransform.core.record.ConfigException;
import io.datatransform.core.record.Excerpts;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.record.Limits;
import io.datatransform.core.record.Location;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;

/** Reads a list of paths. */
final class PathParser {
    private static final char END = '\uFFFF';

    private final String text;
    private final boolean arrayIsOneRecord;
    private int position;
    private int pathStart;

    PathParser(String text, boolean arrayIsOneRecord) {
        this.text = text;
        this.arrayIsOneRecord = arrayIsOneRecord;
    }

    List<Path> paths() {
        List<Path> paths = new ArrayList<>();
        for (skip(", \t\r\n"); position < text.length(); skip(", \t\r\n")) {
            paths.add(path());
        }
        if (paths.isEmpty()) {
            throw new ConfigException("It is empty. Write a path, such as items[*].code.");
        }
        return List.copyOf(paths);
    }

    private Path path() {
        pathStart = position;
        List<Segment> segments = new ArrayList<>();
        boolean rooted = take('$');
        if (!rooted && peek() != '.' && peek() != '[') {
            segments.add(afterDot(false));
        }
        boolean impliedElementsMayFollow = segments.isEmpty() && !arrayIsOneRecord;
        while (peek() == '.' || peek() == '[') {
            boolean atAnyDepth = take('.') && take('.');
            boolean bracketed = peek() == '[';
            Segment segment = bracketed ? inBrackets(atAnyDepth) : afterDot(atAnyDepth);
            if (!(impliedElementsMayFollow && bracketed && segment.isWildcard() && !atAnyDepth)) {
                segments.add(segment);
            }
            impliedElementsMayFollow = false;
        }
        return finish(segments, rooted);
    }

    private Path finish(List<Segment> segments, boolean rooted) {
        int end = position;
        skip(" \t");
        if (position < text.length() && ",\r\n".indexOf(peek()) < 0) {
            position = end;
            throw error(unexpected() + " Write such a key in brackets and quotes, as ['unit price'], and"
                    + " separate paths with commas.");
        }
        if (segments.size() > Limits.MAX_DEPTH) {
            throw error("it goes deeper than the limit of " + Limits.MAX_DEPTH + " levels.");
        }
        return new Path(text.substring(pathStart, end), List.copyOf(segments), rooted);
    }

    private Segment afterDot(boolean atAnyDepth) {
        if (take('*')) {
            return new Segment(null, null, atAnyDepth);
        }
        String name = plainName();
        if (name.isEmpty()) {
            throw error(unexpected() + " A name should be here; write an unusual key as ['a key'].");
        }
        Segment dotted = Segment.dotted(name);
        return new Segment(dotted.name(), dotted.index(), atAnyDepth);
    }

    private Segment inBrackets(boolean atAnyDepth) {
        position++;
        skip(" \t");
        Segment segment;
        if (take('*')) {
            segment = new Segment(null, null, atAnyDepth, true);
        } else if (peek() == '\'' || peek() == '"') {
            segment = new Segment(JsonString.of(quotedName()), null, atAnyDepth, true);
        } else {
            String index = plainName();
            skip(" \t");
            refuseOtherSelectors();
            if (!Segment.INDEX.matcher(index).matches()) {
                throw error("brackets take an index as in [0], a key in quotes as in ['a.b'], or *.");
            }
            segment = new Segment(null, Integer.valueOf(index), atAnyDepth, true);
        }
        skip(" \t");
        refuseOtherSelectors();
        if (!take(']')) {
            throw error(unexpected() + " A ']' should be here.");
        }
        return segment;
    }

    private void refuseOtherSelectors() {
        if (peek() == '?' || peek() == '(') {
            throw error("a filter such as [?(...)] is not supported. Use [*] for all elements, or an index.");
        }
        if (peek() == ':') {
            throw error("a slice such as [0:2] is not supported. Use [*] for all elements, or an index.");
        }
        if (peek() == ',') {
            throw error("a union such as [0,1] is not supported. Write a path for each.");
        }
    }

    private String plainName() {
        int start = position;
        while (position < text.length() && Location.isPlainNameCharacter(peek())) {
            position++;
        }
        return text.substring(start, position);
    }

    private String quotedName() {
        char quote = text.charAt(position++);
        StringBuilder name = new StringBuilder();
        while (!take(quote)) {
            if (position >= text.length()) {
                throw error("the closing " + quote + " is missing.");
            }
            name.append(take('\\') ? escaped() : text.charAt(position++));
        }
        return name.toString();
    }

    private char escaped() {
        int known = "'\"\\/bfnrt".indexOf(peek());
        if (known >= 0) {
            position++;
            return "'\"\\/\b\f\n\r\t".charAt(known);
        }
        String code = text.substring(position, Math.min(position + 5, text.length()));
        if (!code.matches("u\\p{XDigit}{4}")) {
            throw error("this is no escape. Write a backslash as \\\\.");
        }
        position += code.length();
        return (char) HexFormat.fromHexDigits(code, 1, 5);
    }

    private char peek() {
        return position < text.length() ? text.charAt(position) : END;
    }

    private boolean take(char expected) {
        boolean found = peek() == expected;
        position += found ? 1 : 0;
        return found;
    }

    private void skip(String characters) {
        while (characters.indexOf(peek()) >= 0) {
            position++;
        }
    }

    private String unexpected() {
        return position < text.length()
                ? "found " + Excerpts.quoted(String.valueOf(peek())) + "."
                : "it ends too soon.";
    }

    private ConfigException error(String problem) {
        String path = text.substring(pathStart).lines().findFirst().orElse("");
        return new ConfigException("In the path " + Excerpts.quoted(path) + ", at character "
                + (position - pathStart + 1) + ": " + problem);
    }
}
