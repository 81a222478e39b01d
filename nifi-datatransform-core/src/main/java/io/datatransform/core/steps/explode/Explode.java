package io.datatransform.core.steps.explode;

import io.datatransform.core.json.EmbeddedJson;
import io.datatransform.core.path.Evaluation;
import io.datatransform.core.path.Match;
import io.datatransform.core.path.NearSpelling;
import io.datatransform.core.path.Path;
import io.datatransform.core.path.Segment;
import io.datatransform.core.path.Selection;
import io.datatransform.core.path.Selectors;
import io.datatransform.core.record.ArrayElements;
import io.datatransform.core.record.DataException;
import io.datatransform.core.record.ErrorKind;
import io.datatransform.core.record.Excerpts;
import io.datatransform.core.record.ExpansionLimit;
import io.datatransform.core.record.FatalDataException;
import io.datatransform.core.record.JsonArray;
import io.datatransform.core.record.JsonLiteral;
import io.datatransform.core.record.JsonObject;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.record.Limits;
import io.datatransform.core.record.Location;
import io.datatransform.core.record.ObjectBuilder;
import io.datatransform.core.record.Setting;
import io.datatransform.core.record.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Makes a row of each element of an array, with fields from the record around it. */
public final class Explode {
    private static final int MAX_REPETITION = 1000;

    private final Path arrayPath;
    private final ParentFields parentFields;
    private final @Nullable JsonString indexField;
    private final EmptyArrays emptyArrays;
    private final Limits limits;

    /** The segments before the first {@code ..} are followed one by one, since parent fields may branch off them. */
    private final int followed;

    private final Selection rest;

    /** The filter, slice or union that ends the path, and says which elements become rows. */
    private final @Nullable Selectors rowSelectors;

    /** The one that starts it, which in a top-level array says which records are taken. */
    private final @Nullable Selectors recordSelectors;

    /** A path that needs the whole record in memory. */
    private final @Nullable Path unstreamable;

    /** @param withSiblings whether a wildcard in the parent fields also takes what stands beside a nested array */
    public Explode(
            Path arrayPath,
            List<Path> parentFields,
            boolean withSiblings,
            String parentPrefix,
            @Nullable String indexField,
            EmptyArrays emptyArrays,
            Limits limits) {
        this.arrayPath = arrayPath.withoutLastElements();
        this.rowSelectors = arrayPath.isRoot() ? null : arrayPath.last().elementSelectors();
        this.recordSelectors =
                arrayPath.isRoot() ? null : arrayPath.segments().get(0).elementSelectors();
        this.unstreamable = streams(this.arrayPath, rowSelectors)
                ? parentFields.stream().filter(Path::hasFilter).findFirst().orElse(null)
                : arrayPath;
        this.followed = (int) this.arrayPath.segments().stream()
                .takeWhile(segment -> !segment.atAnyDepth())
                .count();
        this.rest = Selection.of(this.arrayPath.after(followed));
        this.parentFields = new ParentFields(
                parentFields,
                withSiblings,
                parentPrefix,
                this.arrayPath.segments().subList(0, followed));
        this.indexField = indexField == null ? null : JsonString.of(indexField);
        this.emptyArrays = emptyArrays;
        this.limits = limits;
    }

    private static boolean streams(Path toArray, @Nullable Selectors ofRows) {
        return (ofRows == null || ofRows.streams())
                && toArray.segments().stream()
                        .map(Segment::selectors)
                        .allMatch(onTheWay -> onTheWay == null || (onTheWay.streams() && !onTheWay.hasFilter()));
    }

    /** Whether the path starts with a filter, a slice or a union of indexes. */
    public boolean selectsRecords() {
        return recordSelectors != null;
    }

    /** The arrays to stream in a record that is too large to hold. */
    public Selection arraySelection() {
        return Selection.of(unstreamable == null ? List.of(arrayPath) : List.of());
    }

    public Path arrayPath() {
        return arrayPath;
    }

    /** The values of a record that go into rows, the arrays aside. */
    public Selection parentSelection() {
        return unstreamable == null ? parentFields.selection() : Selection.of(List.of());
    }

    /**
     * Gives the rows one by one, so an error may come after some.
     *
     * @return whether the record has the path
     */
    public boolean forEachRow(Value record, ArrayElements elements, Consumer<Value> rows) {
        if (unstreamable != null && elements != ArrayElements.IN_MEMORY) {
            throw needsWholeRecord(unstreamable);
        }
        Walk walk = new Walk(record, elements, rows);
        walk.follow(0, record, Location.ROOT);
        return walk.found;
    }

