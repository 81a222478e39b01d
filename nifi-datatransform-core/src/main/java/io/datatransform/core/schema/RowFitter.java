package io.datatransform.core.schema;

import static java.util.Objects.requireNonNull;

import io.datatransform.core.record.DataException;
import io.datatransform.core.record.ErrorKind;
import io.datatransform.core.record.FatalDataException;
import io.datatransform.core.record.JsonArray;
import io.datatransform.core.record.JsonObject;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.record.Location;
import io.datatransform.core.record.ObjectBuilder;
import io.datatransform.core.record.Setting;
import io.datatransform.core.record.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/**
 * Makes a record a row of its table: it gives keys their columns' names, moves a value that its field cannot hold to
 * one beside it, and widens the columns. These go together, since the first element of an array may decide where the
 * values of the second belong. What a single field can hold is for {@link Inference} to say.
 */
public final class RowFitter {
    /** In any struct: the keys that got no field, with their values, as the JSON text of one object. */
    public static final JsonString OTHERS = JsonString.of("_other__json");

    /** These two leave room for {@link #OTHERS} in each struct, within the limits of a file and of the saved state. */
    private static final int ROOM_FOR_COLUMNS = 1500;

    private static final int ROOM_FOR_BYTES = 48_000;

    /** So that one object whose keys are data does not take all the room. */
    private static final int MAX_NESTED_FIELDS = 250;

    /** Athena allows 255, and a side field's name is longer than its neighbour's. */
    private static final int MAX_NAME_BYTES = 240;

    private final ColumnTypes declared;
    private final DriftRules rules;
    private final List<JsonString> partitionFields;
    private final Inference inference;
    private final FieldNames fieldNames;

    /** Of the table, with what the record under way has added. */
    private int columns;

    private int bytes;
    private long objectsEntered;
    private boolean outOfRoom;

    /** @param columns widened to hold the values */
    public record Row(JsonObject values, Struct columns) {}

    private record Fitted(Value value, InferredType shape) {}

    /** @param partitionFields their values are never moved, since the row would be filed under null */
    public RowFitter(ColumnTypes declared, DriftRules rules, List<JsonString> partitionFields) {
        this.declared = declared;
        this.rules = rules;
        this.partitionFields = partitionFields;
        this.inference = new Inference(declared, rules);
        this.fieldNames = new FieldNames(rules);
    }

    /** The shape of a top-level field that no record has had. */
    public InferredType fresh(JsonString name) {
        return inference.fresh(Location.ROOT.member(name));
    }

    /** With the declared fields that no record has had, in each struct that is there. */
    public Struct withDeclared(Struct root) {
        return new DeclaredFields(declared, inference, root).addTo(root, Location.ROOT);
    }

    /** Whether any record so far has needed {@link #OTHERS}. */
    public boolean hasRunOutOfRoom() {
        return outOfRoom;
    }

    public Row fit(Struct root, Value record) {
        try {
            if (!(record instanceof JsonObject object) || !(rules.renames() || rules.addsColumns())) {
                Struct wider = inference.widen(root, record);
                return new Row((JsonObject) record, wider);
            }
            columns = root.leaves();
            bytes = root.definitionBytes();
            Fitted fitted = new StructFit(root, object, Location.ROOT, 1).run();
            return new Row((JsonObject) fitted.value(), (Struct) fitted.shape());
        } catch (DataException e) {
            throw !rules.addsColumns() && record instanceof JsonObject && wouldBeMoved(e)
                    ? e.adding("Or set " + Setting.ON_TYPE_CONFLICT.to("Add Column")
                            + ", to keep such values in an extra field.")
                    : e;
        }
    }

    private boolean wouldBeMoved(DataException error) {
        return error.kind() == ErrorKind.BAD_VALUE
                && partitionFields.stream()
                        .noneMatch(name -> Location.ROOT.member(name).toString().equals(error.path()));
    }

