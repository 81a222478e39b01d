package io.datatransform.core.steps.fields;

import io.datatransform.core.pipeline.api.FieldChange;
import io.datatransform.core.pipeline.api.Option;
import io.datatransform.core.pipeline.api.Options;
import io.datatransform.core.pipeline.api.Step;
import io.datatransform.core.pipeline.api.StepType;
import io.datatransform.core.record.DataException;
import io.datatransform.core.record.ErrorKind;
import io.datatransform.core.record.JsonArray;
import io.datatransform.core.record.JsonNumber;
import io.datatransform.core.record.JsonObject;
import io.datatransform.core.record.Value;
import java.util.Comparator;
import java.util.Map;
import java.util.function.Function;

public final class SortStep {
    private enum Order {
        ASC,
        DESC
    }

    private static final Option<Order> ORDER = Option.choice("order", Order.ASC, "Ascending or descending order.");

    public static final StepType TYPE = new StepType(
                    "sort",
                    "Sorts an array: numbers by value, and strings by character code, so `Z` comes before `a`. Numbers"
                            + " and booleans among other kinds of value are sorted as text.",
                    FieldChange.optionsWith(ORDER),
                    SortStep::build)
            .example("{field: xs}", "{'xs':[10,9,1.50]}", "{'xs':[1.50,9,10]}")
            .example(
                    "{field: xs, order: desc, target_field: ys}",
                    "{'xs':['a','Z','b']}",
                    "{'xs':['a','Z','b'],'ys':['b','a','Z']}")
            .failingExample("{field: xs}", "{'xs':[1,null]}", "Found null, which cannot be sorted.");

    private SortStep() {}

    private static Step build(Options options) {
        Order order = options.get(ORDER);
        return FieldChange.step(options, (value, at) -> {
            if (!(value instanceof JsonArray array)) {
                throw FieldChange.wrongKind(value, "an array");
            }
            if (array.size() < 2) {
                return array;
            }
            for (int i = 0; i < array.size(); i++) {
                Value element = array.get(i);
                if (element.isNull() || element instanceof JsonArray || element instanceof JsonObject) {
                    throw new DataException(
                                    ErrorKind.BAD_VALUE,
                                    "Found " + element.kind()
                                            + ", which cannot be sorted. Remove it first, or sort in a script.")
                            .at(at.element(i));
                }
            }
            return array.elements().stream().allMatch(JsonNumber.class::isInstance)
                    ? sorted(array, element -> ((JsonNumber) element).decimal(), order)
                    : sorted(array, Value::text, order);
        });
    }

    private static <K extends Comparable<K>> Value sorted(JsonArray array, Function<Value, K> key, Order order) {
        Comparator<Map.Entry<K, Value>> ascending = Map.Entry.comparingByKey();
        return JsonArray.of(array.elements().stream()
                .map(element -> Map.entry(key.apply(element), element))
                .sorted(order == Order.ASC ? ascending : ascending.reversed())
                .map(Map.Entry::getValue)
                .toList());
    }
}
