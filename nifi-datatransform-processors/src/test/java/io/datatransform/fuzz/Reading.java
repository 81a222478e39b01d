package io.datatransform.fuzz;

import io.datatransform.JsonText;
import io.datatransform.core.io.Copied;
import java.util.List;

/** All that a source gives, as Jackson reads it. The error is null unless the content fails whole. */
record Reading(List<String> values, List<String> rejects, String error) {
    static Reading of(Copied copied) {
        return new Reading(JsonText.values(copied.output()), JsonText.values(copied.rejected()), copied.error());
    }

    boolean isClean() {
        return error == null && rejects.isEmpty();
    }
}
