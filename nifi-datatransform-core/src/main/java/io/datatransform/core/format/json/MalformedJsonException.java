package io.datatransform.core.format.json;

import io.datatransform.core.record.ErrorKind;
import io.datatransform.core.record.FatalDataException;

/** The content is not JSON from here on. Only the reader of lines can tell that the damage ends with one record. */
final class MalformedJsonException extends FatalDataException {
    private static final long serialVersionUID = 1;

    private final long line;
    private final long offset;

    MalformedJsonException(String problem, long line, long offset) {
        super(ErrorKind.MALFORMED, problem);
        this.line = line;
        this.offset = offset;
    }

    long line() {
        return line;
    }

    /** Where the parser stopped in the content. */
    long offset() {
        return offset;
    }
}
