package io.datatransform.core.steps.fields;

import io.datatransform.core.pipeline.api.Option;
import io.datatransform.core.pipeline.api.Options;
import io.datatransform.core.pipeline.api.Step;
import io.datatransform.core.pipeline.api.StepType;
import io.datatransform.core.record.JsonArray;
import io.datatransform.core.record.Value;
import io.datatransform.core.record.Values;
import java.util.List;
import org.jspecify.annotations.Nullable;

public final class AppendStep {
    private static final Option<Value> VALUE =
            SetStep.valueOption("A value, or a list of values. A template in it gives text.");
    private static final Option<Boolean> ALLOW_DUPLICATES =
            Option.flag("allow_duplicates", true, "If false, a value that is already there is not added.");
    private static final Option<Boolean> IGNORE_EMPTY_VALUES =
            Option.flag("ignore_empty_values", false, "Whether to skip values that are absent, null or empty text.");

    public static final StepType TYPE = new StepType(
                    "append",
                    "Adds values to an array. An absent field becomes an array, and so does a single value.",
                    List.of(
                            SetStep.FIELD,
                            VALUE,
                            SetStep.COPY_FROM,
                            ALLOW_DUPLICATES,
                            IGNORE_EMPTY_VALUES,
                            SetStep.IGNORE_MISSING,
                            SetStep.MEDIA_TYPE),
                    AppendStep::build)
            .example(
                    "{field: tags, value: [web, \"{{env}}\"]}",
                    "{'env':'prod','tags':'log'}",
                    "{'env':'prod','tags':['log','web','prod']}")
            .example("{field: tags, value: [a, b], allow_duplicates: false}", "{'tags':['a']}", "{'tags':['a','b']}");

    private AppendStep() {}

    private static Step build(Options options) {
        boolean allowDuplicates = options.get(ALLOW_DUPLICATES);
        boolean ignoreEmpty = options.get(IGNORE_EMPTY_VALUES);
        return SetStep.ofValue(options, VALUE, ignoreEmpty, value -> {
            List<Value> added = ignoreEmpty
                    ? Values.asList(value).stream()
                            .filter(each -> !SetStep.isEmpty(each))
                            .toList()
                    : Values.asList(value);
            return ignoreEmpty && added.isEmpty() ? null : (old, at) -> appended(old, added, allowDuplicates);
        });
    }

    static Value appended(@Nullable Value old, List<Value> added, boolean allowDuplicates) {
        JsonArray before = old instanceof JsonArray array ? array : old == null ? JsonArray.of() : JsonArray.of(old);
        JsonArray after = before;
        for (Value value : added) {
            if (allowDuplicates || after.indexOf(value) < 0) {
                after = after.plus(value);
            }
        }
        return old != null && !allowDuplicates && after == before ? old : after;
    }
}
