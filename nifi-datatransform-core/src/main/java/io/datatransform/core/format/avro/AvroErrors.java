package io.datatransform.core.format.avro;

import io.datatransform.core.record.ErrorKind;
import io.datatransform.core.record.FatalDataException;

/** The wording for Avro that cannot be read. */
final class AvroErrors {
    private AvroErrors() {}

    static FatalDataException found(String what) {
        return new FatalDataException(
                ErrorKind.MALFORMED, "The Avro content is damaged: " + what + ". Write it again at its source.");
    }

    static FatalDataException cutOff(String where) {
        return new FatalDataException(
                ErrorKind.MALFORMED,
                "The Avro content ends inside " + where + ". Check whether it was cut off in transfer.");
    }
}
