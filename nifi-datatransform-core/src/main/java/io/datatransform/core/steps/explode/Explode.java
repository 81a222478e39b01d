package io.datatransform.core.steps.explode;

import io.datatransform.core.json.EmbeddedJson;
import io.datatransform.core.path.Match;
import io.datatransform.core.path.NearSpelling;
import io.datatransform.core.path.Path;
import io.datatransform.core.path.Segment;
import io.datatransform.core.path.Selection;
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
import java.util.function.Consumer;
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

    public Path arrayPath() {
        return arrayPath;
    }

    /** The values of a record that go into rows, the arrays aside. */
    public Selection parentSelection() {
        return parentFields.selection();
    }

    /**
     * Gives the rows one by one, so an error may come after some.
     *
     * @return whether the record has the path
     */
    public boolean forEachRow(Value record, ArrayElements elements, Consumer<Value> rows) {
        Walk walk = new Walk(elements, rows);
        walk.follow(0, record, Location.ROOT);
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
        private final ArrayElements elements;
        private final Consumer<Value> rows;
        private final List<ParentFields.Ancestor> ancestors = new ArrayList<>();
        private final ExpansionLimit repetition = new ExpansionLimit(
                limits, MAX_REPETITION, "Repeated in each row, the parent fields come", "the size of the elements");
        private boolean found;
        private long rowCount;

        Walk(ArrayElements elements, Consumer<Value> rows) {
            this.elements = elements;
            this.rows = rows;
        }

        void follow(int depth, Value value, Location at) {
            ancestors.add(new ParentFields.Ancestor(value, at));
            if (depth == followed) {
                long before = rowCount;
                rest.forEachOutermost(value, at, this::explode);
                if (rowCount == before) {
                    keepParent(at);
                }
            } else {
                Segment segment = arrayPath.segments().get(depth);
                if (!segment.forEachChild(value, at, (child, childAt) -> follow(depth + 1, child, childAt))) {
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
                elements.forEach(array, at, (element, index) -> {
                    // Smaller parents are within the limit for any element, which need not be measured then.
                    if (parentBytes > MAX_REPETITION) {
                        repetition.from(element.byteSize());
                        repetition.to(index == 0 ? 0 : parentBytes);
                    }
                    Location place = at.element(index);
                    emit(shape.row(element, index, place));
                    Selection deeper = inside.element(index, array.size());
                    if (!deeper.isEmpty()) {
                        deeper.forEachOutermost(element, place, this::explode);
                    }
                });
            } else if (content instanceof JsonObject) {
                emit(shape.row(content, 0, at));
                inside.forEachOutermostInside(content, at, this::explode);
            } else {
                String kind = value == content ? value.kind() : "a string that holds " + content.kind();
                throw new DataException(
                                ErrorKind.BAD_VALUE,
                                "Found " + kind + " where an array, an object or a string that holds one"
                                        + " should be. Make the path lead to the array itself.")
                        .at(at);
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
