package io.datatransform.core.format.csv;

import io.datatransform.core.record.DataException;
import io.datatransform.core.record.ErrorKind;
import io.datatransform.core.record.Excerpts;
import io.datatransform.core.record.FatalDataException;
import io.datatransform.core.record.JsonLiteral;
import io.datatransform.core.record.JsonNumber;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.record.Location;
import io.datatransform.core.record.Setting;
import io.datatransform.core.record.Value;
import io.datatransform.core.schema.ColumnType;
import java.util.Objects;
import java.util.Set;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** One column: it first sees all its cells, then settles its type, and then gives their values. */
final class CsvColumn {
    private final JsonString name;
    private final boolean unnamed;
    private final @Nullable ColumnType declared;
    private final Set<String> nullValues;
    private final String quote;
    private final char separator;
    private final NumberEvidence withPoint = new NumberEvidence('.');
    private final NumberEvidence withComma = new NumberEvidence(',');
    /** Whether its header and all its cells start with a space, which then belongs to the separator. */
    private boolean spaced;

    private final boolean spacedHeader;
    private long firstUnspaced = NumberEvidence.NEVER;
    /** Where quotes after that space were first left out, which are text if the column is not spaced after all. */
    private long firstQuotes = NumberEvidence.NEVER;

    private long firstValue = NumberEvidence.NEVER;
    private boolean hasValues;
    private char mark = '.';
    private boolean numeric;

    CsvColumn(String name, boolean unnamed, boolean spaced, char separator, CsvFormat format) {
        this.separator = separator;
        this.name = JsonString.of(name);
        this.unnamed = unnamed;
        this.spaced = spaced;
        this.spacedHeader = spaced;
        this.declared = format.columnTypes().of(name);
        this.nullValues = format.nullValues();
        this.quote = String.valueOf(format.quote());
    }

    JsonString name() {
        return name;
    }

    /** Spreadsheets save such columns, which nobody meant. */
    boolean isVoid() {
        return unnamed && !hasValues;
    }

    void see(long record, String cell) {
        if (spaced) {
            seeSpacing(record, cell);
        }
        if (!withPoint.allNumbers() && !withComma.allNumbers()) {
            return;
        }
        String text = (spaced && cell.startsWith(" ") ? unquoted(cell) : cell).strip();
        if (text.isEmpty() || isNullValue(text)) {
            return;
        }
        firstValue = Math.min(firstValue, record);
        if (declared != null && !declared.isNumber()) {
            seeText(record);
        } else if (declared == null || NumberSpelling.of(text, '.') != NumberSpelling.of(text, ',')) {
            // In a declared column, a cell that is no number is a bad row and says nothing of the mark.
            if (withPoint.see(record, text) != NumberSpelling.WHOLE) {
                withComma.see(record, text);
            }
        }
    }

    private void seeSpacing(long record, String cell) {
        if (cell.startsWith(" ")) {
            if (cell.startsWith(quote, 1)) {
                firstQuotes = Math.min(firstQuotes, record);
            }
            return;
        }
        // A cell that holds the separator was quoted, and its quote had to follow the separator at once.
        if (!cell.isEmpty() && cell.indexOf(separator) < 0) {
            spaced = false;
            firstUnspaced = record;
            if (firstQuotes != NumberEvidence.NEVER) {
                seeText(record);
            }
        }
    }

    private void seeText(long record) {
        firstValue = Math.min(firstValue, record);
        withPoint.seeText(record);
        withComma.seeText(record);
    }

    boolean turnsTextAt(long record) {
        return declared == null
                && firstValue < record
                && Math.max(withPoint.firstText(), withComma.firstText()) == record;
    }

    /** Whether the cell is a word that the declared type cannot hold. */
    boolean refuses(String cell) {
        return declared != null
                && !declared.equals(ColumnType.STRING)
                && CellKind.of(cell, nullValues) == CellKind.WORDS;
    }

    /** Forgets what it saw after this record. */
    void endAt(long record) {
        spaced = spacedHeader && firstUnspaced > record;
        hasValues = firstValue <= record;
        withPoint.endAt(record);
        withComma.endAt(record);
    }

    /** Whether its numbers can be read only with this decimal mark. */
    boolean shows(char decimalMark) {
        return mayHave(decimalMark)
                && !evidence(NumberSpelling.groupMark(decimalMark)).allNumbers();
    }

