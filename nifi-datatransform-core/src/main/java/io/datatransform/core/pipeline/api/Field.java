package io.datatransform.core.pipeline.api;

import static java.util.Objects.requireNonNull;

import io.datatransform.core.path.Edits;
import io.datatransform.core.path.Evaluation;
import io.datatransform.core.path.Match;
import io.datatransform.core.path.Path;
import io.datatransform.core.path.Segment;
import io.datatransform.core.path.Selection;
import io.datatransform.core.path.UnmatchedPaths;
import io.datatransform.core.record.ConfigException;
import io.datatransform.core.record.DataException;
import io.datatransform.core.record.ErrorKind;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.record.Location;
import io.datatransform.core.record.Value;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A path in a pipeline: into the record, or into {@code _ingest}. With {@code $.} before it, it is always the record. */
public final class Field {
    private static final Segment SOURCE = Segment.dotted("_source");

    public static final Field RECORD = new Field(Path.parse("$"), null);

    private final Path path;
    private final Selection selection;
    private final Selection parents;
    private final @Nullable Function<Document, Path> templated;
    private final boolean definite;
    private final boolean inIngest;
    private final boolean throughSource;
    private @Nullable Field unsplit;

    Field(Path path, @Nullable Function<Document, Path> templated) {
        this.path = path;
        this.selection = Selection.of(path);
        this.parents = Selection.of(path.isRoot() ? List.of() : path.parents());
        this.templated = templated;
        this.definite = path.isDefinite();
        this.inIngest = path.startsWithWord(Document.INGEST);
        this.throughSource = path.startsWithWord(requireNonNull(SOURCE.name()));
    }

    /** @param text may hold templates */
    public static Field of(String text, BuildContext context) {
        return new FieldSyntax(context).one(text);
    }

    public static Field ofNames(List<JsonString> names) {
        Location at = Location.ROOT;
        for (JsonString name : names) {
            at = at.member(name);
        }
        return new Field(
                new Path(
                        at.toString().replaceFirst("^\\$\\.", ""),
                        names.stream().map(name -> Segment.dotted(name.text())).toList(),
                        true),
                null);
    }

    static Field ofPath(String text, BuildContext context) {
        return new Field(FieldSyntax.path(text, context), null);
    }

    /** Whether it is a fixed path into the record. */
    public boolean isPlain() {
        return templated == null && !inIngest;
    }

    /** For code that knows nothing of pipelines. */
    public Path plainPath() {
        if (!isPlain()) {
            throw new ConfigException("Here the field " + this + " must be a fixed path into the record.");
        }
        return path;
    }

    /** Whether it matches at most one value. */
    public boolean isDefinite() {
        return definite;
    }

    /** Whether it ends as {@code a.*} does. */
    public boolean endsInAllMembers() {
        return !path.isRoot() && path.last().isWildcard() && !path.last().inBrackets();
    }

    public boolean isInIngest() {
        return inIngest;
    }

    public Field requireDefinite(String user) {
        if (!definite) {
            throw new ConfigException(user + " takes one value, but " + this + " can match several. Leave out the"
                    + " wildcard, or use foreach.");
        }
        return this;
    }

    public void requireBelowRoot() {
        if (path.isRoot()) {
            throw new ConfigException("The path " + this
                    + " is the whole record. Name a field in it; select, jolt and drop work on whole records.");
        }
    }

    /** The last key that it spells out: {@code b} for both {@code a.b} and {@code a.b[0]}. */
    public JsonString lastName() {
        return path.segments().stream()
                .map(Segment::name)
                .filter(name -> name != null && templated == null)
                .reduce((earlier, later) -> later)
                .orElseThrow(() -> new ConfigException(
                        "The path " + this + " has no fixed last name. Give it one with a map from new name to path."));
    }

    /** With its templates filled in for good, for a step that is about to change what they read. */
    public Field filledFrom(Document document) {
        return templated == null ? this : new Field(templated.apply(document), null);
    }

    /** @throws ConfigException unless each match of the source has a place of its own here */
    public void requireLinedUpWith(Field source) {
        if (!path.linesUpWith(source.path)) {
            throw new ConfigException("The wildcards of " + this + " do not line up with those of " + source
                    + ". Give both the same ones in the same order, as in xs[*].a and xs[*].b, with at most one '..'."
                    + (path.hasSelectors()
                            ? " A filter, slice or union must be the same in both, or be [*] in the target."
                            : ""));
        }
    }

    /** The part up to the last wildcard: what must exist for this field to be set. */
    public Field anchor() {
        Function<Document, Path> whole = templated;
        return new Field(path.throughLastWildcard(), whole == null ? null : whole.andThen(Path::throughLastWildcard));
    }

    /** The last key, if this is a fixed path that differs from the other only in that. */
    public @Nullable JsonString siblingNameOf(Field other) {
        boolean fixed = templated == null && other.templated == null && inIngest == other.inIngest;
        return fixed && path.isSiblingOf(other.path) ? path.last().name() : null;
    }

    /** Null if it is absent. The field is definite. */
    public @Nullable Value valueIn(Document document) {
        return pathIn(document).valueIn(treeOf(document));
    }

    /** In their order, each before those that lie inside it. */
    public List<Match> find(Document document) {
        Path actual = pathIn(document);
        if (definite) {
            Match match = actual.matchIn(treeOf(document));
            return match == null ? List.of() : List.of(match);
        }
        List<Match> matches = new ArrayList<>();
        selectionOf(actual, document)
                .forEach(treeOf(document), Location.ROOT, (value, at) -> matches.add(new Match(value, at)));
        return matches;
    }

