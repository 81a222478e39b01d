package io.datatransform.core.script;

import io.datatransform.core.pipeline.api.Document;
import io.datatransform.core.record.DataException;
import io.datatransform.core.record.JsonArray;
import io.datatransform.core.record.JsonLiteral;
import io.datatransform.core.record.JsonNumber;
import io.datatransform.core.record.JsonObject;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.record.Location;
import io.datatransform.core.record.Value;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reads a member of an object or an element of an array. */
record Access(Term target, Term key, Kind kind) {
    static final Term RECORD = Term.of("ctx", List.of(), Document::record).at(document -> Location.ROOT);

    private static final Location INGEST = Location.ROOT.member(JsonString.of("_ingest"));

    enum Kind {
        DOT,
        NULL_SAFE_DOT,
        BRACKETS
    }

    static Term of(String source, Term target, Term key, Kind kind) {
        Access access = new Access(target, key, kind);
        return Term.of(source, List.of(target, key), access::read).at(access::place);
    }

    static Term ingest(String source, JsonString name) {
        return Term.of(
                        source,
                        List.of(),
                        document -> Objects.requireNonNullElse(document.ingest(name), JsonLiteral.NULL))
                .at(document -> INGEST.member(name));
    }

    /** As in a Java map, a key that is no string is merely absent. */
    static Value member(JsonObject object, Value key, Value otherwise) {
        Value found = key instanceof JsonString name ? object.get(name) : null;
        return found == null ? otherwise : found;
    }

    private Value read(Document document) {
        Value container = target.evaluate(document);
        if (container.isNull() && kind == Kind.NULL_SAFE_DOT) {
            return container;
        }
        Value name = key.evaluate(document);
        if (container instanceof JsonObject object) {
            try {
                return member(object, name, JsonLiteral.NULL);
            } catch (DataException e) {
                throw target.located(document, e);
            }
        }
        if (container instanceof JsonArray array) {
            return kind == Kind.BRACKETS ? element(document, array, name) : property(document, array, name.text());
        }
        if (container instanceof JsonString string
                && kind != Kind.BRACKETS
                && name.text().equals("empty")) {
            return JsonLiteral.of(string.isEmpty());
        }
        throw noMember(document, container);
    }

    private Value property(Document document, JsonArray array, String name) {
        return switch (name) {
            case "length" -> JsonNumber.of(array.size());
            case "empty" -> JsonLiteral.of(array.size() == 0);
            default -> {
                JsonNumber index = JsonNumber.parse(name);
                if (index == null) {
                    throw noMember(document, array);
                }
                yield element(document, array, index);
            }
        };
    }

    private Value element(Document document, JsonArray array, Value position) {
        Integer index = Arithmetic.asInt(position);
        if (index == null) {
            throw noMember(document, array);
        }
        if (index >= array.size() || index < -array.size()) {
            throw target.unfit(
                    document,
                    array,
                    "but has no element " + index + ", as its size is " + array.size() + ". Test its size() first.");
        }
        return array.get(index < 0 ? index + array.size() : index);
    }

    private DataException noMember(Document document, Value container) {
        String shown = kind == Kind.BRACKETS ? "[" + key.source() + "]" : "." + key.source();
        String remedy;
        if (container.isNull()) {
            remedy = kind == Kind.BRACKETS
                    ? "Write ?.get(" + key.source() + ") instead, or test it first with != null."
                    : "Write ?" + shown + " instead, or test it first with != null.";
        } else if (kind != Kind.BRACKETS && (shown.equals(".length") || shown.equals(".size"))) {
            remedy = "Write length() for a string, and size() for an array.";
        } else {
            remedy = "Test it first with instanceof Map or instanceof List; an array takes a whole number.";
        }
        return target.unfit(document, container, "so it has no " + shown + ". " + remedy);
    }

    private @Nullable Location place(Document document) {
        Location parent = target.place().in(document);
        if (parent == null) {
            return null;
        }
        Value name = key.evaluate(document);
        if (target.evaluate(document) instanceof JsonArray array) {
            Integer index =
                    Arithmetic.asInt(name instanceof JsonString digits ? JsonNumber.parse(digits.text()) : name);
            return index == null ? parent : parent.element(index < 0 ? index + array.size() : index);
        }
        return name instanceof JsonString member ? parent.member(member) : parent;
    }
}