    /** Whether it has only numbers, some with a fraction, if this is the decimal mark. */
    boolean mayHave(char decimalMark) {
        return evidence(decimalMark).allNumbers() && evidence(decimalMark).hasFractions();
    }

    /** Whether it has only whole numbers, some with groups, if this mark groups thousands. */
    boolean mayGroupWith(char groupMark) {
        NumberEvidence evidence = evidence(NumberSpelling.groupMark(groupMark));
        return evidence.allNumbers() && evidence.hasGroups() && !evidence.hasFractions();
    }

    boolean isDeclared() {
        return declared != null;
    }

    boolean isDeclaredWhole() {
        return declared != null
                && (declared.kind() == ColumnType.Kind.INT
                        || declared.kind() == ColumnType.Kind.BIGINT
                        || (declared.kind() == ColumnType.Kind.DECIMAL && declared.scale() == 0));
    }

    void settle(char decimalMark) {
        mark = decimalMark;
        numeric = hasValues && evidence(mark).isNumeric();
    }

    DataException ambiguous(char decimalMark, String why) {
        return new FatalDataException(
                        ErrorKind.AMBIGUOUS,
                        "The column has "
                                + Excerpts.quoted(evidence(decimalMark).example()) + ", and " + why
                                + ". Set Decimal Mark, or make the column a string in Column Types.")
                .at(Location.ROOT.member(name));
    }

    Value valueOf(String written) {
        return declared == null ? read(written) : read(written).withType(declared);
    }

    private Value read(String written) {
        String cell = spaced && written.startsWith(" ") ? afterSpace(written) : written;
        String text = cell.strip();
        boolean isText = declared == null ? !numeric && hasValues : declared.equals(ColumnType.STRING);
        if (cell.isEmpty() || isNullValue(text) || (text.isEmpty() && !isText)) {
            return JsonLiteral.NULL;
        }
        if (isText) {
            return JsonString.of(cell);
        }
        if (declared == null) {
            return NumberSpelling.number(text, mark);
        }
        try {
            return declared.convert(declared.isNumber() ? declaredNumber(text) : JsonString.of(text));
        } catch (DataException e) {
            throw e.at(Location.ROOT.member(name));
        }
    }

    /** After a space the library takes quotes as text, and so ends a quoted cell at a separator or a line break. */
    private String afterSpace(String written) {
        if (written.startsWith(quote, 1) && StringUtils.countMatches(written, quote) % 2 == 1) {
            throw new DataException(
                            ErrorKind.BAD_VALUE,
                            "The cell " + Excerpts.quoted(written)
                                    + " has a space before its opening quote, so it ends at the next separator or line break. Remove the spaces after the separators, or set "
                                    + Setting.CSV_QUOTE_CHARACTER + " to none.")
                    .at(Location.ROOT.member(name));
        }
        return unquoted(written).substring(1);
    }

    /** It keeps its first space. */
    private String unquoted(String written) {
        if (written.length() < 3 || !written.startsWith(quote, 1) || !written.endsWith(quote)) {
            return written;
        }
        String inside = written.substring(2, written.length() - 1);
        return inside.replace(quote + quote, "").contains(quote) ? written : " " + inside.replace(quote + quote, quote);
    }

    /** Codes such as 007 are numbers too if the user says so. */
    private Value declaredNumber(String text) {
        if (NumberSpelling.of(text, mark) != NumberSpelling.NONE) {
            return NumberSpelling.number(text, mark);
        }
        if (text.indexOf(NumberSpelling.groupMark(mark)) >= 0) {
            throw new DataException(
                    ErrorKind.BAD_VALUE,
                    Excerpts.quoted(text) + " is no number with '" + mark
                            + "' as the decimal mark. Fix the cell, or set " + Setting.CSV_DECIMAL_MARK + ".");
        }
        return Objects.requireNonNullElse(JsonNumber.parse(text.replace(mark, '.')), JsonString.of(text));
    }

    private boolean isNullValue(String text) {
        return !nullValues.isEmpty() && nullValues.contains(text);
    }

    private NumberEvidence evidence(char decimalMark) {
        return decimalMark == '.' ? withPoint : withComma;
    }
}
