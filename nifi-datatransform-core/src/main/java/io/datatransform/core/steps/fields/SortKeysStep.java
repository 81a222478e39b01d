package io.datatransform.core.steps.fields;

import io.datatransform.core.pipeline.api.Step;
import io.datatransform.core.pipeline.api.StepType;
import io.datatransform.core.record.JsonArray;
import io.datatransform.core.record.JsonObject;
import io.datatransform.core.record.Value;
import java.util.List;

public final class SortKeysStep {
    public static final StepType TYPE = new StepType(
                    "sort_keys",
                    "Sorts the keys of all objects by character code, so upper-case letters come first.",
                    List.of(),
                    options -> Step.of(document -> document.withRecord(sorted(document.record()))))
            .example("{}", "{'b':[{'z':1,'a':2}],'a':3}", "{'a':3,'b':[{'a':2,'z':1}]}");

    private SortKeysStep() {}

    private static Value sorted(Value value) {
        if (value instanceof JsonObject object) {
            return object.mapValues(i -> sorted(object.value(i))).sortedByKey();
        }
        return value instanceof JsonArray array ? array.mapElements(i -> sorted(array.get(i))) : value;
    }
}
