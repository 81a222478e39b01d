package io.datatransform.core.pipeline.api;

import io.datatransform.core.io.Route;
import io.datatransform.core.record.ConfigException;
import io.datatransform.core.record.Excerpts;
import io.datatransform.core.record.JsonArray;
import io.datatransform.core.record.JsonObject;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.record.Setting;
import io.datatransform.core.record.Suggestions;
import io.datatransform.core.record.Value;
import io.datatransform.core.record.Values;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Readers for the usual kinds of option. All of them take {@code {{params.name}}}. */
public final class Readers {
    private Readers() {}

    /** Any value, with its parameters put in. */
    public static Value constant(Value written, BuildContext context) {
        return context.parameters().fill(written);
    }

    public static String text(Value written, BuildContext context) {
        return scalar(constant(written, context));
    }

    public static <T> Option.Reader<T> parsed(Function<String, T> parser) {
        return (written, context) -> parser.apply(text(written, context));
    }

    public static boolean flag(Value written, BuildContext context) {
        String text = text(written, context).strip();
        if (!text.equalsIgnoreCase("true") && !text.equalsIgnoreCase("false")) {
            throw new ConfigException("Found " + Excerpts.quoted(text) + " where true or false should be.");
        }
        return Boolean.parseBoolean(text);
    }

    public static int positiveInteger(Value written, BuildContext context) {
        String text = text(written, context).strip();
        if (!text.matches("[1-9][0-9]{0,8}")) {
            throw new ConfigException("Found " + Excerpts.quoted(text) + " where a whole number from 1 should be.");
        }
        return Integer.parseInt(text);
    }

    /** The words of the processors' properties, such as "Column Name", are taken too. */
    public static <E extends Enum<E>> Option.Reader<E> choice(Class<E> type) {
        return OneOf.of(type);
    }

    /** A list, or one value for a list of one. A parameter that is a string is split at its commas. */
    public static List<Value> list(Value written, BuildContext context) {
        if (context.parameters().whole(written) instanceof JsonString commaSeparated) {
            return Stream.of(commaSeparated.text().split(","))
                    .filter(each -> !each.isBlank())
                    .<Value>map(each -> JsonString.of(each.strip()))
                    .toList();
        }
        return Values.asList(constant(written, context));
    }

    public static Route route(Value written, BuildContext context) {
        String name = text(written, context).strip();
        if (Route.RESERVED_NAMES.contains(name) && context.routes().contains(Route.ANY_NAME)) {
            throw new ConfigException("A route cannot be called " + Excerpts.quoted(name)
                    + ", which has a meaning already. Choose another name.");
        }
        if (!context.routes().contains(name) && !context.routes().contains(Route.ANY_NAME)) {
            throw new ConfigException("There is no route " + Excerpts.quoted(name) + ". Add it to " + Setting.ROUTES
                    + ". " + Suggestions.nearest(name, context.routes()).orElse(""));
        }
        return new Route(name);
    }

    /** A field that is written to. */
    public static Field target(Value written, BuildContext context) {
        if (written instanceof JsonArray) {
            throw new ConfigException(
                    "Found a list, but this option takes one field. Write a step for each, or use a wildcard.");
        }
        if (context.parameters().whole(written) instanceof JsonArray) {
            throw new ConfigException("The parameter is a list, but this option takes one field.");
        }
        return FlexibleFields.of(Field.of(scalar(written), context), context);
    }

    /** A field that is read. */
    public static Field field(Value written, BuildContext context) {
        Field field = target(written, context);
        context.reads(field);
        return field;
    }

    /** Fields that are read: a list, or text that commas separate. */
    public static List<Field> fields(Value written, BuildContext context) {
        Value parameter = context.parameters().whole(written);
        if (parameter instanceof JsonArray array) {
            List<Field> fields = array.elements().stream()
                    .map(each -> Field.ofPath(scalar(each), context))
                    .toList();
            fields.forEach(context::reads);
            return fields;
        }
        if (written instanceof JsonArray array) {
            return array.elements().stream()
                    .flatMap(each -> context.parameters().whole(each) == null
                            ? Stream.of(field(each, context))
                            : fields(each, context).stream())
                    .toList();
        }
        if (parameter != null && parameter.text().isBlank()) {
            return List.of();
        }
        List<Field> fields = new FieldSyntax(context)
                .list(scalar(written)).stream()
                        .map(field -> FlexibleFields.of(field, context))
                        .toList();
        fields.forEach(context::reads);
        return fields;
    }

    /** Fields that are read, by names that are the same for every record. Null if the option is no map. */
    public static @Nullable Map<JsonString, Field> namedFields(Value written, BuildContext context) {
        Value parameter = context.parameters().whole(written);
        if (!((parameter == null ? written : parameter) instanceof JsonObject map)) {
            return null;
        }
        Map<JsonString, Field> fields = new LinkedHashMap<>();
        for (int i = 0; i < map.size(); i++) {
            Value name = parameter == null ? Template.of(map.key(i), context).constant() : map.key(i);
            if (name == null) {
                throw new ConfigException(
                        "The name " + Excerpts.quoted(map.key(i).text())
                                + " depends on the record. Use a fixed one, and a rename step after this.");
            }
            Field field =
                    parameter == null ? target(map.value(i), context) : Field.ofPath(scalar(map.value(i)), context);
            context.reads(field);
            if (fields.put(JsonString.of(name.text()), field) != null) {
                throw new ConfigException(
                        "Two fields would be named " + Excerpts.quoted(name.text()) + ". Give each a name of its own.");
            }
        }
        return fields;
    }

    public static JsonObject map(Value written) {
        if (!(written instanceof JsonObject object)) {
            throw new ConfigException("Found " + written.kind() + " where a map of names to values should be.");
        }
        return object;
    }

    /** The text of a string, a number or a boolean. */
    public static String scalar(Value value) {
        if (value instanceof JsonObject || value instanceof JsonArray || value.isNull()) {
            throw new ConfigException("Found " + value.kind() + " where text should be.");
        }
        return value.text();
    }

    static String spelling(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }
}
