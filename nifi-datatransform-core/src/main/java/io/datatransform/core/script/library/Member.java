package io.datatransform.core.script.library;

import io.datatransform.core.script.value.Meter;
import io.datatransform.core.script.value.Workspace;
import java.util.Collection;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A method, a static method or a constructor.
 *
 * @param receiver the class of the values that have it; unused for a static one
 */
public record Member(
        String name, int leastArguments, int mostArguments, Class<?> receiver, Cost cost, Body<Object> body) {
    interface Body<T> {
        @Nullable
        Object call(T receiver, Arguments arguments);
    }

    /**
     * What a call costs, beside what its body counts itself.
     *
     * @param readsReceiver whether it may go through all of its string or collection
     * @param makesText whether a string that it gives is a new one
     */
    record Cost(int steps, boolean readsReceiver, boolean makesText) {}

    boolean takes(int arguments) {
        return arguments >= leastArguments && arguments <= mostArguments;
    }

    /** @param target any value for a static member */
    public @Nullable Object call(Object target, Workspace space, @Nullable Object[] arguments) {
        space.step(cost.steps());
        if (cost.readsReceiver()) {
            countReading(target, space);
        }
        Object result = body.call(target, new Arguments(name, space, arguments));
        if (cost.makesText() && result instanceof String text && result != target) {
            space.newText(text.length());
        }
        return result;
    }

    private static void countReading(Object target, Meter meter) {
        if (target instanceof CharSequence text) {
            meter.readText(text.length());
        } else if (target instanceof Collection<?> elements) {
            meter.step(elements.size());
        } else if (target instanceof Map<?, ?> map) {
            meter.step(map.size());
        }
    }
}
