package io.datatransform.core.jolt;

import io.datatransform.core.record.DataException;
import io.datatransform.core.record.ErrorKind;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.record.Location;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A function does not fit its arguments. Jolt calls it even where modify-default will not use the result, so the error
 * goes into the tree as that result, and counts only if it is found there afterwards.
 */
final class Misfit extends DataException {
    private static final long serialVersionUID = 1;

    Misfit(String problem) {
        super(ErrorKind.BAD_VALUE, problem);
    }

    /** Names the place of the one that {@link TreeSize#check} has met. */
    static void throwFirstIn(@Nullable Object tree, Location at) {
        if (tree instanceof Misfit misfit) {
            throw misfit.at(at);
        }
        if (tree instanceof Map<?, ?> map) {
            map.forEach((key, value) -> throwFirstIn(value, at.member(JsonString.of(key.toString()))));
        } else if (tree instanceof List<?> list) {
            for (int i = 0; i < list.size(); i++) {
                throwFirstIn(list.get(i), at.element(i));
            }
        }
    }
}
