package io.datatransform.core.format.csv;

import static java.nio.charset.StandardCharsets.UTF_8;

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
import io.datatransform.core.schema.CellText;
import io.datatransform.core.schema.ColumnType;
import io.datatransform.core.schema.FloatingPoint;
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
    private final byte[][] nullBytes;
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

    /** Where quotes after spaces were first around a separator, which shows that such quotes are no text. */
    private long firstIndented = NumberEvidence.NEVER;

    private long firstValue = NumberEvidence.NEVER;
    private boolean hasValues;
    private char mark = '.';
    private final boolean markIsSet;
    private final boolean keepsCellText;
    private boolean isText;

    /** Whether the cells so far are all numbers with one of the marks. */
    private boolean mayBeNumbers = true;
    /** Whether each cell so far is empty, or a number just as JSON writes it. */
    private boolean onlyJsonNumbers = true;

    // Whether the settled column's usual cells are values as they stand.
    private boolean copiesNumbers;
    private boolean copiesText;

    CsvColumn(String name, boolean unnamed, boolean spaced, char separator, CsvFormat format) {
        this.separator = separator;
        this.name = JsonString.of(name);
        this.unnamed = unnamed;
        this.spaced = spaced;
        this.spacedHeader = spaced;
        this.declared = format.columnTypes().of(name);
        this.nullValues = format.nullValues();
        this.nullBytes = nullValues.stream().map(text -> text.getBytes(UTF_8)).toArray(byte[][]::new);
        this.keepsCellText = format.keepsCellText();
        this.markIsSet = format.decimalMark() != null;
        this.mark = Objects.requireNonNullElse(format.decimalMark(), '.');
        this.isText = ColumnType.STRING.equals(declared);
        this.quote = String.valueOf(format.quote());
    }

    JsonString name() {
        return name;
    }

    /** Its name and its type, once that is settled. */
    String described() {
        boolean commas = mark == ',' && withComma.hasFractions() && !isText;
        return name.text() + ": "
                + (declared != null ? declared + ", as declared" : !hasValues ? "empty" : isText ? "text" : "number")
                + (commas ? ", with a decimal comma" : "");
    }

    /** Spreadsheets save such columns, which nobody meant. */
    boolean isVoid() {
        return unnamed && !hasValues;
    }

    void see(long record, CsvRow row, int cell) {
        if (spaced || (row.allFlags() & CsvRow.INDENTED) != 0) {
            seeSpacing(record, row, cell);
        }
        if (!mayBeNumbers) {
            return;
        }
        int start = row.start(cell);
        int end = row.end(cell);
        boolean known = start == end || (firstValue < record && NumberSpelling.isShortWhole(row.bytes(), start, end));
        if (!known && !isNothingNew(record, row, cell)) {
            see(record, row.text(cell));
        }
    }

    private void seeSpacing(long record, CsvRow row, int cell) {
        if (row.start(cell) == row.end(cell)) {
            return;
        }
        if (row.has(cell, CsvRow.INDENTED)) {
            firstIndented = Math.min(firstIndented, record);
        } else if (spaced
                && (row.bytes()[row.start(cell)] != ' '
                        || row.has(cell, CsvRow.NEEDS_ESCAPES)
                        || quote.charAt(0) != '"')) {
            seeSpacing(record, row.text(cell));
        }
    }

    /** Whether the cell is a plain number, of a kind that the column has had. */
    private boolean isNothingNew(long record, CsvRow row, int cell) {
        boolean point = withPoint.allNumbers();
        int at =
                NumberSpelling.plainMark(row.bytes(), afterSeparatorSpace(row, cell), row.end(cell), point ? '.' : ',');
        if (at == NumberSpelling.NOT_PLAIN) {
            onlyJsonNumbers = false;
            return false;
        }
        if (firstValue > record) {
            return false;
        }
        return at == row.end(cell)
                || (point ? withPoint.hasFractions() && !withComma.allNumbers() : withComma.hasFractions());
    }

    private int afterSeparatorSpace(CsvRow row, int cell) {
        int start = row.start(cell);
        return spaced && row.bytes()[start] == ' ' && !row.has(cell, CsvRow.INDENTED) ? start + 1 : start;
    }

    private void see(long record, String cell) {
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
            mayBeNumbers = withPoint.allNumbers() || withComma.allNumbers();
        }
    }

    private void seeSpacing(long record, String cell) {
        if (cell.startsWith(" ")) {
            if (cell.stripLeading().startsWith(quote)) {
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
        mayBeNumbers = false;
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
                && !(declared.kind() == ColumnType.Kind.DOUBLE && FloatingPoint.isNonFinite(cell.strip()))
                && CellKind.of(cell, nullValues) == CellKind.WORDS;
    }

    /** Forgets what it saw after this record. */
    void endAt(long record) {
        spaced = spacedHeader && firstUnspaced > record;
        hasValues = firstValue <= record;
        firstIndented = firstIndented > record ? NumberEvidence.NEVER : firstIndented;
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
        if (declared == null) {
            isText = hasValues && !evidence(mark).isNumeric();
            copiesNumbers = onlyJsonNumbers && !isText && mark == '.' && !spacedHeader && nullValues.isEmpty();
            copiesText = isText && nullValues.isEmpty();
        }
    }

    /** Whether later rows can change no more than the value of a few kinds of cell. */
    boolean isKnownAhead() {
        return declared != null && !unnamed && !spacedHeader;
    }

    /** Whether no later row can change the value of this cell, which the column has seen. */
    boolean isCertain(CsvRow row, int cell) {
        int start = row.start(cell);
        int end = row.end(cell);
        if (start == end) {
            return true;
        }
        if (row.bytes()[start] == ' ' && row.text(cell).contains(quote)) {
            return false;
        }
        return markIsSet
                || declared == null
                || !declared.isNumber()
                || (separator == ',' && !withComma.allNumbers())
                || NumberSpelling.plainMark(row.bytes(), start, end, '.') == end
                || isNullValue(row, cell);
    }

    DataException ambiguous(char decimalMark, String why) {
        return new FatalDataException(
                        ErrorKind.AMBIGUOUS,
                        "The column has "
                                + Excerpts.quoted(evidence(decimalMark).example()) + ", and " + why
                                + ". Set " + Setting.CSV_DECIMAL_MARK + ", or make the column a string in "
                                + Setting.CSV_COLUMN_TYPES + ".")
                .at(Location.ROOT.member(name));
    }

    /** The cells that a short row lacks are null. */
    Value valueOf(CsvRow row, int cell, RecordText out) {
        int start = cell < row.width() ? row.start(cell) : 0;
        int end = cell < row.width() ? row.end(cell) : 0;
        if (start < end && copiesNumbers) {
            return out.number(row.bytes(), start, end);
        }
        if (start < end && copiesText && row.bytes()[start] != ' ' && !row.has(cell, CsvRow.NEEDS_ESCAPES)) {
            return out.string(row.bytes(), start, end);
        }
        return typed(start == end ? out.nothing() : read(row, cell, out), row, cell);
    }

    private Value typed(Value value, CsvRow row, int cell) {
        return declared != null ? value.withType(declared) : keepsCellText ? withCellText(value, row, cell) : value;
    }

    private Value withCellText(Value value, CsvRow row, int cell) {
        if (!(value instanceof JsonNumber)) {
            return value;
        }
        String text = row.has(cell, CsvRow.INDENTED) ? row.text(cell) : withoutSpacing(row.text(cell));
        return text.equals(value.text()) ? value : value.withType(new CellText(text));
    }

    /** Takes the usual cells from their bytes, and leaves the others to the rules for text. */
    private Value read(CsvRow row, int cell, RecordText out) {
        int start = afterSeparatorSpace(row, cell);
        int end = row.end(cell);
        if (nullBytes.length > 0 && isNullValue(row, cell)) {
            return out.nothing();
        }
        if (isText) {
            if (start < end && !mayHaveQuotesAfterSpace(row, cell)) {
                return out.stringOfCell(row, cell, start);
            }
        } else if (declared == null || declared.isNumber()) {
            int at = NumberSpelling.plainMark(row.bytes(), start, end, mark);
            if (at != NumberSpelling.NOT_PLAIN) {
                return checked(out.number(row.bytes(), start, at, end), out);
            }
        } else if (row.isStripped(cell) && !row.has(cell, CsvRow.ESCAPED)) {
            return checked(out.stringOfCell(row, cell, row.start(cell)), out);
        }
        return out.other(read(row.has(cell, CsvRow.INDENTED) ? row.text(cell) : withoutSpacing(row.text(cell))));
    }

    private boolean mayHaveQuotesAfterSpace(CsvRow row, int cell) {
        return row.bytes()[row.start(cell)] == ' ' && (row.has(cell, CsvRow.NEEDS_ESCAPES) || quote.charAt(0) != '"');
    }

    private Value checked(Value written, RecordText out) {
        if (declared == null) {
            return written;
        }
        try {
            Value value = declared.convert(written);
            return value == written ? value : out.other(value);
        } catch (DataException e) {
            throw e.at(Location.ROOT.member(name));
        }
    }

    private String withoutSpacing(String written) {
        if (!written.startsWith(" ")) {
            return written;
        }
        if (spaced) {
            return afterSpace(written);
        }
        String unquoted = firstIndented == NumberEvidence.NEVER ? written : unquoted(written);
        return unquoted.equals(written) ? written : unquoted.substring(1);
    }

    private Value read(String cell) {
        String text = cell.strip();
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

    /** After a space, quotes do not reach past the end of the line. */
    private String afterSpace(String written) {
        if (written.startsWith(quote, 1) && StringUtils.countMatches(written, quote) % 2 == 1) {
            throw new DataException(
                            ErrorKind.BAD_VALUE,
                            "The cell " + Excerpts.quoted(written)
                                    + " has a space before its opening quote, and no closing quote at its end in that line. Remove the spaces after the separators, or set "
                                    + Setting.CSV_QUOTE_CHARACTER + " to none.")
                    .at(Location.ROOT.member(name));
        }
        return unquoted(written).substring(1);
    }

    /** It keeps its first space. */
    private String unquoted(String written) {
        String quoted = StringUtils.strip(written, " ");
        if (quoted.length() < 2 || !quoted.startsWith(quote) || !quoted.endsWith(quote)) {
            return written;
        }
        String inside = quoted.substring(1, quoted.length() - 1);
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
                    Excerpts.quoted(text) + " is not a number with '" + mark
                            + "' as the decimal mark. Fix the cell, or set " + Setting.CSV_DECIMAL_MARK + ".");
        }
        return Objects.requireNonNullElse(JsonNumber.parse(text.replace(mark, '.')), JsonString.of(text));
    }

    private boolean isNullValue(CsvRow row, int cell) {
        if (!row.isStripped(cell)) {
            return isNullValue(row.text(cell).strip());
        }
        for (byte[] each : nullBytes) {
            if (row.holds(cell, each)) {
                return true;
            }
        }
        return false;
    }

    private boolean isNullValue(String text) {
        return !nullValues.isEmpty() && nullValues.contains(text);
    }

    private NumberEvidence evidence(char decimalMark) {
        return decimalMark == '.' ? withPoint : withComma;
    }
}
