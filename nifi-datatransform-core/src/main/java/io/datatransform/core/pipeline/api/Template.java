package io.datatransform.core.pipeline.api;

import static java.util.Objects.requireNonNull;

import io.datatransform.core.record.ConfigException;
import io.datatransform.core.record.DataException;
import io.datatransform.core.record.ErrorKind;
import io.datatransform.core.record.Excerpts;
import io.datatransform.core.record.JsonArray;
import io.datatransform.core.record.JsonObject;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.record.ObjectBuilder;
import io.datatransform.core.record.Value;
import java.util.ArrayList;
import java.util.List;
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
        return of(source, context, false);
    }

    /** @param urlEncoded whether what two braces bring is encoded for a URL; what three bring never is */
    public static Template of(Value source, BuildContext context, boolean urlEncoded) {
        Value parameter = urlEncoded ? null : context.parameters().whole(source);
        if (parameter != null) {
            return fixed(parameter);
        }
        if (source instanceof JsonString string) {
            return ofText(string.text(), context, urlEncoded);
        }
        if (source instanceof JsonArray array) {
            return combined(
                    array.elements().stream()
                            .map(each -> of(each, context, urlEncoded))
                            .toList(),
                    JsonArray::of);
        }
        if (source instanceof JsonObject object) {
            List<Template> keysAndValues = new ArrayList<>();
            for (int i = 0; i < object.size(); i++) {
                keysAndValues.add(of(object.key(i), context, urlEncoded));
                keysAndValues.add(of(object.value(i), context, urlEncoded));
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

    private static Template ofText(String text, BuildContext context, boolean urlEncoded) {
        Mustache mustache = Mustache.parse(text, context, urlEncoded);
        String constant = mustache.constant();
        return constant != null
                ? fixed(JsonString.of(constant))
                : new Template(document -> JsonString.of(mustache.textFor(document)), null);
    }

    /** One that stands in a field's name. */
    static Template of(Placeholder placeholder, BuildContext context) {
        if (placeholder.content().matches("(?s)[#^/>!&=].*")) {
            throw new ConfigException(
                    "The tag " + Excerpts.quoted(placeholder.source()) + " cannot stand in a field's name."
                            + " Set _ingest.name to the text first, and write {{_ingest.name}} here.");
        }
        Variable variable = Variable.of(placeholder.content(), context, true);
        Value constant = variable.constant();
        return constant != null
                ? fixed(constant)
                : new Template(document -> variable.valueIn(document, List.of()), null);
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
