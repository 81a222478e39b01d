package io.datatransform.core.script.syntax;

import io.datatransform.core.record.ConfigException;
import io.datatransform.core.record.Excerpts;
import io.datatransform.core.script.tree.Node;
import io.datatransform.core.script.tree.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Cuts a script into tokens as the parser asks for them, and collects its mistakes. */
final class Tokens {
    /** Bounds the stack of both the parser and the evaluation. */
    private static final int MAX_DEPTH = 100;

    private static final int MAX_MISTAKES = 20;
    private static final int TOKENS_PER_STEP = 12;
    private static final Pattern GAP = Pattern.compile("\\s++|//[^\r\n]*+|/\\*.*?\\*/", Pattern.DOTALL);
    private static final Pattern NAME = Pattern.compile("[A-Za-z_][A-Za-z0-9_]*+|\\$");
    private static final Pattern DIGITS = Pattern.compile("[0-9]++");
    private static final Pattern NUMBER =
            Pattern.compile("0[xX]\\p{XDigit}++[lL]?|[0-9]++(?:[lL]|(?:\\.[0-9]++)?(?:[eE][-+]?[0-9]++)?[fFdD]?)");
    private static final Pattern SYMBOL = Pattern.compile(
            "==[=~]?|!==?|=~|&&|\\|\\||\\?[.:]|->|::|\\+\\+|--|(?:<<|>>>?|[-+*/%&|^<>])=?|[!?:.,;()\\[\\]{}=~]");

    private final String source;
    private final boolean condition;
    private final Matcher matcher;
    private final List<Token> read = new ArrayList<>(List.of(new Token(Token.Kind.SYMBOL, "", 0)));
    private final Map<Integer, String> mistakes = new TreeMap<>();
    private int taken;
    private int depth;

    Tokens(String source, boolean condition) {
        this.source = source;
        this.condition = condition;
        this.matcher = GAP.matcher(source);
    }

    Token peek() {
        return peek(0);
    }

    Token peek(int ahead) {
        while (read.size() <= taken + ahead + 1) {
            read.add(readAfter(read.get(read.size() - 1)));
        }
        return read.get(taken + ahead + 1);
    }

    Token next() {
        Token token = peek();
        taken++;
        return token;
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

    Token name(String expected) {
        if (!peek().isName()) {
            throw unexpected(peek(), expected);
        }
        return next();
    }

    int position() {
        return taken;
    }

    /** What it costs to run the text from that position to here once. */
    int weightSince(int position) {
        return 1 + (taken - position) / TOKENS_PER_STEP;
    }

    Span since(Token first) {
        return since(first, first);
    }

    Span since(Token first, Token focus) {
        return new Span(source, first.start(), Math.max(read.get(taken).end(), first.start()), focus.start());
    }

    <T> T nested(Supplier<T> part) {
        if (++depth > MAX_DEPTH) {
            throw tooDeep();
        }
        T result = part.get();
        depth--;
        return result;
    }

    Node bounded(Node node) {
        if (node.height() > MAX_DEPTH) {
            throw tooDeep();
        }
        return node;
    }

    private ConfigException tooDeep() {
        return error(
                peek(),
                "It nests or chains more than " + MAX_DEPTH
                        + " operations, which is the limit. Split it into several steps.");
    }

    ConfigException unexpected(Token found, String expected) {
        String what = found.kind() == Token.Kind.END ? "the end" : Excerpts.quoted(found.text());
        boolean template = found.is("{") && source.startsWith("{{", found.start());
        return error(
                found,
                "Expected " + expected + ", but found " + what + "."
                        + (template ? " A template is not supported here. Write ctx.name or params.name." : ""));
    }

    /** For a mistake after which the rest can still be read. */
    void note(Token token, String problem) {
        mistakes.putIfAbsent(token.start(), problem.strip());
        if (mistakes.size() == MAX_MISTAKES) {
            throw allMistakes();
        }
    }

    ConfigException error(Token token, String problem) {
        return error(token.start(), problem);
    }

    void throwIfMistaken() {
        if (!mistakes.isEmpty()) {
            throw allMistakes();
        }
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
        mistakes.putIfAbsent(offset, problem);
        return allMistakes();
    }

    private ConfigException allMistakes() {
        StringJoiner all = new StringJoiner(" ");
        boolean oneLine = condition && !source.strip().contains("\n");
        mistakes.forEach((offset, problem) -> all.add("At "
                + (oneLine ? "character " + (source.codePointCount(0, offset) + 1) : Span.lineAndColumn(source, offset))
                + " of the " + (condition ? "condition" : "script") + ": " + problem));
        return new ConfigException(all.toString());
    }

    private Token readAfter(Token last) {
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
                "The character U+%04X, '%1$c', is allowed only inside straight quotes. Write a key that holds it as ctx['key']."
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
