package io.datatransform.core.pipeline.api;

import io.datatransform.core.ErrorKind;
import io.datatransform.core.FatalDataException;
import java.util.LinkedHashMap;
import java.util.Map;

/** What steps expect of at least one record of a content, so that a mistyped path does not swallow all of them. */
public final class Expectations {
    private final Map<String, Boolean> metByProblem = new LinkedHashMap<>();

    void note(String problem, boolean met) {
        metByProblem.merge(problem, met, Boolean::logicalOr);
    }

    /** @throws FatalDataException for the first that no record met */
    public void check() {
        metByProblem.forEach((problem, met) -> {
            if (!met) {
                throw new FatalDataException(ErrorKind.MISSING, problem);
            }
        });
    }
}