    DataException needsWholeRecord(Path path) {
        return new FatalDataException(
                ErrorKind.LIMIT,
                "It is larger than " + Setting.MAX_RECORD_SIZE + ", and the path " + Excerpts.quoted(path.text())
                        + " needs it whole. Raise that, or use a path that can stream: a filter without $ at the end of "
                        + Setting.ARRAY_PATH + ", and slices or indexes that count forward from the start.");
    }

    /** Whether the path's first segment takes this element of a top-level array. */
    boolean takesRecord(Value record, long index) {
        if (recordSelectors != null && !recordSelectors.streams()) {
            throw new FatalDataException(
                    ErrorKind.BAD_VALUE,
                    "The path " + Excerpts.quoted(arrayPath.text()) + " needs the whole top-level array, whose elements"
                            + " are read one by one. Set " + Setting.TOP_LEVEL_ARRAY.to("One Record") + ".");
        }
        return recordSelectors == null || recordSelectors.selectsElement(record, Location.ROOT, index);
    }

    /** As {@link #forEachRow}, for a record that the path's first segment has taken. */
    boolean forEachRowOfTaken(Value record, Consumer<Value> rows) {
        Walk walk = new Walk(record, ArrayElements.IN_MEMORY, rows);
        walk.ancestors.add(new ParentFields.Ancestor(record, Location.ROOT));
        walk.follow(1, record, Location.ROOT);
        return walk.found;
    }

    /** Whether a record that lacks the array and gives no row may vanish. */
    public boolean dropsRecords() {
        return emptyArrays == EmptyArrays.DROP;
    }

    /** For a record that lacks the array, and would vanish. */
    public DataException lacksArray(Value record) {
        String hint = NearSpelling.of(arrayPath, record);
        return new DataException(
                        ErrorKind.MISSING,
                        "The record has no " + Excerpts.quoted(arrayPath.text())
                                + " and gives no row, so it would be lost. " + (hint.isEmpty() ? "" : hint + " ")
                                + "Check the path's spelling and letter case; or set " + Setting.PARENT_FIELDS
                                + " to keep such records, or " + Setting.EMPTY_ARRAYS.to("Drop")
                                + " to leave them out.")
                .at(arrayPath.isDefinite() ? arrayPath.location() : Location.ROOT);
    }

    /** The row of a record that is itself an element, of the top-level array. */
    public Value rowOfRecord(Value record, long index) {
        return new RowShape(null, indexField, Location.ROOT).row(record, index, Location.ROOT);
    }

    /** The way down one record. */
    private final class Walk {
        private final Value record;
        private final Evaluation evaluation;
        private final ArrayElements elements;
        private final Consumer<Value> rows;
        private final List<ParentFields.Ancestor> ancestors = new ArrayList<>();
        private final ExpansionLimit repetition = new ExpansionLimit(
                limits, MAX_REPETITION, "Repeated in each row, the parent fields come", "the size of the elements");
        private boolean found;
        private long rowCount;

        Walk(Value record, ArrayElements elements, Consumer<Value> rows) {
            this.record = record;
            this.evaluation = new Evaluation(record);
            this.elements = elements;
            this.rows = rows;
        }

        void follow(int depth, Value value, Location at) {
            ancestors.add(new ParentFields.Ancestor(value, at));
            if (depth == followed) {
                long before = rowCount;
                rest.in(record).forEachOutermost(value, at, this::explode);
                if (rowCount == before) {
                    keepParent(at);
                }
            } else {
                Segment segment = arrayPath.segments().get(depth);
                BiConsumer<Value, Location> onward = (child, childAt) -> follow(depth + 1, child, childAt);
                if (!(segment.selectors() == null
                        ? segment.forEachChild(value, at, onward)
                        : evaluation.forEachChild(segment, value, at, onward))) {
                    checkDeadEnd(depth, value, at);
                    JsonString name = segment.name();
                    keepParent(name == null ? at : at.member(name));
                }
            }
            ancestors.remove(depth);
        }

        /** Null or an empty container is a page without rows. Any other kind would take its data with it. */
        private void checkDeadEnd(int depth, Value value, Location at) {
            Segment segment = arrayPath.segments().get(depth);
            if (value instanceof JsonObject
                    ? segment.name() != null || segment.isWildcard()
                    : value instanceof JsonArray && (segment.name() == null || segment.index() != null)) {
                found |= segment.name() == null;
            } else if (value.isNull()) {
                found |= depth > 0;
            } else if (depth > 0 && !arrayPath.segments().get(depth - 1).isWildcard()) {
                String remedy = value instanceof JsonArray
                        ? "Write [*] after its name to go through its elements."
                        : "Check the path; JSON in a string can only be its last part.";
                throw new DataException(
                                ErrorKind.BAD_VALUE,
                                "Found " + value.kind() + " on the way to " + arrayPath + ". " + remedy)
                        .at(at);
            }
        }

