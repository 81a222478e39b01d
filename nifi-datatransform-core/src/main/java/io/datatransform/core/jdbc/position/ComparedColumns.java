package io.datatransform.core.jdbc.position;

import io.datatransform.core.record.Value;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The columns whose values go into a row's id, beside its cursor and keys, so that an update shows though the cursor
 * stays the same.
 *
 * @param unstable returned columns that are left out because they change by themselves, as {@code now()} does
 * @param from the lowest cursor of the rows that this applies to; null if it applies to none
 */
public record ComparedColumns(
        List<String> names, List<String> unstable, @Nullable Value from) {
    static final ComparedColumns NONE = new ComparedColumns(List.of(), List.of(), null);
}
