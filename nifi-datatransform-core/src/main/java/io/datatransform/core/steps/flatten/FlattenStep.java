package io.datatransform.core.steps.flatten;

import io.datatransform.core.pipeline.api.Field;
import io.datatransform.core.pipeline.api.FieldChange;
import io.datatransform.core.pipeline.api.Option;
import io.datatransform.core.pipeline.api.Options;
import io.datatransform.core.pipeline.api.Readers;
import io.datatransform.core.pipeline.api.Step;
import io.datatransform.core.pipeline.api.StepType;
import java.util.List;
import java.util.Objects;

public final class FlattenStep {
    private static final Option<Field> FIELD = Option.optional(
            "field", Readers::field, "An object to flatten in place. If not set, the whole record is flattened.");
    private static final Option<String> SEPARATOR = Option.preset(
            "separator", "_", Readers::text, "The text that joins the parts of a key. It also replaces dots in keys.");
    private static final Option<NestedObjects> NESTED_OBJECTS =
            Option.choice("nested_objects", NestedObjects.FLATTEN, "`flatten`, or `keep` to only rename keys.");
    private static final Option<ArrayHandling> ARRAYS =
            Option.choice("arrays", ArrayHandling.KEEP, "`keep`, `index` or `json_string`.");
    private static final Option<KeyStyle> KEY_STYLE =
            Option.choice("key_style", KeyStyle.REPLACE_DOTS, "`replace_dots`, `column_name` or `unchanged`.");
    private static final Option<OnCollision> ON_COLLISION =
            Option.choice("on_collision", OnCollision.FAIL, "`fail`, `add_suffix`, `keep_first` or `keep_last`.");
    private static final Option<Integer> MAX_DEPTH =
            Option.optional("max_depth", Readers::positiveInteger, "How many levels are joined into one key.");

    public static final StepType TYPE = new StepType(
                    "flatten",
                    "Flattens nested objects and renames keys, like the processor FlattenKeys.",
                    List.of(
                            FIELD,
                            SEPARATOR,
                            NESTED_OBJECTS,
                            ARRAYS,
                            KEY_STYLE,
                            ON_COLLISION,
                            MAX_DEPTH,
                            FieldChange.IGNORE_MISSING),
                    FlattenStep::build)
            .example(
                    "{key_style: column_name}",
                    "{'Unit Price':5,'Stock':{'iphone6+':3}}",
                    "{'unit_price':5,'stock_iphone6_plus':3}")
            .example("{field: labels, separator: .}", "{'labels':{'app':{'name':'x'}}}", "{'labels':{'app.name':'x'}}");

    private FlattenStep() {}

    private static Step build(Options options) {
        Flatten flatten = new Flatten(
                options.get(SEPARATOR),
                options.get(NESTED_OBJECTS),
                options.get(ARRAYS),
                options.get(KEY_STYLE),
                options.get(ON_COLLISION),
                Objects.requireNonNullElse(options.find(MAX_DEPTH), Flatten.ANY_DEPTH),
                options.context().limits());
        Field field = Objects.requireNonNullElse(options.find(FIELD), Field.RECORD);
        return Step.of(FieldChange.of(field, null, options.get(FieldChange.IGNORE_MISSING), flatten::apply));
    }
}
