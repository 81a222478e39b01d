package io.datatransform.core.jolt;

import io.datatransform.core.record.JsonObject;
import io.datatransform.core.record.Limits;
import io.datatransform.core.record.Value;
import io.joltcommunity.jolt.Modifier;
import io.joltcommunity.jolt.Transform;
import io.joltcommunity.jolt.modifier.function.Function;
import java.util.HashMap;
import java.util.Map;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** Jolt's three modify operations. */
final class Modify implements Transform {
    private final JoltFunctions functions;
    private final Modifier modifier;
    private final Additions additions;
    private final Map<String, Value> parameters;
    private final Map<String, Object> numbers;
    private final Limits limits;

    Modify(
            BiFunction<Object, Map<String, Function>, Modifier> mode,
            JsonObject spec,
            Map<String, Value> parameters,
            Limits limits) {
        this.limits = limits;
        this.additions = new Additions(spec);
        this.parameters = spec.toString().contains("^") ? parameters : Map.of();
        this.functions = new JoltFunctions(limits);
        ModifySpec checked = new ModifySpec(spec, functions, limits);
        this.numbers = checked.numbers();
        this.modifier = StarKeys.madeLinear(mode.apply(Trees.mapOf(checked.rewritten()), checked.calls()));
    }

    @Override
    public @Nullable Object transform(@Nullable Object input) {
        TreeSize.checkCount(additions.to(input), limits);
        /* Jolt may put a parameter into the record and change it there, so each record gets its own. */
        Map<String, @Nullable Object> context = new HashMap<>(numbers);
        parameters.forEach((name, value) -> context.put(name, Trees.of(value)));
        functions.during(() -> modifier.transform(input, context));
        return input;
    }
}
