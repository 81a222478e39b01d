package io.datatransform.core.steps.convert;

import io.datatransform.core.path.Selection;
import io.datatransform.core.pipeline.api.Field;
import io.datatransform.core.pipeline.api.FieldChange;
import io.datatransform.core.pipeline.api.OneOf;
import io.datatransform.core.pipeline.api.Option;
import io.datatransform.core.pipeline.api.Options;
import io.datatransform.core.pipeline.api.Readers;
import io.datatransform.core.pipeline.api.Step;
import io.datatransform.core.pipeline.api.StepType;
import io.datatransform.core.record.ConfigException;
import java.util.List;

public final class ConvertStep {
    private static final Option<List<Field>> FIELD = Option.required(
            "field", Readers::fields, "A path, or a list of paths. In an array, each element is converted.");
    private static final Option<TargetType> TO = Option.required(
            "type",
            OneOf.of(TargetType.class)
                    .advising("Use the date step.", "date", "datetime", "time", "timestamp")
                    .advising("Use the json step.", "json", "object", "map")
                    .advising("Use the step split or cardinality.", "array", "list"),
            "`integer`, `long`, `float`, `double`, `decimal` (a number of any size), `string`, `boolean`, `ip` (only checks), or `auto` (a boolean or a number, if the text is one).");

    public static final StepType TYPE = new StepType(
                    "convert",
                    "Changes the type of values. Null stays null, and blank text is null as a number or a boolean. Nothing is rounded: `float` and `double` keep every digit.",
                    List.of(FIELD, TO, FieldChange.TARGET_FIELD, FieldChange.IGNORE_MISSING),
                    ConvertStep::build)
            .example(
                    "{field: [rank, prices], type: integer}",
                    "{'rank':'010','prices':['1200','',12.0]}",
                    "{'rank':10,'prices':[1200,null,12]}")
            .example("{field: total, type: decimal}", "{'total':'25000000.50'}", "{'total':25000000.50}")
            .failingExample("{field: n, type: integer}", "{'n':12.7}", "'12.7' is not a whole number");

    private ConvertStep() {}

    private static Step build(Options options) {
        List<Field> fields = options.get(FIELD);
        Field target = options.find(FieldChange.TARGET_FIELD);
        if (target != null && fields.size() > 1) {
            throw new ConfigException(
                    "A target_field takes one field, but there are " + fields.size() + ". Write a step for each.");
        }
        TargetType conversion = options.get(TO);
        Selection.Change change = FieldChange.eachElement((value, at) -> conversion.apply(value));
        return FieldChange.inTurn(
                fields, field -> FieldChange.of(field, target, options.get(FieldChange.IGNORE_MISSING), change));
    }
}
