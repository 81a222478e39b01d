package io.datatransform.core.format.csv;

/**
 * What the cells of a column are if they are read with one decimal mark. Each fact is kept as the record that first showed it, so that
 * a footer, which is known only at the end, can be taken back without reading again.
 */
final class NumberEvidence {
    static final long NEVER = Long.MAX_VALUE;

    private final char mark;
    private long firstText = NEVER;
    private long firstFraction = NEVER;
    private long firstGroups = NEVER;
    private String example = "";

    NumberEvidence(char mark) {
        this.mark = mark;
    }

    NumberSpelling see(long record, String cell) {
        NumberSpelling spelling = allNumbers() ? NumberSpelling.of(cell, mark) : NumberSpelling.NONE;
        if (spelling == NumberSpelling.NONE) {
            seeText(record);
        } else if (spelling == NumberSpelling.GROUPED) {
            firstGroups = Math.min(firstGroups, record);
        } else if (spelling == NumberSpelling.FRACTION && !hasFractions()) {
            firstFraction = record;
            example = cell;
        }
        return spelling;
    }

    void seeText(long record) {
        firstText = Math.min(firstText, record);
    }

    /** Forgets what it saw after this record. */
    void endAt(long record) {
        firstText = firstText > record ? NEVER : firstText;
        firstFraction = firstFraction > record ? NEVER : firstFraction;
        firstGroups = firstGroups > record ? NEVER : firstGroups;
    }

    long firstText() {
        return firstText;
    }

    boolean allNumbers() {
        return firstText == NEVER;
    }

    boolean hasFractions() {
        return firstFraction != NEVER;
    }

    boolean hasGroups() {
        return firstGroups != NEVER;
    }

    /** A cell with a fraction. */
    String example() {
        return example;
    }

    /** Groups without any fraction may as well be lists, versions or addresses, and stay text. */
    boolean isNumeric() {
        return allNumbers() && (hasFractions() || !hasGroups());
    }
}
