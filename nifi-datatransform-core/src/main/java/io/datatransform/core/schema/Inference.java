package io.datatransform.core.schema;

import static java.util.Objects.requireNonNull;

import io.datatransform.core.record.DataException;
import io.datatransform.core.record.ErrorKind;
import io.datatransform.core.record.Excerpts;
import io.datatransform.core.record.FatalDataException;
import io.datatransform.core.record.JsonArray;
import io.datatransform.core.record.JsonNumber;
import io.datatransform.core.record.JsonObject;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.record.Location;
import io.datatransform.core.record.Setting;
import io.datatransform.core.record.Tool;
import io.datatransform.core.record.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Widens a shape until it holds one more record, or says why no column can. */
public final class Inference {
    /** Readers of Parquet give up far below the limit for JSON. */
    static final int MAX_DEPTH = 50;

    private final ColumnTypes declared;
    private final boolean detectsTimes;

    Inference(ColumnTypes declared, DriftRules rules) {
        this.declared = declared;
        this.detectsTimes = rules.datesAndTimes() == DriftRules.DatesAndTimes.DETECT;
    }

    Struct widen(Struct root, Value record) {
        if (!(record instanceof JsonObject object)) {
            throw new DataException(
                            ErrorKind.BAD_VALUE,
                            "The record is " + record.kind() + ", but a row must be an object. Use " + Tool.EXPLODE
                                    + " to make rows of an array's elements.")
                    .at(Location.ROOT);
        }
        return widen(root, object, Location.ROOT, 1);
    }

    /** A column's name in Column Types and in messages: {@code items[*].price}. */
    static String nameOf(Location at) {
        Location parent = requireNonNull(at.parent());
        JsonString key = at.key();
        return key == null
                ? nameOf(parent) + "[*]"
                : parent.parent() == null ? key.text() : nameOf(parent) + "." + key.text();
    }

    /** The shape of a place that no record has had. */
    InferredType fresh(Location at) {
        String name = nameOf(at);
        Struct.checkNames(name.length());
        ColumnType type = declared.of(name);
        if (type != null) {
            return new InferredType.Scalar(type, InferredType.Basis.USER);
        }
        ColumnTypes.Container container = declared.containerAt(name);
        return container == null
                ? InferredType.Unknown.INSTANCE
                : switch (container) {
                    case ARRAY -> new InferredType.ListOf(fresh(at.element(0)));
                    case MAP -> new InferredType.MapOf(fresh(at.element(0)));
                    case STRUCT -> Struct.EMPTY;
                };
    }

    InferredType widen(InferredType shape, Value value, Location at, int depth) {
        try {
            InferredType detected = detectsTimes ? detect(shape, value) : null;
            if (detected != null) {
                return detected;
            }
            if (shape instanceof CarriedColumn || (shape == InferredType.Unknown.INSTANCE && value.type() != null)) {
                return widenCarried(shape instanceof CarriedColumn carried ? carried : null, value, at, depth);
            }
            return value.isNull() ? shape : infer(shape, value, at, depth);
        } catch (DataException e) {
            throw e.at(at);
        }
    }

    /**
     * A detected type acts as one that came with the value: it gives way to text if a later value does not fit. Dates
     * and times together are timestamps, whichever comes first.
     */
    private static @Nullable InferredType detect(InferredType shape, Value value) {
        boolean isOpen = shape == InferredType.Unknown.INSTANCE
                || (shape instanceof CarriedColumn carried
                        && carried.type().kind() == ColumnType.Kind.DATE
                        && !carried.type().fits(value));
        ColumnType type = isOpen && value.type() == null ? IsoText.detect(value) : null;
        return type == null ? null : CarriedColumn.of(null, value.withType(type));
    }

