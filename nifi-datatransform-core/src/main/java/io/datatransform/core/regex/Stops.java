package io.datatransform.core.regex;

import io.datatransform.core.record.DataException;
import io.datatransform.core.record.ErrorKind;
import java.util.concurrent.CancellationException;

/** The two ways in which a search ends early. */
final class Stops {
    private Stops() {}

    static DataException runaway() {
        return new DataException(
                ErrorKind.LIMIT,
                "The pattern needs too much backtracking on this value. Start it with ^, use NOTSPACE or [^,]* instead of DATA and"
                        + " GREEDYDATA, and avoid a repeated group such as (a+)+.");
    }

    /** Terminate is no fault of the data, so no handler takes it. */
    static void checkInterrupt() {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException("The pattern was stopped, since its task was terminated.");
        }
    }
}
