package io.datatransform.core.path;

import io.datatransform.core.record.ConfigException;
import io.datatransform.core.record.Limits;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads a list of paths. */
final class PathParser {
    private static final Pattern INTEGER = Pattern.compile("(?:0|-?[1-9][0-9]{0,15})(?![\\w.])");
    private static final long MAX_INTEGER = (1L << 53) - 1;
    private static final String IN_BRACKETS = "brackets take an index as in [0], a key in quotes as in ['a.b'], *,"
            + " a slice as in [0:2], or a filter as in [?@.price > 10].";

    private final PathText text;
    private final boolean arrayIsOneRecord;
    private int nesting;

    PathParser(String text, boolean arrayIsOneRecord) {
        this.text = new PathText(text);
        this.arrayIsOneRecord = arrayIsOneRecord;
    }

    /** @param blanks what may stand between the segments of a path that starts with {@code $} */
    List<Path> paths(String blanks) {
        List<Path> paths = new ArrayList<>();
        for (text.skip(", \t\r\n"); !text.atEnd(); text.skip(", \t\r\n")) {
            paths.add(path(blanks));
        }
        if (paths.isEmpty()) {
            throw new ConfigException("It is empty. Write a path, such as items[*].code.");
        }
        return List.copyOf(paths);
    }

    private Path path(String blanks) {
        text.startPath();
        int start = text.position();
        List<Segment> segments = new ArrayList<>();
        boolean rooted = text.take("$");
        if (!rooted && !text.isAt(".[")) {
            segments.add(afterDot(false));
        }
        segments.addAll(segments(rooted ? blanks : ""));
        if (!arrayIsOneRecord && !segments.isEmpty() && segments.get(0).isAllElements()) {
            segments.remove(0);
        }
        Path path = new Path(text.since(start), List.copyOf(segments), rooted);
        requireEnd();
        if (segments.size() > Limits.MAX_DEPTH) {
            throw text.error("it goes deeper than the limit of " + Limits.MAX_DEPTH + " levels.");
        }
        return path;
    }

    private void requireEnd() {
        int end = text.position();
        if (text.take("()")) {
            throw text.errorAt(
                    end,
                    "a path only selects values, so it cannot end in a function. In a filter, write length(@.items) or"
                            + " count(@.items[*]); to calculate a value, use the script step.");
        }
        text.skip(" \t");
        if (!text.atEnd() && !text.isAt(",\r\n")) {
            text.backTo(end);
            throw text.error(text.unexpected() + " Write such a key in brackets and quotes, as ['unit price'], and"
                    + " separate paths with commas.");
        }
    }

    List<Segment> segments(String blanks) {
        List<Segment> segments = new ArrayList<>();
        int end = text.position();
        for (text.skip(blanks); text.isAt(".["); text.skip(blanks)) {
            boolean atAnyDepth = text.take(".") && text.take(".");
            segments.add(text.take("[") ? inBrackets(atAnyDepth) : afterDot(atAnyDepth));
            end = text.position();
        }
        text.backTo(end);
        return segments;
    }

    /** Reads something that may hold more of its kind, which takes stack to read and to follow. */
    <T> T nested(Supplier<T> part) {
        if (++nesting > FilterParser.MAX_NESTING) {
            throw text.error("filters, functions and parentheses are nested more than " + FilterParser.MAX_NESTING
                    + " deep, which is the limit.");
        }
        T result = part.get();
        nesting--;
        return result;
    }

    private Segment afterDot(boolean atAnyDepth) {
        if (text.take("*")) {
            return new Segment(null, null, atAnyDepth);
        }
        String name = text.plainName();
        if (name.isEmpty()) {
            throw text.error(text.unexpected() + " A name should be here; write an unusual key as ['a key'].");
        }
        Segment dotted = Segment.dotted(name);
        return new Segment(dotted.name(), dotted.index(), atAnyDepth);
    }

    private Segment inBrackets(boolean atAnyDepth) {
        int start = text.position();
        List<Selector> all = new ArrayList<>();
        do {
            text.skip(PathText.BLANKS);
            all.add(selector());
        } while (text.takeAfterBlanks(","));
        String written = text.since(start);
        text.expect("]");
        return all.size() == 1 && all.get(0) instanceof Selector.Plain plain
                ? new Segment(plain.segment().name(), plain.segment().index(), atAnyDepth, true)
                : new Segment(null, null, atAnyDepth, true, new Selectors(written, all));
    }

    private Selector selector() {
        if (text.take("*")) {
            return new Selector.Plain(new Segment(null, null, false));
        }
        if (text.isAt("'\"")) {
            return new Selector.Plain(Segment.member(text.quoted()));
        }
        if (text.take("?")) {
            return new FilterParser(text, this).filter();
        }
        if (text.isAt("(")) {
            throw text.error("a script in brackets is not JSONPath. Write [-1] for the last element, and start a filter"
                    + " with ?, as in [?@.price > 10].");
        }
        Long first = integer();
        if (text.takeAfterBlanks(":")) {
            Long end = integer();
            Long step = text.takeAfterBlanks(":") ? integer() : null;
            return new Selector.Slice(first, end, step == null ? 1 : step);
        }
        if (first == null) {
            throw text.error(IN_BRACKETS);
        }
        // No array in memory is as long as the largest int.
        int index = (int) Math.max(-Integer.MAX_VALUE, Math.min(first, Integer.MAX_VALUE));
        return new Selector.Plain(new Segment(null, index, false));
    }

    private @Nullable Long integer() {
        text.skip(PathText.BLANKS);
        Matcher digits = text.take(INTEGER);
        if (digits == null) {
            return null;
        }
        long number = Long.parseLong(digits.group());
        if (Math.abs(number) > MAX_INTEGER) {
            throw text.errorAt(digits.start(), "an index may be at most " + MAX_INTEGER + ".");
        }
        return number;
    }
}