    private InferredType widenCarried(@Nullable CarriedColumn before, Value value, Location at, int depth) {
        CarriedColumn carried = CarriedColumn.of(before, value);
        if (carried != null) {
            requireUnicode(value);
            return carried;
        }
        InferredType known = before == null ? InferredType.Unknown.INSTANCE : before.inferred();
        if (known instanceof NumberRange numbers && value instanceof JsonNumber number) {
            return requireType(numbers.with(number), number);
        }
        return value.isNull() ? known : infer(known, value, at, depth);
    }

    private InferredType infer(InferredType shape, Value value, Location at, int depth) {
        InferredType known = shape == InferredType.Unknown.INSTANCE ? first(value, at, depth) : shape;
        if (known instanceof InferredType.Scalar scalar
                && (scalar.basis() == InferredType.Basis.USER || takes(scalar.type(), value))) {
            requireUnicode(scalar.type().convert(value));
            return known;
        }
        if (known instanceof NumberRange numbers && value instanceof JsonNumber number) {
            return widen(numbers, number);
        }
        if (known instanceof Struct struct && value instanceof JsonObject object) {
            return widen(struct, object, at, depth + 1);
        }
        if (known instanceof InferredType.ListOf list && value instanceof JsonArray array) {
            InferredType element = list.element();
            for (int i = 0; i < array.size(); i++) {
                element = widen(element, array.get(i), at.element(i), depth + 1);
            }
            return element == list.element() ? list : new InferredType.ListOf(element);
        }
        if (known instanceof InferredType.MapOf map && value instanceof JsonObject object) {
            return widen(map, object, at, depth + 1);
        }
        throw mixed(known, value, at);
    }

    private InferredType widen(InferredType.MapOf map, JsonObject object, Location at, int depth) {
        requireMapKeys(object, at);
        InferredType values = map.value();
        Location place = at.element(0);
        for (int i = 0; i < object.size(); i++) {
            try {
                values = widen(values, object.value(i), place, depth);
            } catch (DataException e) {
                throw e.movedFrom(place, at.member(object.key(i)));
            }
        }
        return values == map.value() ? map : new InferredType.MapOf(values);
    }

    static void requireMapKeys(JsonObject object, Location at) {
        object.requireUniqueKeys(at);
        for (int i = 0; i < object.size(); i++) {
            requireUnicode(object.key(i));
        }
    }

    /** A date column has a better message for a number than that it is of another kind. */
    private static boolean takes(ColumnType type, Value value) {
        return type.isKindOf(value) || type.kind() == ColumnType.Kind.DATE || type.kind() == ColumnType.Kind.TIMESTAMP;
    }

    InferredType first(Value value, Location at, int depth) {
        if (value instanceof JsonObject || value instanceof JsonArray) {
            if (depth >= MAX_DEPTH) {
                throw new FatalDataException(
                        ErrorKind.LIMIT,
                        "It is nested more than " + MAX_DEPTH
                                + " levels deep, which is the limit for Parquet. Declare the field a string in "
                                + Setting.COLUMN_TYPES + " to keep it as JSON text.");
            }
            return value instanceof JsonObject ? Struct.EMPTY : new InferredType.ListOf(fresh(at.element(0)));
        }
        return value instanceof JsonNumber
                ? NumberRange.NONE
                : new InferredType.Scalar(
                        value instanceof JsonString ? ColumnType.STRING : ColumnType.of(ColumnType.Kind.BOOLEAN),
                        InferredType.Basis.RECORDS);
    }

    private static NumberRange widen(NumberRange numbers, JsonNumber number) {
        NumberRange wider = numbers.with(number);
        return wider == numbers ? numbers : requireType(wider, number);
    }

    private static NumberRange requireType(NumberRange wider, JsonNumber number) {
        if (wider.type() == null) {
            throw new DataException(
                    ErrorKind.BAD_VALUE,
                    "Neither a double nor a decimal of " + ColumnType.MAX_PRECISION + " digits holds "
                            + Excerpts.described(number)
                            + " exactly together with the column's other numbers. Declare the column a string in "
                            + Setting.COLUMN_TYPES + ".");
        }
        return wider;
    }

