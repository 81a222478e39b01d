package io.datatransform.core.record;

/**
 * An option that a message refers to. Put into a message it is a reference, which {@link Wording} turns into the name
 * that the user knows: a property, an option of a step, or a flag.
 */
public enum Setting {
    INPUT_FORMAT("Input Format"),
    FIRST_LINE_PATTERN("First Line Pattern"),
    RECORD_READER("Record Reader"),
    MAX_SPLITS("Max Splits"),
    RECORDS_PER_SPLIT("Records Per Split"),
    ROUTES("Routes");

    private final String label;

    Setting(String label) {
        this.label = label;
    }

    /** Its name in plain words. */
    public String label() {
        return label;
    }

    /** As in "set On Collision to Add Suffix". */
    public String to(Choice value) {
        return Wording.reference(name() + "=" + value.label());
    }

    @Override
    public String toString() {
        return Wording.reference(name());
    }
}
