package io.datatransform.core.table;

import static java.util.Objects.requireNonNull;

import io.datatransform.core.ErrorKind;
import io.datatransform.core.Excerpts;
import io.datatransform.core.FatalDataException;
import io.datatransform.core.value.JsonArray;
import io.datatransform.core.value.JsonObject;
import io.datatransform.core.value.JsonString;
import io.datatransform.core.value.Location;
import io.datatransform.core.value.ObjectBuilder;
import io.datatransform.core.value.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Turns what is known of records into a schema: a shape of only scalars, structs and lists. */
final class Schemas {
    private Schemas() {}

    static boolean hasType(Shape shape) {
        if (shape instanceof Struct struct) {
            return struct.members().stream().anyMatch(member -> hasType(member.shape()));
        }
        return shape instanceof Shape.ListOf list ? hasType(list.element()) : shape != Shape.Unknown.INSTANCE;
    }

    /** Of all places within the shape, as Column Types spells them. */
    static Stream<String> names(Shape shape, Location at) {
        Stream<String> within = shape instanceof Struct struct
                ? struct.members().stream().flatMap(member -> names(member.shape(), at.member(member.name())))
                : shape instanceof Shape.ListOf list ? names(list.element(), at.element(0)) : Stream.empty();
        return at.parent() == null ? within : Stream.concat(Stream.of(Inference.nameOf(at)), within);
    }

    /** @param omitted is told the name of each field that has no type yet, and so is left out */
    static Struct resolve(Struct struct, Location at, Consumer<String> omitted) {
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
    static Value toJson(Shape schema) {
        if (schema instanceof Struct struct) {
            ObjectBuilder members = new ObjectBuilder(struct.members().size());
            struct.members().forEach(member -> members.add(member.name(), toJson(member.shape())));
            return members.build();
        }
        return schema instanceof Shape.ListOf list
                ? JsonArray.of(toJson(list.element()))
                : JsonString.of(((Shape.Scalar) schema).type().toString());
    }

    /** @throws FatalDataException if Column Types would change a type */
    static Shape fromJson(Value json, Location at, ColumnTypes declared) {
        ColumnType wanted = at.parent() == null ? null : declared.of(Inference.nameOf(at));
        if (wanted != null && !wanted.toString().equals(json.text())) {
            throw new FatalDataException(
                            ErrorKind.SETTINGS,
                            "Column Types makes " + Excerpts.quoted(Inference.nameOf(at)) + " " + wanted
                                    + ", but in the table it is "
                                    + (json instanceof JsonString
                                            ? json.text()
                                            : json instanceof JsonObject ? "a struct" : "a list")
                                    + ", and no column changes its type. Rename the field, or take a new Table Name.")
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
            return new Shape.ListOf(fromJson(array.get(0), at.element(0), declared));
        }
        return new Shape.Scalar(ColumnType.parse(json.text()), wanted == null ? Shape.Basis.TABLE : Shape.Basis.USER);
    }

    private static Shape resolve(Shape shape, Location at, Consumer<String> omitted) {
        if (shape instanceof Struct struct) {
            return resolve(struct, at, omitted);
        }
        if (shape instanceof Shape.ListOf list) {
            return new Shape.ListOf(resolve(list.element(), at.element(0), omitted));
        }
        return shape instanceof Numbers numbers
                ? new Shape.Scalar(requireNonNull(numbers.type()), Shape.Basis.RECORDS)
                : shape;
    }
}
