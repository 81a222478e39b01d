package io.datatransform.core.regex;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads an expression that the library has found valid, as far as it keeps to the syntax whose meaning is plain. */
final class RegexParser {
    private static final int MAX_DEPTH = 100;
    private static final Pattern INTERVAL = Pattern.compile("\\{(?=,?\\d)(\\d*+)(,?)(\\d*+)}");
    private static final Pattern SET_ESCAPE = Pattern.compile("\\\\(?:[dDwWsShHtnrfv]|x[0-7]\\p{XDigit}|[pP]\\{\\w+})");
    private static final Pattern POSIX_CLASS = Pattern.compile(
            "\\[:\\^?(?:alnum|alpha|ascii|blank|cntrl|digit|graph|lower|print|punct|space|upper|xdigit|word):]");

    /** At the start of one character, the library finds a word boundary just if that is part of a word. */
    private static final String WORD = "\\b";

    private final String source;
    private final Map<String, CharSet> sets = new HashMap<>();
    private int at;
    private int depth;
    private int groups;
    private boolean dotTakesLineBreak;

    /** The expression is left to the library. */
    static final class RareSyntax extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    RegexParser(String source) {
        this.source = source;
    }

    Node parse() {
        Node whole = choice();
        require(at == source.length());
        return whole;
    }

    /** How many named groups it has read. */
    int groups() {
        return groups;
    }

    static void require(boolean usual) {
        if (!usual) {
            throw new RareSyntax();
        }
    }

    private Node choice() {
        require(++depth < MAX_DEPTH);
        List<Node> alternatives = new ArrayList<>();
        do {
            alternatives.add(sequence());
        } while (take("|"));
        depth--;
        return alternatives.size() == 1 ? alternatives.get(0) : new Node.Choice(alternatives);
    }

    private Node sequence() {
        List<Node> parts = new ArrayList<>();
        while (at < source.length() && !sees("|") && !sees(")")) {
            // In Ruby this flag makes a group of all that follows, with the later alternatives.
            parts.add(take("(?m)") ? choiceOverLines() : repeated(atom()));
        }
        return parts.size() == 1 ? parts.get(0) : new Node.Sequence(parts);
    }

    private Node choiceOverLines() {
        boolean before = dotTakesLineBreak;
        dotTakesLineBreak = true;
        Node body = choice();
        dotTakesLineBreak = before;
        return body;
    }

    private Node repeated(Node atom) {
        Matcher interval = sees("{") ? ahead(INTERVAL) : null;
        if (interval != null) {
            at = interval.end();
            int min = interval.group(1).isEmpty() ? 0 : Integer.parseInt(interval.group(1));
            int max = interval.group(2).isEmpty()
                    ? min
                    : interval.group(3).isEmpty() ? Node.UNBOUNDED : Integer.parseInt(interval.group(3));
            require(min <= max && max > 0);
            return repeat(atom, min, max, min < max && take("?"));
        }
        if (!take("?") && !take("*") && !take("+")) {
            return atom;
        }
        char sign = source.charAt(at - 1);
        boolean lazy = take("?");
        Node repeat = repeat(atom, sign == '+' ? 1 : 0, sign == '?' ? 1 : Node.UNBOUNDED, lazy);
        return !lazy && take("+") ? new Node.Once(Kind.ATOMIC, repeat) : repeat;
    }

    /** The library has rules of its own for most repeats of a repeat, and for one that passes nothing. */
    private Node repeat(Node atom, int min, int max, boolean lazy) {
        if (atom instanceof Node.Repeat inner
                && inner.body() instanceof Node.OneOf
                && isStarOrPlus(inner)
                && isStarOrPlus(new Node.Repeat(atom, min, max, lazy))) {
            return new Node.Repeat(inner.body(), min * inner.min(), max, false);
        }
        boolean optional = min == 0 && max == 1 && !lazy;
        require(!(atom instanceof Node.Anchor) && (optional || !(atom instanceof Node.Repeat || atom.canBeEmpty())));
        return new Node.Repeat(atom instanceof Node.Literal ? new Node.OneOf(setOf(atom)) : atom, min, max, lazy);
    }

