package io.datatransform.core.steps.fields;

import io.datatransform.core.path.Edits;
import io.datatransform.core.path.Match;
import io.datatransform.core.path.Segment;
import io.datatransform.core.pipeline.api.Document;
import io.datatransform.core.pipeline.api.Field;
import io.datatransform.core.pipeline.api.FieldChange;
import io.datatransform.core.pipeline.api.Option;
import io.datatransform.core.pipeline.api.Options;
import io.datatransform.core.pipeline.api.Readers;
import io.datatransform.core.pipeline.api.Step;
import io.datatransform.core.pipeline.api.StepType;
import io.datatransform.core.record.JsonArray;
import io.datatransform.core.record.JsonLiteral;
import io.datatransform.core.record.JsonObject;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.record.ObjectBuilder;
import io.datatransform.core.record.Value;
import io.datatransform.core.record.Values;
import java.util.List;

public final class RemoveEmptyStep {
    private static final Option<List<Field>> FIELD = Option.optional(
            "field",
            Readers::fields,
            "A path, or a list of paths, to search, with all that is nested in them. If not set, the whole record is searched.");
    private static final Option<List<Value>> VALUES = new Option<>(
            "values",
            "The values to remove. Letter case and type must match.",
            false,
            JsonArray.of(JsonLiteral.NULL, JsonString.of(""), JsonArray.of(), JsonObject.EMPTY),
            new Option.NullTaking<>(Readers::list));

    public static final StepType TYPE = new StepType(
                    "remove_empty",
                    "Removes empty members and elements at any depth. An object or an array that becomes empty is removed too, if `values` has `{}` or `[]`. The record itself stays.",
                    List.of(FIELD, VALUES, FieldChange.IGNORE_ABSENT),
                    RemoveEmptyStep::build)
            .example("{}", "{'a':null,'b':{'c':'','d':[null]},'e':0,'f':[false,{}]}", "{'e':0,'f':[false]}")
            .example(
                    "{field: [user, ref], values: [null, \"-\"]}",
                    "{'user':{'id':'-','name':''},'ref':'-','note':null}",
                    "{'user':{'name':''},'note':null}");

    private RemoveEmptyStep() {}

    private static Step build(Options options) {
        List<Value> values = options.get(VALUES);
        List<Field> fields = options.find(FIELD);
        if (fields == null) {
            return Step.of(document -> document.withRecord(cleaned(document.record(), values)));
        }
        boolean ignoreMissing = options.get(FieldChange.IGNORE_ABSENT);
        return FieldChange.inTurn(fields, field -> document -> {
            Document left = document;
            for (List<Match> layer : Field.inLayers(field.find(document, ignoreMissing))) {
                left = cleanedAt(left, field, left == document ? layer : field.foundAgain(left, layer), values);
            }
            return left;
        });
    }

    private static Document cleanedAt(Document document, Field field, List<Match> matches, List<Value> values) {
        Edits edits = new Edits(document.budget());
        for (Match match : matches) {
            Value left = cleaned(match.value(), values);
            if (match.at().parent() == null) {
                return document.withRecord(left);
            }
            edits.add(Segment.wayTo(match.at()), (old, at) -> Values.contains(values, left) ? null : left);
        }
        return field.edit(document, edits);
    }

    /** The very value if nothing in it is empty, so that it keeps its bytes. */
    private static Value cleaned(Value value, List<Value> values) {
        if (value instanceof JsonObject object) {
            JsonObject inner = object.mapValues(i -> cleaned(object.value(i), values));
            ObjectBuilder members = new ObjectBuilder(inner.size());
            for (int i = 0; i < inner.size(); i++) {
                if (!Values.contains(values, inner.value(i))) {
                    members.add(inner.key(i), inner.value(i));
                }
            }
            return members.size() == inner.size() ? inner : members.build();
        }
        if (value instanceof JsonArray array) {
            JsonArray inner = array.mapElements(i -> cleaned(array.get(i), values));
            List<Value> left = inner.elements().stream()
                    .filter(each -> !Values.contains(values, each))
                    .toList();
            return left.size() == inner.size() ? inner : JsonArray.of(left);
        }
        return value;
    }
}
