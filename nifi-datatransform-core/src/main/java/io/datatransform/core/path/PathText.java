package io.datatransform.core.path;

import io.datatransform.core.record.ConfigException;
import io.datatransform.core.record.Excerpts;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.record.Location;
import java.util.HexFormat;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The text of some paths, the place that has been read up to, and the tokens that paths and filters share. */
final class PathText {
    static final String BLANKS = " \t\r\n";

    private static final char END = '\uFFFF';

    private final String text;
    private int position;
    private int pathStart;

    PathText(String text) {
        this.text = text;
    }

    void startPath() {
        pathStart = position;
    }

    int position() {
        return position;
    }

    void backTo(int earlier) {
        position = earlier;
    }

    String since(int start) {
        return text.substring(start, position);
    }

    boolean atEnd() {
        return position >= text.length();
    }

    char peek() {
        return atEnd() ? END : text.charAt(position);
    }

    boolean isAt(String characters) {
        return characters.indexOf(peek()) >= 0;
    }

    boolean take(String expected) {
        boolean found = text.startsWith(expected, position);
        position += found ? expected.length() : 0;
        return found;
    }

    /** Null if it is not next. */
    @Nullable
    Matcher take(Pattern token) {
        Matcher matcher = token.matcher(text).region(position, text.length());
        if (!matcher.lookingAt()) {
            return null;
        }
        position = matcher.end();
        return matcher;
    }

    boolean takeAfterBlanks(String expected) {
        skip(BLANKS);
        return take(expected);
    }

    void expect(String expected) {
        if (!takeAfterBlanks(expected)) {
            throw error(unexpected() + " A '" + expected + "' should be here.");
        }
    }

    void skip(String characters) {
        while (isAt(characters)) {
            position++;
        }
    }

    String plainName() {
        int start = position;
        while (!atEnd() && Location.isPlainNameCharacter(peek())) {
            position++;
        }
        return since(start);
    }

    JsonString quoted() {
        String quote = String.valueOf(text.charAt(position++));
        StringBuilder content = new StringBuilder();
        while (!take(quote)) {
            if (atEnd()) {
                throw error("the closing " + quote + " is missing.");
            }
            content.append(take("\\") ? escaped() : text.charAt(position++));
        }
        return JsonString.of(content.toString());
    }

    private char escaped() {
        int known = "'\"\\/bfnrt".indexOf(peek());
        if (known >= 0) {
            position++;
            return "'\"\\/\b\f\n\r\t".charAt(known);
        }
        String code = text.substring(position, Math.min(position + 5, text.length()));
        if (!code.matches("u\\p{XDigit}{4}")) {
            throw error("this is not a valid escape. Write a backslash as \\\\.");
        }
        position += code.length();
        return (char) HexFormat.fromHexDigits(code, 1, 5);
    }

    String unexpected() {
        return atEnd() ? "it ends too soon." : "found " + Excerpts.quoted(String.valueOf(peek())) + ".";
    }

    ConfigException errorAt(int place, String problem) {
        position = place;
        return error(problem);
    }

    ConfigException error(String problem) {
        String path = text.substring(pathStart).lines().findFirst().orElse("");
        return new ConfigException("In the path " + Excerpts.quoted(path) + ", at character "
                + (position - pathStart + 1) + ": " + problem);
    }
}
