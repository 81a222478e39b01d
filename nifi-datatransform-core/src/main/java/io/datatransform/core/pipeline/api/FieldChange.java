package io.datatransform.core.pipeline.api;

import io.datatransform.core.path.Match;
import io.datatransform.core.path.Selection;
import io.datatransform.core.record.Budget;
import io.datatransform.core.record.DataException;
import io.datatransform.core.record.ErrorKind;
import io.datatransform.core.record.JsonArray;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.record.Limits;
import io.datatransform.core.record.Location;
import io.datatransform.core.record.Value;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The commonest kind of step: it makes a new value of each value of a field, and puts it there or in a target. */
public final class FieldChange {
    public static final Option<Field> FIELD = Option.required("field", Readers::field, "The path of the value.");
    public static final Option<Field> TARGET_FIELD = Option.optional(
            "target_field",
            Readers::target,
            "The field for the result. If it is not set, the result replaces the value.");
    public static final Option<Boolean> IGNORE_MISSING =
            Option.flag("ignore_missing", false, "Whether to do nothing if the field is absent or null.");

    /** For a step to which null is a value like any other. */
    public static final Option<Boolean> IGNORE_ABSENT =
            Option.flag("ignore_missing", false, "Whether to do nothing if the field is absent.");

    private FieldChange() {}

    /** The three options that {@link #step} reads, with a step's own after the first. */
    public static List<Option<?>> optionsWith(Option<?>... own) {
        return Stream.of(Stream.of(FIELD), Stream.of(own), Stream.of(TARGET_FIELD, IGNORE_MISSING))
                .<Option<?>>flatMap(options -> options)
                .toList();
    }

    public static Step step(Options options, Selection.Change change) {
        return Step.of(of(options.get(FIELD), options.find(TARGET_FIELD), options.get(IGNORE_MISSING), change));
    }

    /** For a string, or each string of an array. */
    public static Step ofText(Options options, UnaryOperator<String> change) {
        Limits limits = options.context().limits();
        Selection.Change one = (value, at) -> {
            String text = text(value, at);
            String changed = change.apply(text);
            return changed.equals(text) ? value : JsonString.of(changed);
        };
        return step(
                options,
                (value, at) -> value instanceof JsonArray
                        ? eachElement(counted(one, new Budget(limits))).apply(value, at)
                        : one.apply(value, at));
    }

    public static UnaryOperator<Document> of(
            Field field, @Nullable Field target, boolean ignoreMissing, Selection.Change change) {
        if (target == null && !field.isDefinite()) {
            return document -> field.replace(
                    document,
                    (value, at) ->
                            ignoreMissing && value.isNull() ? value : apply(change, value, at, document.budget()));
        }
        Field destination = target == null ? field : target;
        destination.requireLinedUpWith(field);
        if (field.isDefinite()) {
            return document -> {
                Match match = field.findOne(document, ignoreMissing);
                return match == null || (ignoreMissing && match.value().isNull())
                        ? document
                        : destination.set(document, apply(change, match.value(), match.at(), document.budget()));
            };
        }
        return document -> destination.updateEach(document, field, field.find(document, ignoreMissing), match -> {
            if (ignoreMissing && match.value().isNull()) {
                return null;
            }
            Value changed = apply(change, match.value(), match.at(), document.budget());
            // The old values stay.
            document.budget().replace(null, match.value());
            return (old, at) -> changed;
        });
    }

    /** One step that changes several fields, one after another. */
    public static Step inTurn(List<Field> fields, Function<Field, UnaryOperator<Document>> changeOf) {
        List<UnaryOperator<Document>> changes = fields.stream().map(changeOf).toList();
        return Step.of(document -> {
            Document changed = document;
            for (UnaryOperator<Document> change : changes) {
                changed = change.apply(changed);
            }
            return changed;
        });
    }

    /** Applies a change to each element of an array, and to any other value itself. */
    public static Selection.Change eachElement(Selection.Change change) {
        return (value, at) -> value instanceof JsonArray array
                ? array.mapElements(i -> {
                    try {
                        return change.apply(array.get(i), at.element(i));
                    } catch (DataException e) {
                        throw e.at(at.element(i));
                    }
                })
                : change.apply(value, at);
    }

    public static String text(Value value, Location at) {
        if (!(value instanceof JsonString string)) {
            throw wrongKind(value, "a string").at(at);
        }
        return string.text();
    }

    public static DataException wrongKind(Value found, String wanted) {
        String remedy = found.isNull() ? "Set ignore_missing: true, or guard" : "Convert it first, or guard";
        return new DataException(
                ErrorKind.BAD_VALUE,
                "Found " + found.kind() + " where " + wanted + " should be. " + remedy + " the step with an if.");
    }

    /** So that an array is refused while it grows, and not only once it is whole. */
    private static Selection.Change counted(Selection.Change change, Budget budget) {
        return (value, at) -> apply(change, value, at, budget);
    }

    private static Value apply(Selection.Change change, Value value, Location at, Budget budget) {
        try {
            Value changed = change.apply(value, at);
            budget.replace(value, changed);
            return changed;
        } catch (DataException e) {
            throw e.at(at);
        }
    }
}
