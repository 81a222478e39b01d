package io.datatransform.core.format.csv;

import java.util.HashSet;
import java.util.Set;

/**
 * R writes a name before each row, and no header cell above them. Rows that are one cell too long are otherwise an
 * error, so all else must be as R has it: the header and the names in quotes, and no name twice.
 */
final class RowNames {
    private final Set<String> names = new HashSet<>();
    private int headerWidth;
    private boolean possible = true;
    private boolean fillsLastColumn;

    /** The header first. */
    void see(CsvRow row) {
        if (!possible) {
            return;
        }
        if (headerWidth == 0) {
            headerWidth = row.width();
            possible = headerWidth > 0;
            for (int i = 0; i < headerWidth; i++) {
                possible &= row.has(i, CsvRow.QUOTED);
            }
        } else {
            possible = row.width() == headerWidth + 1 && row.has(0, CsvRow.QUOTED) && names.add(row.text(0));
            fillsLastColumn |= row.usedWidth() > headerWidth;
        }
    }

    /** One row that is too long shows nothing. */
    boolean areShown() {
        return possible && fillsLastColumn && names.size() > 1;
    }
}
