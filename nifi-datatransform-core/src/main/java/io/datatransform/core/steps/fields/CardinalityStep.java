package io.datatransform.core.steps.fields;

import io.datatransform.core.path.Selection;
import io.datatransform.core.pipeline.api.Field;
import io.datatransform.core.pipeline.api.FieldChange;
import io.datatransform.core.pipeline.api.Option;
import io.datatransform.core.pipeline.api.Options;
import io.datatransform.core.pipeline.api.Readers;
import io.datatransform.core.pipeline.api.Step;
import io.datatransform.core.pipeline.api.StepType;
import io.datatransform.core.record.DataException;
import io.datatransform.core.record.ErrorKind;
import io.datatransform.core.record.JsonArray;
import io.datatransform.core.record.JsonLiteral;
import io.datatransform.core.record.Location;
import io.datatransform.core.record.Value;
import java.util.List;

public final class CardinalityStep {
    private enum To {
        MANY,
        ONE
    }

    private static final Option<List<Field>> FIELD =
            Option.required("field", Readers::fields, "A path, or a list of paths.");
    private static final Option<To> TO = Option.required(
            "to",
            Readers.choice(To.class),
            "`many` puts a single value in an array. `one` takes the element out of its array; an empty array gives null.");

    public static final StepType TYPE = new StepType(
                    "cardinality",
                    "Makes a field always an array, or always a single value. Null stays null.",
                    List.of(FIELD, TO, FieldChange.IGNORE_ABSENT),
                    CardinalityStep::build)
            .example(
                    "{field: urls, to: many}", "{'urls':'u'}\n{'urls':['u','v']}", "{'urls':['u']}\n{'urls':['u','v']}")
            .failingExample("{field: urls, to: one}", "{'urls':['u','v']}", "The array has 2 elements");

    private CardinalityStep() {}

    private static Step build(Options options) {
        Selection.Change change = options.get(TO) == To.MANY ? (value, at) -> many(value) : CardinalityStep::one;
        List<Field> fields = options.get(FIELD);
        boolean ignoreMissing = options.get(FieldChange.IGNORE_ABSENT);
        if (!fields.stream().allMatch(Field::isPlain)) {
            return FieldChange.inTurn(fields, field -> FieldChange.of(field, null, ignoreMissing, change));
        }
        // All paths go down the record together, so that a value that several match is changed once.
        return Step.of(document -> {
            fields.stream().filter(Field::isDefinite).forEach(field -> field.find(document, ignoreMissing));
            Selection all = Selection.of(
                    fields.stream().map(field -> field.pathIn(document)).toList());
            return document.withRecord(all.replace(document.record(), change));
        });
    }

    private static Value many(Value value) {
        return value instanceof JsonArray || value.isNull() ? value : JsonArray.of(value);
    }

    private static Value one(Value value, Location at) {
        if (!(value instanceof JsonArray array)) {
            return value;
        }
        if (array.size() > 1) {
            throw new DataException(
                            ErrorKind.BAD_VALUE,
                            "The array has " + array.size()
                                    + " elements, and all but one would be lost. To keep only the first, use set with copy_from and [0].")
                    .at(at);
        }
        return array.size() == 0 ? JsonLiteral.NULL : array.get(0);
    }
}
