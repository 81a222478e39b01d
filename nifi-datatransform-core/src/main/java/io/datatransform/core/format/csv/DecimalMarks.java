package io.datatransform.core.format.csv;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Decides the decimal mark of each column of a file, and refuses numbers such as 1,234 where nothing does. */
final class DecimalMarks {
    private final @Nullable Character configured;
    private final char separator;
    private final boolean pointShown;
    private final boolean commaShown;

    DecimalMarks(@Nullable Character configured, char separator, List<CsvColumn> columns) {
        this.configured = configured;
        this.separator = separator;
        this.pointShown = columns.stream().anyMatch(column -> column.shows('.'));
        this.commaShown = columns.stream().anyMatch(column -> column.shows(','));
    }

    char of(CsvColumn column) {
        if (configured != null) {
            return configured;
        }
        if (column.shows(',')) {
            if (pointShown && separator != ',') {
                throw column.ambiguous(',', "another column has decimal points");
            }
            // Between commas, and beside decimal points, a quoted "1,2" is a list.
            return pointShown && !column.isDeclared() ? '.' : ',';
        }
        if (pointShown) {
            return '.';
        }
        // Between commas, what looks like a decimal comma may be a list, and so says nothing of other columns.
        if (commaShown && separator != ',') {
            return ',';
        }
        return unshown(column);
    }

    private char unshown(CsvColumn column) {
        if (column.isDeclaredWhole()) {
            return column.mayGroupWith('.') && !column.mayGroupWith(',') ? ',' : '.';
        }
        if (column.mayHave(',')) {
            throw column.ambiguous(',', "its comma may be the decimal mark or may group thousands");
        }
        // Semicolons come from the countries where a point groups thousands.
        if (column.mayHave('.') && (separator == ';' || commaShown)) {
            throw column.ambiguous('.', "its point may be the decimal mark or may group thousands");
        }
        return '.';
    }
}
