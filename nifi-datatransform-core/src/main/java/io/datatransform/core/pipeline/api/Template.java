package io.datatransform.core.pipeline.api;

import static java.util.Objects.requireNonNull;

import io.datatransform.core.path.Path;
import io.datatransform.core.path.Segment;
import io.datatransform.core.record.ConfigException;
import io.datatransform.core.record.DataException;
import io.datatransform.core.record.ErrorKind;
import io.datatransform.core.record.Excerpts;
import io.datatransform.core.record.JsonArray;
import io.datatransform.core.record.JsonLiteral;
import io.datatransform.core.record.JsonObject;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.record.Limits;
import io.datatransform.core.record.ObjectBuilder;
import io.datatransform.core.record.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A value with {@code {{…}}} in its strings. It is taken apart once, so what is put into it stays text. */
public final class Template {
    private final Function<Document, Value> render;
    private final @Nullable Value constant;

    private Template(Function<Document, Value> render, @Nullable Value constant) {
        this.render = render;
        this.constant = constant;
    }

    public static Template of(Value source, BuildContext context) {
        Value parameter = context.parameters().whole(source);
        if (parameter != null) {
            return fixed(parameter);
        }
        if (source instanceof JsonString string) {
            return ofText(string.text(), context);
        }
        if (source instanceof JsonArray array) {
            return combined(
                    array.elements().stream().map(each -> of(each, context)).toList(), JsonArray::of);
        }
        if (source instanceof JsonObject object) {
            List<Template> keysAndValues = new ArrayList<>();
            for (int i = 0; i < object.size(); i++) {
                keysAndValues.add(of(object.key(i), context));
                keysAndValues.add(of(object.value(i), context));
            }
            return combined(keysAndValues, Template::object);
        }
        return fixed(source);
    }

    public Value valueFor(Document document) {
        return render.apply(document);
    }

    /** Its value, if that is the same for every record. */
    public @Nullable Value constant() {
        return constant;
    }

    private static Template fixed(Value value) {
        return new Template(document -> value, value);
    }

    private static Template ofText(String text, BuildContext context) {
        List<Template> parts = new ArrayList<>();
        Placeholder.split(
                text,
                literal -> parts.add(fixed(JsonString.of(literal))),
                placeholder -> parts.add(of(placeholder, context)));
        Limits limits = context.limits();
        return combined(parts, values -> {
            StringBuilder joined = new StringBuilder();
            for (Value value : values) {
                String part = value.isNull() ? "" : value.text();
                limits.checkNewText((long) joined.length() + part.length());
                joined.append(part);
            }
            return JsonString.of(joined.toString());
        });
    }

    static Template of(Placeholder placeholder, BuildContext context) {
        String parameter = placeholder.parameter();
        if (parameter != null) {
            return fixed(context.parameters().get(parameter));
        }
        if (placeholder.content().equals("_ingest.pipeline")) {
            return fixed(JsonString.of(context.pipelineName()));
        }
        if (placeholder.content().matches("(?s)[#^/>!&=].*")) {
            throw new ConfigException("The Mustache tag " + Excerpts.quoted(placeholder.source()) + " is not supported."
                    + " A template takes {{path}} and {{params.name}}, and gives an object or an array as JSON.");
        }
        Field field = Field.ofPath(placeholder.content(), context).requireDefinite("A template");
        context.reads(field);
        Path wholeKey = new Path(placeholder.content(), List.of(Segment.member(JsonString.of(placeholder.content()))));
        return new Template(
                document -> {
                    Value found = field.valueIn(document);
                    // Mustache also finds {{a.b}} under the key "a.b", and pasted pipelines rely on it.
                    if (found == null && !field.isInIngest()) {
                        found = wholeKey.valueIn(document.record());
                    }
                    Value value = Objects.requireNonNullElse(found, JsonLiteral.NULL);
                    // Each string is limited by itself, but a list or a map may hold any number of them.
                    document.budget().add(value.byteSize(), 0);
                    return value;
                },
                null);
    }

    private static Template combined(List<Template> parts, Function<List<Value>, Value> combine) {
        if (parts.stream().allMatch(part -> part.constant != null)) {
            return fixed(combine.apply(
                    parts.stream().map(part -> requireNonNull(part.constant)).toList()));
        }
        return new Template(
                document -> {
                    List<Value> values = new ArrayList<>(parts.size());
                    parts.forEach(part -> values.add(part.valueFor(document)));
                    return combine.apply(values);
                },
                null);
    }

    private static Value object(List<Value> keysAndValues) {
        ObjectBuilder members = new ObjectBuilder(keysAndValues.size() / 2);
        for (int i = 0; i < keysAndValues.size(); i += 2) {
            addOnce(members, keysAndValues.get(i), keysAndValues.get(i + 1));
        }
        return members.build();
    }

    static void addOnce(ObjectBuilder members, Value filledKey, Value value) {
        JsonString key = JsonString.of(filledKey.text());
        if (members.indexOf(key) >= 0) {
            throw new DataException(
                    ErrorKind.COLLISION,
                    "With their templates filled in, two keys of the map are " + Excerpts.quoted(key.text())
                            + ". Make them differ.");
        }
        members.add(key, value);
    }
}