        /** @param inside what is left of the path, which after {@code ..} may match in the elements again */
        private void explode(Match match, Selection inside) {
            Value value = match.value();
            Location at = match.at();
            found = true;
            Value content = value instanceof JsonString string ? embedded(string, at) : value;
            if (content.isNull()) {
                return;
            }
            ObjectBuilder parents = parents(at);
            long parentBytes = charged(parents);
            RowShape shape = new RowShape(parents, indexField, at);
            if (content instanceof JsonArray array) {
                ArrayElements.Visitor toRow = (element, index) -> {
                    // Smaller parents are within the limit for any element, which need not be measured then.
                    if (parentBytes > MAX_REPETITION) {
                        repetition.from(element.byteSize());
                        repetition.to(index == 0 ? 0 : parentBytes);
                    }
                    emit(shape.row(element, index, at.element(index)));
                };
                explodeArray(array, at, inside, toRow);
            } else if (content instanceof JsonObject object) {
                explodeObject(object, at, shape);
                inside.forEachOutermostInside(content, at, this::explode);
            } else {
                String kind = value == content ? value.kind() : "a string that holds " + content.kind();
                throw new DataException(
                                ErrorKind.BAD_VALUE,
                                "Found " + kind + " where an array, an object or a string that holds one"
                                        + " should be. Make the path point to the array itself.")
                        .at(at);
            }
        }

        private void explodeArray(JsonArray array, Location at, Selection inside, ArrayElements.Visitor toRow) {
            Selectors selectors = rowSelectors;
            boolean inOrder = selectors == null || selectors.streams();
            if (selectors != null && !inOrder) {
                selectors.forEachChild(array, at, evaluation, (element, place) -> toRow.visit(element, place.index()));
            }
            boolean searchesOn = followed < arrayPath.segments().size();
            elements.forEach(array, at, (element, index) -> {
                if (selectors == null || (inOrder && selectors.selectsElement(element, at.element(index), index))) {
                    toRow.visit(element, index);
                }
                if (searchesOn) {
                    Location place = at.element(index);
                    inside.element(new Match(element, place), array.size())
                            .forEachOutermost(element, place, this::explode);
                }
            });
        }

        /** One object stands for an array of one, but a filter goes through an object that holds only objects. */
        private void explodeObject(JsonObject object, Location at, RowShape shape) {
            if (rowSelectors == null) {
                emit(shape.row(object, 0, at));
            } else if (rowSelectors.hasFilter()
                    && IntStream.range(0, object.size()).allMatch(i -> object.value(i) instanceof JsonObject)) {
                long first = rowCount;
                rowSelectors.forEachChild(
                        object, at, evaluation, (member, place) -> emit(shape.row(member, rowCount - first, place)));
            } else {
                rowSelectors.forEachChild(
                        JsonArray.of(object), at, evaluation, (same, place) -> emit(shape.row(same, 0, at)));
            }
        }

        private Value embedded(JsonString string, Location at) {
            return string.text().isBlank() ? JsonLiteral.NULL : EmbeddedJson.parse(string.text(), at, limits);
        }

        private void keepParent(Location array) {
            ObjectBuilder parents = emptyArrays == EmptyArrays.DROP ? null : parents(array);
            if (parents != null && parents.size() > 0) {
                charged(parents);
                emit(parents.build());
            }
        }

        private @Nullable ObjectBuilder parents(Location array) {
            ObjectBuilder parents = parentFields.collect(ancestors, array);
            for (int i = 0; parents != null && i < parents.size(); i++) {
                if (!elements.isWhole(parents.value(i))) {
                    throw new FatalDataException(
                            ErrorKind.LIMIT,
                            "The parent field " + Excerpts.quoted(parents.key(i).text()) + " is larger than "
                                    + Setting.MAX_RECORD_SIZE + ". Raise that, or leave the field out of "
                                    + Setting.PARENT_FIELDS + ".");
                }
            }
            return parents;
        }

        /** Counts the parent fields for the first row of an array, and gives their size. */
        private long charged(@Nullable ObjectBuilder parents) {
            long bytes = 0;
            for (int i = 0; parents != null && i < parents.size(); i++) {
                bytes += parents.key(i).byteSize() + parents.value(i).byteSize();
            }
            repetition.from(1);
            repetition.to(bytes);
            return bytes;
        }

        private void emit(Value row) {
            rowCount++;
            rows.accept(row);
        }
    }
}
