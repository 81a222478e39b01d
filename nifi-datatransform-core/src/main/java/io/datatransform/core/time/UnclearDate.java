package io.datatransform.core.time;

import java.time.DateTimeException;

/** A text has the shape of a format, yet names no single moment. The message tells the user why. */
final class UnclearDate extends DateTimeException {
    private static final long serialVersionUID = 1;

    UnclearDate(String cause) {
        super(cause);
    }
}