    private Fitted fit(InferredType shape, Value value, Location at, int depth) {
        if (value instanceof JsonObject || value instanceof JsonArray) {
            InferredType known = opened(shape, value, at, depth);
            if (known instanceof Struct struct && value instanceof JsonObject object) {
                return new StructFit(struct, object, at, depth + 1).run();
            }
            if (known instanceof InferredType.ListOf && value instanceof JsonArray array) {
                Value[] elements = array.copyOfElements();
                InferredType wider = fitEach(known, elements, value, at, depth + 1);
                return new Fitted(JsonArray.of(elements), wider);
            }
            if (known instanceof InferredType.MapOf && value instanceof JsonObject object) {
                Inference.requireMapKeys(object, at);
                Value[] values = object.copyOfValues();
                InferredType wider = fitEach(known, values, value, at, depth + 1);
                if (rules.addsColumns() && values.length > 0 && !Schemas.hasType(wider)) {
                    // It would be left out of the file, and its keys with it.
                    throw new DataException(ErrorKind.BAD_VALUE, "The values of the map have no type.").at(at);
                }
                return new Fitted(object.withValues(values), wider);
            }
        }
        return new Fitted(value, inference.widen(shape, value, at, depth));
    }

    /** The shape with which an object or an array is taken. */
    private InferredType opened(InferredType shape, Value value, Location at, int depth) {
        InferredType known = shape instanceof CarriedColumn carried ? carried.inferred() : shape;
        if (rules.addsColumns() && depth >= Inference.MAX_DEPTH && !(known instanceof InferredType.Scalar)) {
            throw new DataException(ErrorKind.LIMIT, "It is nested too deeply for a column.").at(at);
        }
        try {
            known = known == InferredType.Unknown.INSTANCE ? inference.first(value, at, depth) : known;
        } catch (DataException e) {
            throw e.at(at);
        }
        if (known instanceof Struct struct && struct.members().isEmpty() && isKeyedByData(value, at)) {
            columns++;
            return new InferredType.MapOf(inference.fresh(at.element(0)));
        }
        return known;
    }

    private boolean isKeyedByData(Value value, Location at) {
        return rules.addsColumns()
                && value instanceof JsonObject object
                && DataKeys.areMostOf(object)
                && declared.containerAt(Inference.nameOf(at)) == null
                && !declared.hasFieldsOf(Inference.nameOf(at));
    }

    /** @param values the children of the parent, each of which is replaced by its fitted form */
    private InferredType fitEach(InferredType container, Value[] values, Value parent, Location at, int depth) {
        InferredType element = requireNonNull(Schemas.elementOf(container));
        for (int i = 0; i < values.length; i++) {
            if (Inference.isNothingNew(element, values[i])) {
                continue;
            }
            Location place = at.element(i);
            try {
                Fitted fitted = fit(element, values[i], place, depth);
                values[i] = fitted.value();
                element = fitted.shape();
            } catch (DataException e) {
                throw parent instanceof JsonObject object ? e.movedFrom(place, at.member(object.key(i))) : e;
            }
        }
        return Schemas.withElement(container, element);
    }

    /** One object on its way into a struct. */
    private final class StructFit {
        private final Struct struct;
        private final JsonObject object;
        private final Location at;
        private final int depth;
        private final JsonString[] names;
        private final ObjectBuilder row;
        private List<Struct.Member> members;
        private int previous = -1;

        /** A member of the object that its own field did not take. */
        private record Misfit(int index, boolean onlyAsText) {}

        StructFit(Struct struct, JsonObject object, Location at, int depth) {
            this.struct = struct;
            this.object = object;
            this.at = at;
            this.depth = depth;
            this.names = fieldNames.of(object, struct, at);
            this.row = new ObjectBuilder(names.length);
            this.members = struct.members();
        }

        Fitted run() {
            objectsEntered++;
            List<Misfit> misfits = new ArrayList<>();
            for (int i = 0; i < names.length; i++) {
                long entered = objectsEntered;
                if (!putInOwnField(i)) {
                    // An array that failed after it took an object is mixed. Trying those again, at each of many
                    // levels, would take exponential time.
                    misfits.add(new Misfit(i, entered != objectsEntered));
                }
            }
            if (!misfits.isEmpty()) {
                putAside(misfits);
            }
            if (members.size() > struct.members().size()) {
                Inference.requireDistinctNames(members, at);
            }
            return new Fitted(row.build(), members == struct.members() ? struct : new Struct(members));
        }

        private boolean putInOwnField(int index) {
            JsonString name = names[index];
            Value value = object.value(index);
            if (!rules.addsColumns() || (depth == 1 && partitionFields.contains(name))) {
                try {
                    put(name, value, InferredType.Unknown.INSTANCE);
                    return true;
                } catch (DataException e) {
                    throw e.movedFrom(at.member(name), at.member(object.key(index)));
                }
            }
            return !name.equals(OTHERS)
                    && !wouldFillWithData(name, value)
                    && tryToPut(name, value, InferredType.Unknown.INSTANCE);
        }

