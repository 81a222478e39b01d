package io.datatransform.benchmark;

/**
 * What the data looks like.
 *
 * @param quoted whether every cell of a CSV file is in quotes, and not only those that need them
 * @param columns how many a row of {@link Sales} has
 * @param bytes about how much there is, as compact JSON or as CSV
 * @param extraKeys how many fields a record has beyond those of its job
 */
record InputSpec(
        boolean hangul, boolean pretty, boolean newKeys, boolean quoted, int columns, int bytes, int extraKeys) {
    static InputSpec plain(int bytes) {
        return new InputSpec(false, false, false, false, Sales.COLUMNS, bytes, 0);
    }

    InputSpec resized(int otherBytes, int otherExtraKeys) {
        return new InputSpec(hangul, pretty, newKeys, quoted, columns, otherBytes, otherExtraKeys);
    }

    InputSpec compact() {
        return new InputSpec(hangul, false, newKeys, quoted, columns, bytes, extraKeys);
    }

    String describe() {
        return "%s, %s, %s, %s, %d columns, %.1f MB"
                .formatted(
                        hangul ? "Hangul" : "ASCII",
                        pretty ? "pretty" : "compact",
                        newKeys ? "ever new keys" : "few keys",
                        quoted ? "all cells quoted" : "few cells quoted",
                        columns,
                        bytes / 1e6);
    }
}