    private Struct widen(Struct struct, JsonObject object, Location at, int depth) {
        List<Struct.Member> members = struct.members();
        int previous = -1;
        boolean inOrder = true;
        for (int i = 0; i < object.size(); i++) {
            JsonString key = object.key(i);
            int index = struct.indexOf(key, previous + 1);
            inOrder &= index > previous;
            previous = Math.max(index, previous);
            if (index >= 0 && isNothingNew(members.get(index).shape(), object.value(i))) {
                continue;
            }
            Location place = at.member(key);
            InferredType old = index < 0 ? fresh(place) : members.get(index).shape();
            InferredType shape = widen(old, object.value(i), place, depth);
            if (index >= 0 && shape == old) {
                continue;
            }
            members = with(members == struct.members() ? new ArrayList<>(members) : members, index, key, shape);
        }
        if (!inOrder) {
            object.requireUniqueKeys(at);
        }
        if (members.size() > struct.members().size()) {
            requireDistinctNames(members, at);
        }
        return members == struct.members() ? struct : new Struct(members);
    }

    /** @param index -1 for a new member */
    static List<Struct.Member> with(List<Struct.Member> members, int index, JsonString key, InferredType shape) {
        if (index < 0) {
            members.add(new Struct.Member(key.detached(), shape));
            Struct.checkColumns(members.size());
        } else {
            members.set(index, new Struct.Member(members.get(index).name(), shape));
        }
        return members;
    }

    /** A quick look that settles most values. */
    static boolean isNothingNew(InferredType shape, Value value) {
        if (value instanceof JsonString string) {
            return shape instanceof InferredType.Scalar scalar
                    && scalar.type().kind() == ColumnType.Kind.STRING
                    && string.isUnicode();
        }
        return value instanceof JsonNumber number
                && shape instanceof NumberRange numbers
                && numbers.covers(number, number.shortScale());
    }

    static void requireDistinctNames(List<Struct.Member> members, Location at) {
        Map<String, String> byLowerCase = new HashMap<>();
        for (Struct.Member member : members) {
            String name = member.name().text();
            String twin = byLowerCase.put(name.toLowerCase(Locale.ROOT), name);
            if (twin != null || name.isEmpty() || !member.name().isUnicode()) {
                String problem = twin == null
                        ? "A column needs a name that is not empty and is valid Unicode."
                        : "The names " + Excerpts.quoted(twin) + " and " + Excerpts.quoted(name)
                                + " differ only in letter case, which Athena and Hive ignore.";
                throw new DataException(
                                ErrorKind.COLLISION, problem + " Set " + Setting.KEY_STYLE.to("Column Name") + ".")
                        .at(at.member(member.name()));
            }
        }
    }

    private static void requireUnicode(Value value) {
        if (value instanceof JsonString string && !string.isUnicode()) {
            throw new DataException(
                    ErrorKind.BAD_VALUE,
                    "The string holds half of a surrogate pair, which Parquet's UTF-8 cannot store. Fix it at its source, or with the gsub step of a pipeline.");
        }
    }

    private static DataException mixed(InferredType shape, Value value, Location at) {
        String name = Excerpts.quoted(nameOf(at));
        if (shape instanceof InferredType.Scalar scalar && scalar.basis() == InferredType.Basis.TABLE) {
            return new DataException(
                    ErrorKind.BAD_VALUE,
                    "Found " + value.kind() + ", but the table's column " + name + " is " + scalar.type()
                            + ". Repeat that type in " + Setting.COLUMN_TYPES + " to have values converted to it.");
        }
        String earlier = shape instanceof Struct || shape instanceof InferredType.MapOf
                ? "objects"
                : shape instanceof InferredType.ListOf
                        ? "arrays"
                        : shape instanceof InferredType.Scalar scalar ? scalar.type() + "s" : "numbers";
        return new DataException(
                ErrorKind.BAD_VALUE,
                "Found " + value.kind() + " where the column " + name + " has held " + earlier
                        + ". Give it one type in " + Setting.COLUMN_TYPES + "; a string takes any value.");
    }
}
