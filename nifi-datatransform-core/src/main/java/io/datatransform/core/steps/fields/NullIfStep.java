package io.datatransform.core.steps.fields;

import io.datatransform.core.pipeline.api.BuildContext;
import io.datatransform.core.pipeline.api.Field;
import io.datatransform.core.pipeline.api.FieldChange;
import io.datatransform.core.pipeline.api.Option;
import io.datatransform.core.pipeline.api.Options;
import io.datatransform.core.pipeline.api.Readers;
import io.datatransform.core.pipeline.api.Step;
import io.datatransform.core.pipeline.api.StepType;
import io.datatransform.core.record.ConfigException;
import io.datatransform.core.record.JsonArray;
import io.datatransform.core.record.JsonLiteral;
import io.datatransform.core.record.JsonObject;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.record.Value;
import io.datatransform.core.record.Values;
import java.util.List;

public final class NullIfStep {
    private static final Option<List<Field>> FIELD = Option.optional(
            "field",
            Readers::fields,
            "A path, or a list of paths, to search, with all that is nested in them. If not set, the whole record is searched.");
    private static final Option<List<Value>> VALUES = new Option<>(
            "values",
            "The values that mean null. Letter case and type must match.",
            false,
            JsonArray.of(JsonString.of("null")),
            NullIfStep::values);

    public static final StepType TYPE = new StepType(
                    "null_if",
                    "Replaces values that mean null with a real null, at any depth.",
                    List.of(FIELD, VALUES, FieldChange.IGNORE_ABSENT),
                    NullIfStep::build)
            .example("{}", "{'user':'null','terms':['null','nullable']}", "{'user':null,'terms':[null,'nullable']}")
            .example("{field: age, values: [\"\", N/A, -1]}", "{'age':-1,'offset':-1}", "{'age':null,'offset':-1}");

    private NullIfStep() {}

    private static List<Value> values(Value written, BuildContext context) {
        List<Value> values = Readers.list(written, context);
        if (values.stream().anyMatch(Value::isNull)) {
            throw new ConfigException(
                    "One of the values is null itself. In YAML, put quotes around \"null\", \"NULL\" and \"~\" to mean the text.");
        }
        return values;
    }

    private static Step build(Options options) {
        List<Value> values = options.get(VALUES);
        List<Field> fields = options.find(FIELD);
        if (fields == null) {
            return Step.of(document -> document.withRecord(nulled(document.record(), values)));
        }
        return FieldChange.inTurn(
                fields,
                field -> FieldChange.of(
                        field, null, options.get(FieldChange.IGNORE_ABSENT), (value, at) -> nulled(value, values)));
    }

    private static Value nulled(Value value, List<Value> values) {
        if (Values.contains(values, value)) {
            return JsonLiteral.NULL;
        }
        if (value instanceof JsonObject object) {
            return object.mapValues(i -> nulled(object.value(i), values));
        }
        return value instanceof JsonArray array ? array.mapElements(i -> nulled(array.get(i), values)) : value;
    }
}