    /** For a step that only reads: slices and unions give their own order, and may give a value twice. */
    public List<Match> read(Document document) {
        Path actual = definite ? path : pathIn(document);
        return !definite && actual.hasSelectors()
                ? new Evaluation(document.record())
                        .select(actual.segments(), new Match(treeOf(document), Location.ROOT))
                : find(document);
    }

    /** The field is definite. Null if it is absent, and that is to be ignored. */
    public @Nullable Match findOne(Document document, boolean ignoreMissing) {
        Path actual = pathIn(document);
        Match match = actual.matchIn(treeOf(document));
        if (match == null && !ignoreMissing) {
            throw absent(actual.location());
        }
        return match;
    }

    /** Sets this field, which is definite. */
    public Document set(Document document, Value value) {
        return update(document, (old, at) -> value);
    }

    /** @throws DataException if a field without wildcards is absent, unless that is to be ignored */
    public List<Match> find(Document document, boolean ignoreMissing) {
        List<Match> matches = find(document);
        if (matches.isEmpty() && definite && !ignoreMissing) {
            throw absent(pathIn(document).location());
        }
        return matches;
    }

    public static DataException absent(Location place) {
        return new DataException(
                        ErrorKind.MISSING,
                        "The field is absent. Check its spelling and letter case, or set ignore_missing: true.")
                .at(place);
    }

    /** Replaces every match where it stands, inner ones first. */
    public Document replace(Document document, Selection.Change change) {
        return with(document, selectionOf(pathIn(document), document).replace(treeOf(document), change));
    }

    /** Replaces each value that the last segment is applied to. */
    public Document replaceParents(Document document, Selection.Change change) {
        Path actual = pathIn(document);
        Selection holders = actual == path ? parents : Selection.of(actual.parents());
        return with(document, holders.in(document.record()).replace(treeOf(document), change));
    }

    /** Sets or removes this field, which is definite. */
    public Document update(Document document, Edits.Update update) {
        return with(document, Edits.applyOne(treeOf(document), pathIn(document).segments(), update, document.budget()));
    }

    /**
     * Sets or removes this field at the place that lines up with each match of the source.
     *
     * @param updates is asked once for each match, in their order, and gives null for one that is to be passed over
     */
    public Document updateEach(
            Document document, Field source, List<Match> matches, Function<Match, Edits.@Nullable Update> updates) {
        Path target = pathIn(document);
        Path from = definite ? target : source.pathIn(document);
        Edits edits = new Edits(document.budget());
        for (Match match : matches) {
            Edits.Update update;
            try {
                update = updates.apply(match);
            } catch (DataException e) {
                throw e.at(match.at());
            }
            if (update != null) {
                edits.add(definite ? target.segments() : target.linedUpWith(from, match.at()), update);
            }
        }
        return edit(document, edits);
    }

    public Document remove(Document document, List<Match> matches) {
        Edits edits = new Edits(document.budget());
        Location removed = null;
        for (Match match : matches) {
            if (removed == null || !removed.contains(match.at())) {
                removed = match.at();
                edits.add(Segment.wayTo(removed), (old, at) -> null);
            }
        }
        return edit(document, edits);
    }

    /**
     * The matches in groups that can each be changed at once, the deepest first. There is one group unless a match lies
     * inside another; then {@link #foundAgain} gives a group with what the earlier ones have changed.
     */
    public static List<List<Match>> inLayers(List<Match> matches) {
        boolean nested = IntStream.range(1, matches.size())
                .anyMatch(i -> matches.get(i - 1).at().contains(matches.get(i).at()));
        if (!nested) {
            return List.of(matches);
        }
        Map<Integer, List<Match>> byDepth = new TreeMap<>(Comparator.reverseOrder());
        matches.forEach(match -> byDepth.computeIfAbsent(match.at().depth(), depth -> new ArrayList<>())
                .add(match));
        return List.copyOf(byDepth.values());
    }

    /** What stands at the places of these matches now. */
    public List<Match> foundAgain(Document document, List<Match> matches) {
        return matches.stream()
                .map(match -> new Path("", Segment.wayTo(match.at())).matchIn(treeOf(document)))
                .filter(Objects::nonNull)
                .toList();
    }

    /** Tells whether it matches in this document, unless it has in an earlier one. */
    public void lookIn(Document document, int slot) {
        UnmatchedPaths unmatched = document.unmatchedPaths();
        if (!unmatched.hasMatched(slot)) {
            Path actual = pathIn(document);
            unmatched.look(slot, actual, selectionOf(actual, document), treeOf(document));
        }
    }

    /** The field as it would be if the names that templates bring were not split at their dots; null if it has no templates. */
    public @Nullable Field unsplit() {
        return unsplit;
    }

    Field withUnsplit(Field other) {
        unsplit = other;
        return this;
    }

    public boolean hasTemplates() {
        return templated != null;
    }

    /** With its templates filled in. As in Elasticsearch {@code _source.a} is {@code a}, unless there is a _source. */
    public Path pathIn(Document document) {
        Path filled = templated == null ? path : templated.apply(document);
        return throughSource && SOURCE.childOf(document.record(), Location.ROOT) == null ? filled.after(1) : filled;
    }

    @Override
    public String toString() {
        return path.text();
    }

    private Selection selectionOf(Path actual, Document document) {
        return (actual == path ? selection : Selection.of(actual)).in(document.record());
    }

    /** @param edits at places that {@link #find} gave */
    public Document edit(Document document, Edits edits) {
        return with(document, edits.applyTo(treeOf(document), Location.ROOT));
    }

    private Value treeOf(Document document) {
        return inIngest ? document.metadata() : document.record();
    }

    private Document with(Document document, Value tree) {
        return inIngest ? document.withMetadata(tree) : document.withRecord(tree);
    }
}
