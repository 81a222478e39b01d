package io.datatransform.core.record;

/** What an error is, in words that hold nothing of the data, and so are fit for a log. */
public enum ErrorKind {
    MALFORMED("the content is damaged, or in another format"),
    AMBIGUOUS("the content can be read in more than one way"),
    MISSING("a field is missing"),
    BAD_VALUE("a value does not fit"),
    COLLISION("two values would have the same name"),
    LIMIT("a limit is passed"),
    SETTINGS("the settings do not work for this content"),
    FRAGMENTS("the fragments do not form a valid set"),
    FAIL_STEP("the pipeline fails the record");

    private final String words;

    ErrorKind(String words) {
        this.words = words;
    }

    public String words() {
        return words;
    }
}
