package io.datatransform.core.schema;

import static java.util.Objects.requireNonNull;

import io.datatransform.core.record.ErrorKind;
import io.datatransform.core.record.Excerpts;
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
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Turns what is known of records into a schema: a shape of only scalars, structs and lists. */
public final class Schemas {
    private Schemas() {}

    public static boolean hasType(InferredType shape) {
        return hasLeaf(shape, leaf -> leaf != InferredType.Unknown.INSTANCE);
    }

    /** Whether it would have a type if nulls carried none. */
    static boolean needsColumn(InferredType shape) {
        return hasLeaf(
                shape,
                leaf -> leaf instanceof CarriedColumn carried ? carried.shared().hasValues() : hasType(leaf));
    }

    private static boolean hasLeaf(InferredType shape, Predicate<InferredType> wanted) {
        if (shape instanceof Struct struct) {
            return struct.members().stream().anyMatch(member -> hasLeaf(member.shape(), wanted));
        }
        return shape instanceof InferredType.ListOf list ? hasLeaf(list.element(), wanted) : wanted.test(shape);
    }

    /** Of all places within the shape, as Column Types spells them. */
    public static Stream<String> names(InferredType shape, Location at) {
        Stream<String> within = shape instanceof Struct struct
                ? struct.members().stream().flatMap(member -> names(member.shape(), at.member(member.name())))
                : shape instanceof InferredType.ListOf list ? names(list.element(), at.element(0)) : Stream.empty();
        return at.parent() == null ? within : Stream.concat(Stream.of(Inference.nameOf(at)), within);
    }

    /** @param omitted is told the name of each field that has no type yet, and so is left out */
    public static Struct resolve(Struct struct, Location at, Consumer<String> omitted) {
        List<Struct.Member> members = new ArrayList<>();
        for (Struct.Member member : struct.members()) {
            if (hasType(member.shape())) {
                members.add(
                        new Struct.Member(member.name(), resolve(member.shape(), at.member(member.name()), omitted)));
            } else {
                omitted.accept(Inference.nameOf(at.member(member.name())));
            }
        }
        return new Struct(members, struct.isClosed());
    }

    /** As a table's state holds it: a type's name, an object for a struct, an array of one for a list. */
    public static Value toJson(InferredType schema) {
        if (schema instanceof Struct struct) {
            ObjectBuilder members = new ObjectBuilder(struct.members().size());
            struct.members().forEach(member -> members.add(member.name(), toJson(member.shape())));
            return members.build();
        }
        return schema instanceof InferredType.ListOf list
                ? JsonArray.of(toJson(list.element()))
                : JsonString.of(((InferredType.Scalar) schema).type().toString());
    }

    /** @throws FatalDataException if Column Types would change a type */
    public static InferredType fromJson(Value json, Location at, ColumnTypes declared) {
        ColumnType wanted = at.parent() == null ? null : declared.of(Inference.nameOf(at));
        if (wanted != null && !wanted.toString().equals(json.text())) {
            throw new FatalDataException(
                            ErrorKind.SETTINGS,
                            Setting.COLUMN_TYPES + " makes " + Excerpts.quoted(Inference.nameOf(at)) + " " + wanted
                                    + ", but in the table it is "
                                    + (json instanceof JsonString
                                            ? json.text()
                                            : json instanceof JsonObject ? "a struct" : "a list")
                                    + ", and no column changes its type. Rename the field, or take a new "
                                    + Setting.TABLE_NAME + ".")
                    .at(at);
        }
        if (json instanceof JsonObject object) {
            return new Struct(
                    IntStream.range(0, object.size())
                            .mapToObj(i -> new Struct.Member(
                                    object.key(i), fromJson(object.value(i), at.member(object.key(i)), declared)))
                            .toList(),
                    at.parent() != null);
        }
        if (json instanceof JsonArray array) {
            return new InferredType.ListOf(fromJson(array.get(0), at.element(0), declared));
        }
        return new InferredType.Scalar(
                ColumnType.parse(json.text()), wanted == null ? InferredType.Basis.TABLE : InferredType.Basis.USER);
    }

    private static InferredType resolve(InferredType shape, Location at, Consumer<String> omitted) {
        if (shape instanceof Struct struct) {
            return resolve(struct, at, omitted);
        }
        if (shape instanceof InferredType.ListOf list) {
            return new InferredType.ListOf(resolve(list.element(), at.element(0), omitted));
        }
        if (shape instanceof CarriedColumn carried) {
            return new InferredType.Scalar(carried.type(), InferredType.Basis.RECORDS);
        }
        return shape instanceof NumberRange numbers
                ? new InferredType.Scalar(requireNonNull(numbers.type()), InferredType.Basis.RECORDS)
                : shape;
    }
}
