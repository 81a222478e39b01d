package io.datatransform.core.path;

import static java.util.Objects.requireNonNull;

import io.datatransform.core.record.ConfigException;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.record.Location;
import io.datatransform.core.record.Value;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A path into a record: JSONPath as in RFC 9535, and some short forms.
 *
 * @param text as the user wrote it, for messages only
 * @param rooted whether it starts with {@code $}
 */
public record Path(String text, List<Segment> segments, boolean rooted) {
    public Path(String text, List<Segment> segments) {
        this(text, segments, false);
    }

    /** @throws ConfigException unless the text is exactly one path */
    public static Path parse(String text) {
        return parse(text, false);
    }

    /** @param arrayIsOneRecord whether a top-level array is one record, so that a first {@code [*]} counts */
    public static Path parse(String text, boolean arrayIsOneRecord) {
        List<Path> paths = new PathParser(text, arrayIsOneRecord).paths(PathText.BLANKS);
        if (paths.size() > 1) {
            throw new ConfigException(
                    "It holds " + paths.size() + " paths, but takes one. Write a key that holds a comma as ['a,b'].");
        }
        return paths.get(0);
    }

    /** @throws ConfigException unless the text is one or more paths, separated by commas or line breaks */
    public static List<Path> parseList(String text) {
        return parseList(text, false);
    }

    public static List<Path> parseList(String text, boolean arrayIsOneRecord) {
        return new PathParser(text, arrayIsOneRecord).paths(" \t");
    }

    public boolean isRoot() {
        return segments.isEmpty();
    }

    /** Whether it matches at most one value. */
    public boolean isDefinite() {
        return segments.stream().allMatch(Segment::isDefinite);
    }

    public boolean hasFilter() {
        return segments.stream().anyMatch(Segment::hasFilter);
    }

    /** Whether it has a filter, a slice or a union. */
    public boolean hasSelectors() {
        return segments.stream().anyMatch(segment -> segment.selectors() != null);
    }

    /** The array whose elements {@code a[*]}, {@code a[1:]} or {@code a[?@.b]} selects; any other path, {@code a.*} too, stays as it is. */
    public Path withoutLastElements() {
        boolean elements = !isRoot() && (last().isAllElements() || last().elementSelectors() != null);
        return elements ? first(segments.size() - 1) : this;
    }

    /** Whether it is {@code $[*]} or {@code $.*}, read so that a first {@code [*]} counts. */
    public boolean isTopLevelElements() {
        return segments.size() == 1 && last().selectsAs(Segment.ALL) && (rooted || last().inBrackets());
    }

    /** Whether it leads into something that is named by this bare word, as {@code _ingest.a} does and {@code $._ingest.a} does not. */
    public boolean startsWithWord(JsonString word) {
        return !rooted
                && segments.size() > 1
                && !segments.get(0).inBrackets()
                && segments.get(0).isDefinite()
                && word.equals(segments.get(0).name());
    }

    /** Whether both select the same values, however they are written. */
    public boolean selectsAs(Path other) {
        return segments.size() == other.segments.size()
                && IntStream.range(0, segments.size())
                        .allMatch(i -> segments.get(i).selectsAs(other.segments.get(i)));
    }

    /** What is left after the first segments. */
    public Path after(int count) {
        return new Path(text, segments.subList(count, segments.size()));
    }

    public Path first(int count) {
        return new Path(text, segments.subList(0, count), rooted);
    }

    /** What a definite path leads to, if it is there. */
    public @Nullable Match matchIn(Value root) {
        if (isRoot()) {
            return new Match(root, Location.ROOT);
        }
        Match match = segments.get(0).childOf(root, Location.ROOT);
        for (int i = 1; match != null && i < segments.size(); i++) {
            match = segments.get(i).childOf(match.value(), match.at());
        }
        return match;
    }

    public @Nullable Value valueIn(Value root) {
        Match match = matchIn(root);
        return match == null ? null : match.value();
    }

    /** The place that a definite path names, whether or not it is there. */
    public Location location() {
        Location at = Location.ROOT;
        for (Segment segment : segments) {
            JsonString name = segment.name();
            at = name == null ? at.element(requireNonNull(segment.index())) : at.member(name);
        }
        return at;
    }

    /** The segments up to the last one that is not definite. */
    public Path throughLastWildcard() {
        int count = segments.size();
        while (count > 0 && segments.get(count - 1).isDefinite()) {
            count--;
        }
        return first(count);
    }

    /** The paths to the values that the last segment is applied to. */
    public List<Path> parents() {
        Path parent = first(segments.size() - 1);
        if (!last().atAnyDepth()) {
            return List.of(parent);
        }
        List<Segment> descendants = new ArrayList<>(parent.segments);
        descendants.add(new Segment(null, null, true));
        return List.of(parent, new Path(text, descendants));
    }

    /** Whether both end in a key, and differ in nothing else. */
    public boolean isSiblingOf(Path other) {
        return !isRoot()
                && !other.isRoot()
                && last().isOnlyAName()
                && other.last().isOnlyAName()
                && last().atAnyDepth() == other.last().atAnyDepth()
                && first(segments.size() - 1).selectsAs(other.first(other.segments.size() - 1));
    }

    /** Whether both have the same wildcards in the same order, so that a match of one names a place for the other. */
    public boolean linesUpWith(Path other) {
        List<Segment> own = segments.stream().filter(Segment::isWildcard).toList();
        List<Segment> others =
                other.segments.stream().filter(Segment::isWildcard).toList();
        return wildcards().equals(other.wildcards())
                && IntStream.range(0, own.size())
                        .allMatch(i ->
                                own.get(i).selectors() == null || own.get(i).selectsAs(others.get(i)))
                && segments.stream().filter(Segment::atAnyDepth).count() <= 1;
    }

    /** This path, with what the wildcards of the other stood for at one of its matches in place of its own. */
    public List<Segment> linedUpWith(Path other, Location match) {
        Iterator<Segment> way = Segment.wayTo(match).iterator();
        int descended = match.depth() - other.segments.size();
        Deque<Segment> bound = new ArrayDeque<>();
        for (Segment segment : other.segments) {
            for (int i = 0; segment.atAnyDepth() && i < descended; i++) {
                bound.add(way.next());
            }
            Segment taken = way.next();
            if (segment.isWildcard()) {
                bound.add(taken);
            }
        }
        List<Segment> definite = new ArrayList<>();
        for (Segment segment : segments) {
            for (int i = 0; segment.atAnyDepth() && i < descended; i++) {
                definite.add(bound.remove());
            }
            definite.add(segment.isWildcard() ? bound.remove() : segment);
        }
        return definite;
    }

    private String wildcards() {
        return segments.stream()
                .map(segment -> (segment.atAnyDepth() ? ".." : "") + (segment.isWildcard() ? "*" : ""))
                .collect(Collectors.joining());
    }

    public Segment last() {
        return segments.get(segments.size() - 1);
    }

    @Override
    public String toString() {
        return text;
    }
}