    private static boolean isStarOrPlus(Node.Repeat repeat) {
        return !repeat.lazy() && repeat.min() <= 1 && repeat.max() == Node.UNBOUNDED;
    }

    private Node atom() {
        require(!sees("?") && !sees("*") && !sees("+") && !(sees("{") && ahead(INTERVAL) != null));
        int c = source.codePointAt(at);
        int start = at;
        at += Character.charCount(c);
        return switch (c) {
            case '(' -> group();
            case '[' -> characterClass(start);
            case '\\' -> escape();
            case '.' -> new Node.OneOf(set(dotTakesLineBreak ? "(?m)." : "."));
            case '^' -> new Node.Anchor(Kind.LINE_START, null);
            case '$' -> new Node.Anchor(Kind.LINE_END, null);
            default -> new Node.Literal(c);
        };
    }

    private Node group() {
        Node group;
        if (take("?:") || !sees("?")) {
            group = choice();
        } else if (take("?m:")) {
            group = choiceOverLines();
        } else if (take("?>")) {
            group = new Node.Once(Kind.ATOMIC, choice());
        } else if (take("?=")) {
            group = new Node.Once(Kind.AHEAD, choice());
        } else if (take("?!")) {
            group = new Node.Once(Kind.NOT_AHEAD, choice());
        } else if (take("?<=")) {
            group = new Node.Anchor(Kind.BEHIND, setOf(choice()));
        } else if (take("?<!")) {
            group = new Node.Anchor(Kind.NOT_BEHIND, setOf(choice()));
        } else {
            require(take("?<"));
            int close = source.indexOf('>', at);
            require(close > at && source.substring(at, close).indexOf(')') < 0);
            at = close + 1;
            group = new Node.Group(++groups, choice());
        }
        require(take(")"));
        return group;
    }

    private Node characterClass(int start) {
        int open = 0;
        at = start;
        do {
            Matcher posix = open > 0 && sees("[:") ? ahead(POSIX_CLASS) : null;
            require(at < source.length() && (open == 0 || posix != null || !sees("[:")));
            if (posix != null) {
                at = posix.end();
            } else if (take("[")) {
                open++;
                require(!sees("]") && !sees("^]"));
            } else if (take("]")) {
                open--;
            } else {
                require(!sees("\\c") && !sees("\\C") && !sees("\\M"));
                at += sees("\\") ? 2 : 1;
            }
        } while (open > 0);
        return new Node.OneOf(set(source.substring(start, at)));
    }

    private Node escape() {
        at--;
        Matcher set = ahead(SET_ESCAPE);
        if (set != null) {
            at = set.end();
            return new Node.OneOf(set(set.group()));
        }
        char c = source.charAt(at + 1);
        at += 2;
        return switch (c) {
            case 'b' -> new Node.Anchor(Kind.BOUNDARY, set(WORD));
            case 'B' -> new Node.Anchor(Kind.NO_BOUNDARY, set(WORD));
            case 'A' -> new Node.Anchor(Kind.TEXT_START, null);
            default -> {
                require(c < 0x7F && !Character.isLetterOrDigit(c));
                yield new Node.Literal(c);
            }
        };
    }

    private CharSet setOf(Node oneCharacter) {
        if (oneCharacter instanceof Node.Literal literal) {
            return set("\\x{" + Integer.toHexString(literal.codePoint()) + "}");
        }
        if (oneCharacter instanceof Node.OneOf one) {
            return one.set();
        }
        throw new RareSyntax();
    }

    private CharSet set(String written) {
        return sets.computeIfAbsent(written, CharSet::new);
    }

    private @Nullable Matcher ahead(Pattern pattern) {
        Matcher matcher = pattern.matcher(source).region(at, source.length());
        return matcher.lookingAt() ? matcher : null;
    }

    private boolean sees(String text) {
        return source.startsWith(text, at);
    }

    private boolean take(String text) {
        boolean seen = sees(text);
        at += seen ? text.length() : 0;
        return seen;
    }
}
