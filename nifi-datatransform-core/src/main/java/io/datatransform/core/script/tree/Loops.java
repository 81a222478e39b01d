package io.datatransform.core.script.tree;

import io.datatransform.core.script.value.ScriptError;
import java.util.Collection;

/** The loops. Each turn costs steps by the length of the loop's text. */
public final class Loops {
    private Loops() {}

    /** {@code while}, {@code do} and the {@code for} with three parts. */
    public static Statement repeat(Node test, boolean testFirst, Statement body, Statement update, int weight) {
        return new Statement() {
            @Override
            Ending execute(Frame frame) {
                try {
                    for (boolean more = !testFirst || test.test(frame); more; more = test.test(frame)) {
                        frame.space().step(weight);
                        Ending ending = body.execute(frame);
                        if (ending == Ending.BREAK || ending == Ending.RETURN) {
                            return ending == Ending.BREAK ? Ending.NORMAL : ending;
                        }
                        update.execute(frame);
                    }
                    return Ending.NORMAL;
                } catch (ScriptError e) {
                    throw test.failed(e, frame);
                }
            }
        };
    }

    public static Statement each(Variable variable, Node source, Statement body, int weight) {
        return new Statement() {
            @Override
            Ending execute(Frame frame) {
                Object value = source.evaluate(frame);
                if (!(value instanceof Collection<?> elements)) {
                    throw source.unfit(
                            frame,
                            value,
                            "but for needs a list or a set. Test it first with instanceof List; for a map, write entrySet().");
                }
                try {
                    for (Object element : elements) {
                        frame.space().step(weight);
                        frame.slots[variable.slot()] = variable.type().cast(element);
                        Ending ending = body.execute(frame);
                        if (ending == Ending.BREAK || ending == Ending.RETURN) {
                            return ending == Ending.BREAK ? Ending.NORMAL : ending;
                        }
                    }
                    return Ending.NORMAL;
                } catch (RuntimeException e) {
                    throw source.failed(e, frame);
                }
            }
        };
    }
}