        private boolean wouldFillWithData(JsonString name, Value value) {
            return value instanceof JsonObject inner
                    && struct.get(name) instanceof Struct known
                    && !known.members().isEmpty()
                    && isKeyedByData(value, at.member(name))
                    && IntStream.range(0, inner.size()).allMatch(i -> known.get(inner.key(i)) == null);
        }

        private void putAside(List<Misfit> misfits) {
            ObjectBuilder others = new ObjectBuilder(0);
            for (Misfit misfit : misfits) {
                Value value = object.value(misfit.index());
                if (!value.isNull() && !putBeside(names[misfit.index()], value, misfit.onlyAsText())) {
                    others.add(object.key(misfit.index()), value);
                }
            }
            if (others.size() > 0) {
                outOfRoom = true;
                put(OTHERS, JsonString.of(others.build().toString()), SideField.JSON.start());
            }
        }

        private boolean putBeside(JsonString name, Value value, boolean onlyAsText) {
            SideField side = SideField.of(value);
            // A field that has no type is left out of the file, and then nothing would show that the value was there.
            boolean showsType = !isEmpty(value) || Schemas.hasType(shapeOf(side.beside(name)));
            return (!onlyAsText && showsType && putBeside(name, side, value))
                    || putBeside(name, SideField.JSON, JsonString.of(value.toString()));
        }

        private boolean putBeside(JsonString name, SideField side, Value value) {
            JsonString beside = side.beside(name);
            JsonString inTable = struct.spellingOf(JsonString.of(beside.text().toLowerCase(Locale.ROOT)));
            JsonString field = inTable == null ? beside : inTable;
            return !field.equals(OTHERS) && row.indexOf(field) < 0 && tryToPut(field, value, side.start());
        }

        private InferredType shapeOf(JsonString name) {
            InferredType shape = struct.get(name);
            return shape == null ? InferredType.Unknown.INSTANCE : shape;
        }

        private boolean tryToPut(JsonString name, Value value, InferredType start) {
            int columnsBefore = columns;
            int bytesBefore = bytes;
            try {
                boolean hasField = struct.indexOf(name, previous + 1) >= 0 || hasRoomFor(name);
                if (hasField) {
                    put(name, value, start);
                }
                return hasField;
            } catch (DataException e) {
                // Names that clash, or a repeated key, are no matter of types.
                if (e instanceof FatalDataException
                        || (e.kind() != ErrorKind.BAD_VALUE && e.kind() != ErrorKind.LIMIT)) {
                    throw e;
                }
                columns = columnsBefore;
                bytes = bytesBefore;
                return false;
            }
        }

        private boolean hasRoomFor(JsonString name) {
            return (columns < ROOM_FOR_COLUMNS
                            && bytes < ROOM_FOR_BYTES
                            && name.byteLength() <= MAX_NAME_BYTES
                            && (depth == 1 || members.size() < MAX_NESTED_FIELDS))
                    || inference.fresh(at.member(name)) != InferredType.Unknown.INSTANCE;
        }

        /** @param start the shape of a new field that is not declared */
        private void put(JsonString name, Value value, InferredType start) {
            int index = struct.indexOf(name, previous + 1);
            previous = Math.max(index, previous);
            if (index >= 0 && Inference.isNothingNew(struct.typeAt(index), value)) {
                row.add(name, value);
                return;
            }
            Location place = at.member(name);
            InferredType old = index < 0 ? inference.fresh(place) : struct.typeAt(index);
            if (index < 0) {
                columns++;
                bytes += Struct.definitionBytes(name, old);
            }
            Fitted fitted = fit(old == InferredType.Unknown.INSTANCE ? start : old, value, place, depth);
            row.add(name, fitted.value());
            if (index < 0 || fitted.shape() != old) {
                members = Inference.with(
                        members == struct.members() ? new ArrayList<>(members) : members, index, name, fitted.shape());
            }
        }
    }

    private static boolean isEmpty(Value value) {
        return (value instanceof JsonObject object && object.size() == 0)
                || (value instanceof JsonArray array && array.size() == 0);
    }
}
