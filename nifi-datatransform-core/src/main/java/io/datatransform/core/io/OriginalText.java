package io.datatransform.core.io;

/** A record as it stood in the input. It is asked for only if the record is rejected. */
public interface OriginalText {
    byte[] bytes();
}
