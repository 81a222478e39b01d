package io.datatransform.core.steps.fields;

import static java.util.Objects.requireNonNull;

import io.datatransform.core.path.Edits;
import io.datatransform.core.path.Match;
import io.datatransform.core.pipeline.api.Document;
import io.datatransform.core.pipeline.api.Field;
import io.datatransform.core.pipeline.api.Option;
import io.datatransform.core.pipeline.api.Options;
import io.datatransform.core.pipeline.api.Readers;
import io.datatransform.core.pipeline.api.Step;
import io.datatransform.core.pipeline.api.StepType;
import io.datatransform.core.pipeline.api.Template;
import io.datatransform.core.record.ConfigException;
import io.datatransform.core.record.Excerpts;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.record.Value;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

public final class SetStep {
    private static final String URL_ENCODED = "application/x-www-form-urlencoded";

    static final Option<Field> FIELD = Option.required(
            "field", Readers::target, "Where the value goes. Missing fields after the last wildcard are created.");
    static final Option<Field> COPY_FROM =
            Option.optional("copy_from", Readers::field, "A field to take the value from, with its type.");
    static final Option<Boolean> IGNORE_MISSING =
            Option.flag("ignore_missing", false, "Whether to do nothing if `copy_from` is absent.");
    static final Option<String> MEDIA_TYPE = Option.optional(
            "media_type",
            Readers.parsed(SetStep::checkedMediaType),
            "`" + URL_ENCODED
                    + "` URL-encodes the value of `{{field}}`, but not of `{{{field}}}`. `application/json` and `text/plain` have no effect.");
    private static final Option<Value> VALUE = valueOption("Any value. A template in it gives text.");
    private static final Option<Boolean> OVERRIDE =
            Option.flag("override", true, "If false, only a field that is absent or null is set.");
    private static final Option<Boolean> IGNORE_EMPTY_VALUE = Option.flag(
            "ignore_empty_value", false, "Whether to do nothing if the value is absent, null or empty text.");

    public static final StepType TYPE = new StepType(
                    "set",
                    "Sets a field to a value, or to that of another field.",
                    List.of(FIELD, VALUE, COPY_FROM, OVERRIDE, IGNORE_EMPTY_VALUE, IGNORE_MISSING, MEDIA_TYPE),
                    SetStep::build)
            .example(
                    "{field: user.label, value: \"{{id}}-{{name}}\"}",
                    "{'id':7,'name':'a'}",
                    "{'id':7,'name':'a','user':{'label':'7-a'}}")
            .example(
                    "{field: \"xs[*].unit\", value: kg, override: false}",
                    "{'xs':[{'unit':'g'},{}]}",
                    "{'xs':[{'unit':'g'},{'unit':'kg'}]}")
            .example("{field: cost, copy_from: price}", "{'price':1.10}", "{'price':1.10,'cost':1.10}");

    private SetStep() {}

    private static Step build(Options options) {
        boolean override = options.get(OVERRIDE);
        boolean ignoreEmpty = options.get(IGNORE_EMPTY_VALUE);
        return ofValue(
                options,
                VALUE,
                ignoreEmpty,
                value -> ignoreEmpty && isEmpty(value)
                        ? null
                        : (old, at) -> override || old == null || old.isNull() ? value.inPlaceOf(old) : old);
    }

    /** A step that brings a template's value, or that of {@code copy_from}, to each place of its field. */
    static Step ofValue(
            Options options,
            Option<Value> valueOption,
            boolean mayBeAbsent,
            Function<Value, Edits.@Nullable Update> updates) {
        Template template = template(options, valueOption);
        Field field = options.get(FIELD);
        Field copyFrom = options.find(COPY_FROM);
        boolean ignoreMissing = mayBeAbsent || options.get(IGNORE_MISSING);
        if (copyFrom != null && !copyFrom.isDefinite()) {
            field.requireLinedUpWith(copyFrom);
            return Step.of(document -> field.updateEach(document, copyFrom, copyFrom.find(document), match -> {
                Edits.Update update = updates.apply(match.value());
                return update == null ? null : update.chargedTo(document.budget());
            }));
        }
        Field anchor = field.anchor();
        if (!field.isDefinite()) {
            field.requireLinedUpWith(anchor);
            options.context().reads(anchor);
        }
        return Step.of(document -> {
            Value value = template != null
                    ? template.valueFor(document)
                    : copied(requireNonNull(copyFrom), document, ignoreMissing);
            Edits.Update update = value == null ? null : updates.apply(value);
            if (value == null || update == null) {
                return document;
            }
            if (field.isDefinite()) {
                return field.update(document, update);
            }
            Edits.Update charged = update.chargedTo(document.budget());
            return field.updateEach(document, anchor, anchor.find(document), place -> charged);
        });
    }

    /** The value as it is written, since the media type decides what becomes of its templates. */
    static Option<Value> valueOption(String description) {
        return Option.optional(
                "value",
                new Option.NullTaking<>((written, context) -> {
                    Template.of(written, context);
                    return written;
                }),
                description);
    }

    /** Null if the value comes from {@code copy_from}. */
    private static @Nullable Template template(Options options, Option<Value> valueOption) {
        Value written = options.find(valueOption);
        Field copyFrom = options.find(COPY_FROM);
        if (copyFrom != null && (written == null || written.isNull())) {
            // No document holds the pipeline's name, which is known before any is read.
            return copyFrom.toString().equals("_ingest.pipeline")
                    ? Template.of(JsonString.of("{{_ingest.pipeline}}"), options.context())
                    : null;
        }
        options.requireOneOf(valueOption, COPY_FROM);
        boolean urlEncoded =
                Objects.requireNonNullElse(options.find(MEDIA_TYPE), "").startsWith(URL_ENCODED);
        return Template.of(requireNonNull(written), options.context(), urlEncoded);
    }

    private static String checkedMediaType(String type) {
        if (!type.matches("(application/json|text/plain|" + URL_ENCODED + ")(;.*)?")) {
            throw new ConfigException("There is no media type " + Excerpts.quoted(type)
                    + ". Write application/json, text/plain or " + URL_ENCODED + ".");
        }
        return type;
    }

    public static boolean isEmpty(Value value) {
        return value.isNull() || (value instanceof JsonString string && string.isEmpty());
    }

    private static @Nullable Value copied(Field source, Document document, boolean ignoreMissing) {
        List<Match> found = source.find(document, ignoreMissing);
        return found.isEmpty() ? null : found.get(0).value();
    }
}
