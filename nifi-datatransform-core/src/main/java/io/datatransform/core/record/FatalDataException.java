package io.datatransform.core.record;

/** Damage or a passed limit that fails the whole content: no handler takes it, and no record is rejected for it. */
public class FatalDataException extends DataException {
    private static final long serialVersionUID = 1;

    public FatalDataException(ErrorKind kind, String problem) {
        super(kind, problem);
    }
}
