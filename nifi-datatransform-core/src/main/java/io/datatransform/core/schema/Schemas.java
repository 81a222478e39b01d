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
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns what is known of records into a schema: a shape of only scalars, structs, lists and maps. */
public final class Schemas {
    private Schemas() {}

    public static boolean hasType(InferredType shape) {
        if (shape instanceof Struct struct) {
            return struct.members().stream().anyMatch(member -> hasType(member.shape()));
        }
        InferredType element = elementOf(shape);
        return element == null ? shape != InferredType.Unknown.INSTANCE : hasType(element);
    }

    /** The shape of a list's elements or of a map's values; null for any other shape. */
    public static @Nullable InferredType elementOf(InferredType shape) {
        return shape instanceof InferredType.ListOf list
                ? list.element()
                : shape instanceof InferredType.MapOf map ? map.value() : null;
    }

    /** @param container a list or a map */
    static InferredType withElement(InferredType container, InferredType element) {
        if (element == elementOf(container)) {
            return container;
        }
        return container instanceof InferredType.MapOf
                ? new InferredType.MapOf(element)
                : new InferredType.ListOf(element);
    }

    /** Of all places within the shape, as Column Types spells them. */
    public static Stream<String> names(InferredType shape, Location at) {
        InferredType element = elementOf(shape);
        Stream<String> within = shape instanceof Struct struct
                ? struct.members().stream().flatMap(member -> names(member.shape(), at.member(member.name())))
                : element != null ? names(element, at.element(0)) : Stream.empty();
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
        return new Struct(members);
    }

    /** As a table's state holds it: a type's name, an object for a struct, an array of one for a list, and {@code ["map", type]} for a map. */
    public static Value toJson(InferredType schema) {
        if (schema instanceof Struct struct) {
            ObjectBuilder members = new ObjectBuilder(struct.members().size());
            struct.members().forEach(member -> members.add(member.name(), toJson(member.shape())));
            return members.build();
        }
        if (schema instanceof InferredType.MapOf map) {
            return JsonArray.of(JsonString.of("map"), toJson(map.value()));
        }
        return schema instanceof InferredType.ListOf list
                ? JsonArray.of(toJson(list.element()))
                : JsonString.of(((InferredType.Scalar) schema).type().toString());
    }

    /** @throws FatalDataException if Column Types would change a type */
    public static InferredType fromJson(Value json, Location at, ColumnTypes declared) {
        ColumnType type = at.parent() == null ? null : declared.of(Inference.nameOf(at));
        ColumnTypes.Container container = at.parent() == null ? null : declared.containerAt(Inference.nameOf(at));
        String wanted = type != null ? type.toString() : container != null ? described(container) : null;
        if (wanted != null && !wanted.equals(described(json))) {
            throw new FatalDataException(
                            ErrorKind.SETTINGS,
                            Setting.COLUMN_TYPES + " makes " + Excerpts.quoted(Inference.nameOf(at)) + " " + wanted
                                    + ", but in the table it is " + described(json)
                                    + ", and no column changes its type. Rename the field, or use a new "
                                    + Setting.TABLE_NAME + ".")
                    .at(at);
        }
        if (json instanceof JsonObject object) {
            return new Struct(IntStream.range(0, object.size())
                    .mapToObj(i -> new Struct.Member(
                            object.key(i), fromJson(object.value(i), at.member(object.key(i)), declared)))
                    .toList());
        }
        if (json instanceof JsonArray array) {
            InferredType element = fromJson(array.get(array.size() - 1), at.element(0), declared);
            return array.size() == 1 ? new InferredType.ListOf(element) : new InferredType.MapOf(element);
        }
        return new InferredType.Scalar(
                ColumnType.parse(json.text()), wanted == null ? InferredType.Basis.TABLE : InferredType.Basis.USER);
    }

    private static String described(Value json) {
        if (json instanceof JsonArray array) {
            return described(array.size() == 1 ? ColumnTypes.Container.ARRAY : ColumnTypes.Container.MAP);
        }
        return json instanceof JsonObject ? described(ColumnTypes.Container.STRUCT) : json.text();
    }

    private static String described(ColumnTypes.Container container) {
        return switch (container) {
            case ARRAY -> "a list";
            case MAP -> "a map";
            case STRUCT -> "a struct";
        };
    }

    private static InferredType resolve(InferredType shape, Location at, Consumer<String> omitted) {
        if (shape instanceof Struct struct) {
            return resolve(struct, at, omitted);
        }
        InferredType element = elementOf(shape);
        if (element != null) {
            return withElement(shape, resolve(element, at.element(0), omitted));
        }
        if (shape instanceof CarriedColumn carried) {
            return new InferredType.Scalar(carried.type(), InferredType.Basis.RECORDS);
        }
        return shape instanceof NumberRange numbers
                ? new InferredType.Scalar(requireNonNull(numbers.type()), InferredType.Basis.RECORDS)
                : shape;
    }
}
