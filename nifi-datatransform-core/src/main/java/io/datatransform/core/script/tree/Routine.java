package io.datatransform.core.script.tree;

import static java.util.Objects.requireNonNull;

import io.datatransform.core.script.value.Lambda;
import io.datatransform.core.script.value.ScriptType;
import io.datatransform.core.script.value.Workspace;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The code of a function, of a lambda, or of a script itself. Calls may refer to it before it is defined. */
public final class Routine {
    private static final Object[] NO_SLOTS = {};

    /** They have the first slots. */
    ScriptType[] parameters = {};

    private @Nullable Statement body;
    private int slots;
    private int weight;

    /** @param steps what one call costs */
    public void define(List<ScriptType> parameterTypes, Statement code, int slotCount, int steps) {
        parameters = parameterTypes.toArray(ScriptType[]::new);
        body = code;
        slots = slotCount;
        weight = steps;
    }

    public boolean isDefined() {
        return body != null;
    }

    /** For a script itself. */
    public @Nullable Object run(Execution execution) {
        Frame frame = new Frame(execution, slots == 0 ? NO_SLOTS : newSlots());
        requireNonNull(body).execute(frame);
        return frame.result;
    }

    @Nullable
    Object[] newSlots() {
        return new Object[slots];
    }

    @Nullable
    Object[] slotsWith(@Nullable Object[] arguments) {
        Lambda.checkCount(parameters.length, arguments.length);
        @Nullable Object[] filled = newSlots();
        for (int i = 0; i < arguments.length; i++) {
            filled[i] = parameters[i].convert(arguments[i]);
        }
        return filled;
    }

    @Nullable
    Object call(Execution execution, @Nullable Object[] filled) {
        Workspace space = execution.space();
        space.enterCall(weight);
        try {
            Frame frame = new Frame(execution, filled);
            requireNonNull(body).execute(frame);
            return frame.result;
        } finally {
            space.leaveCall();
        }
    }
}
