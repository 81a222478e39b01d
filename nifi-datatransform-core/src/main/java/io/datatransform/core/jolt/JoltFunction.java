package io.datatransform.core.jolt;

import io.joltcommunity.jolt.common.Optional;

/** A function of modify. */
interface JoltFunction {
    /** @return empty for "no result", which leaves the field to the next choice, or as it is */
    Optional<Object> apply(Call call);
}
