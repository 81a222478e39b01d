package io.datatransform.core.script;

import io.datatransform.core.record.ConfigException;
import io.datatransform.core.record.Excerpts;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Cuts a condition into tokens as the parser asks for them, so that the first mistake is the one reported. */
final class Tokens {
    private static final int SHOWN_LENGTH = 80;
    private static final Pattern GAP = Pattern.compile("\\s++|//[^\r\n]*+|/\\*.*?\\*/", Pattern.DOTALL);
    private static final Pattern NAME = Pattern.compile("[A-Za-z_][A-Za-z0-9_]*+|\\$");
    private static final Pattern DIGITS = Pattern.compile("[0-9]++");
    private static final Pattern NUMBER =
            Pattern.compile("0[xX]\\p{XDigit}++[lL]?|[0-9]++(?:[lL]|(?:\\.[0-9]++)?(?:[eE][-+]?[0-9]++)?[fFdD]?)");
    private static final Pattern SYMBOL = Pattern.compile(
            "==[=~]?|!==?|=~|&&|\\|\\||\\?[.:]|->|::|\\+\\+|--|<<|>>>?|[-+*/%&|^<>]=?|[!?:.,;()\\[\\]{}=~]");

    private final String source;
    private final Matcher matcher;
    private Token last = new Token(Token.Kind.SYMBOL, "", 0);
    private @Nullable Token ahead;

    Tokens(String source) {
        this.source = source;
        this.matcher = GAP.matcher(source);
    }

    Token peek() {
        if (ahead == null) {
            ahead = read();
        }
        return ahead;
    }

    Token next() {
        last = peek();
        ahead = null;
        return last;
    }

    boolean take(String text) {
        boolean found = peek().is(text);
        if (found) {
            next();
        }
        return found;
    }

    void expect(String text) {
        if (!take(text)) {
            throw unexpected(peek(), "'" + text + "'");
        }
    }

    /** The text from that token to the last one taken, for messages. */
    String since(Token first) {
        String text = source.substring(first.start(), Math.min(last.end(), first.start() + 4 * SHOWN_LENGTH));
        return Excerpts.shortened(text.replaceAll("\\s*[\r\n]\\s*", " "), SHOWN_LENGTH);
    }

    ConfigException unexpected(Token found, String expected) {
        String refusal = Unsupported.refusal(found.text());
        if (refusal != null) {
            return error(found, refusal);
        }
        String what = found.kind() == Token.Kind.END ? "the end" : Excerpts.quoted(found.text());
        return error(found, "Expected " + expected + ", but found " + what + ".");
    }

    ConfigException error(Token token, String problem) {
        return error(token.start(), problem);
    }

    /** Gives a position to what the work refuses. */
    <T> T at(Token token, Supplier<T> work) {
        try {
            return work.get();
        } catch (ConfigException e) {
            throw error(token, String.valueOf(e.getMessage()));
        }
    }

    private ConfigException error(int offset, String problem) {
        return new ConfigException(
                "At character " + (source.codePointCount(0, offset) + 1) + " of the condition: " + problem);
    }

    private Token read() {
        int start = last.end();
        while (startsAt(start, GAP)) {
            start = matcher.end();
        }
        if (start == source.length()) {
            return new Token(Token.Kind.END, "", start);
        }
        if (source.startsWith("/*", start)) {
            throw error(start, "The comment is never closed. End it with */.");
        }
        char first = source.charAt(start);
        if (first == '\'' || first == '"') {
            return new Token(Token.Kind.STRING, source.substring(start, endOfQuoted(start, "string")), start);
        }
        if (first == '/' && !last.endsOperand()) {
            int end = endOfQuoted(start, "regular expression");
            return new Token(
                    Token.Kind.REGEX, source.substring(start, startsAt(end, NAME) ? matcher.end() : end), start);
        }
        if (startsAt(start, last.is(".") || last.is("?.") ? DIGITS : NUMBER)) {
            return new Token(Token.Kind.NUMBER, matcher.group(), start);
        }
        if (startsAt(start, NAME)) {
            return new Token(Token.Kind.NAME, matcher.group(), start);
        }
        if (startsAt(start, SYMBOL)) {
            return new Token(Token.Kind.SYMBOL, matcher.group(), start);
        }
        throw error(
                start,
                "The character U+%04X, '%1$c', may stand only inside straight quotes. Write a key that holds it as ctx['key']."
                        .formatted(source.codePointAt(start)));
    }

    private int endOfQuoted(int start, String what) {
        char quote = source.charAt(start);
        for (int i = start + 1; i < source.length(); i += source.charAt(i) == '\\' ? 2 : 1) {
            if (source.charAt(i) == quote) {
                return i + 1;
            }
        }
        throw error(start, "The " + what + " is never closed. End it with " + quote + ".");
    }

    private boolean startsAt(int offset, Pattern pattern) {
        return matcher.usePattern(pattern).region(offset, source.length()).lookingAt();
    }
}
