package io.datatransform.core.format.csv;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.datatransform.core.io.AttributeNames;
import io.datatransform.core.io.Content;
import io.datatransform.core.io.InputRecord;
import io.datatransform.core.io.Item;
import io.datatransform.core.io.OriginalText;
import io.datatransform.core.io.RunContext;
import io.datatransform.core.io.Source;
import io.datatransform.core.record.DataException;
import io.datatransform.core.record.ErrorKind;
import io.datatransform.core.record.Escapes;
import io.datatransform.core.record.ExpansionLimit;
import io.datatransform.core.record.FatalDataException;
import io.datatransform.core.record.JsonObject;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.record.Limits;
import io.datatransform.core.record.Location;
import io.datatransform.core.record.Setting;
import io.datatransform.core.text.DecodedText;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** The rows of a CSV file as records. It is read twice, since a column's type comes from all its cells. */
public final class CsvSource implements Source {
    private final CsvFormat format;
    private final Limits limits;
    private final CsvLayout layout;
    private final CsvColumns columns;
    private final Charset charset;
    /** Without the footer. */
    private final long records;

    private final CsvRows rows;
    private final ExpansionLimit names;
    private final long keyBytes;
    private long number;

    /**
     * Reads the file for the first time.
     *
     * @param content one that can be opened again
     */
    public CsvSource(Content content, CsvFormat format, RunContext run) {
        this.format = format;
        this.limits = run.limits();
        this.layout = CsvLayout.of(
                format,
                separator -> new CsvRows(
                        DecodedText.open(content.open(), format.charset()).reader(), format, separator, limits));
        DecodedText text = DecodedText.open(content.open(), format.charset());
        this.charset = text.charset();
        CsvRows rows = atHeader(text);
        List<List<String>> header = readHeader(rows);
        CsvColumns found = new CsvColumns(format, header, layout);
        if (!found.isEmpty() && (!header.isEmpty() || format.headerRowCount() == 0)) {
            found.checkDeclaredNames(run::warn);
        }
        FooterRules footer = new FooterRules(format, found);
        Integer footerRows = format.skipFooterRows();
        long all = forEachRow(rows, Long.MAX_VALUE, number -> {
            if (found.problemWith(rows) == null) {
                found.see(number, rows.cells());
                if (footerRows == null) {
                    footer.see(number, rows.cells(), rows.length(), rows.isAfterEmptyRow());
                }
            }
        });
        if (footerRows == null) {
            footer.check(all);
        }
        this.records = footerRows == null ? all : Math.max(0, all - footerRows);
        found.settle(records);
        this.columns = found;
        this.rows = atHeader(DecodedText.open(content.open(), format.charset()));
        readHeader(this.rows);
        this.names = new ExpansionLimit(
                limits, 1000, "Repeated in each record, the column names come", "the size of the rows");
        this.keyBytes = columns.keyBytes();
        run.putAttribute(AttributeNames.SKIPPED_ROWS, Integer.toString(layout.skipped()));
    }

    @Override
    public boolean hasTypes() {
        return !format.columnTypes().entries().isEmpty();
    }

    @Override
    public @Nullable Item next() {
        try {
            while (number < records && rows.next()) {
                if (!rows.isEmpty()) {
                    Item item = item(number + 1);
                    number++;
                    return item;
                }
            }
            return null;
        } catch (DataException e) {
            throw e.inRecord(number + 1);
        }
    }

    private Item item(long record) {
        names.from(rows.length());
        names.to(keyBytes);
        OriginalText original = () -> rows.original().getBytes(UTF_8);
        try {
            return new InputRecord(record, record(rows), false, original);
        } catch (FatalDataException e) {
            throw e;
        } catch (DataException e) {
            validText(rows.original(), rows);
            return new Item.Malformed(original, e.inRecord(record));
        }
    }

    private JsonObject record(CsvRows row) {
        String problem = columns.problemWith(row);
        if (problem != null) {
            throw new DataException(ErrorKind.MALFORMED, problem);
        }
        row.checkGrowth();
        JsonObject record;
        try {
            record = columns.record(row.cells());
        } catch (DataException e) {
            throw e.adding("The row starts in line " + row.line() + ".");
        }
        for (int i = 0; i < record.size(); i++) {
            if (record.value(i) instanceof JsonString string && !string.isUnicode()) {
                throw DecodedText.invalidBytes(charset, row.line()).at(Location.ROOT.member(record.key(i)));
            }
        }
        return record;
    }

    /** @return how many rows were visited */
    private static long forEachRow(CsvRows rows, long most, LongConsumer visitor) {
        long number = 1;
        try {
            while (number <= most && rows.next()) {
                if (!rows.isEmpty()) {
                    visitor.accept(number);
                    number++;
                }
            }
        } catch (DataException e) {
            throw e.inRecord(number);
        }
        return number - 1;
    }

    private CsvRows atHeader(DecodedText text) {
        CsvRows rows = new CsvRows(text.reader(), format, layout.separator(), limits);
        int skipped = 0;
        while (skipped < layout.rowsBefore() && rows.next()) {
            validText(rows.original(), rows);
            skipped++;
        }
        return rows;
    }

    /** The cells of each of its rows. Empty if there is none. */
    private List<List<String>> readHeader(CsvRows rows) {
        List<List<String>> header = new ArrayList<>();
        int usedWidth = 0;
        int width = 0;
        long characters = 0;
        while (header.size() < format.headerRowCount() && rows.next()) {
            if (rows.isEmpty()) {
                continue;
            }
            if (validText(rows.original(), rows).indexOf(0) >= 0) {
                throw DecodedText.invalidBytes(charset, rows.line());
            }
            if (rows.isMalformed()) {
                throw new FatalDataException(ErrorKind.MALFORMED, rows.quoteProblem());
            }
            characters += rows.length();
            if (characters > limits.maxRecordBytes()) {
                throw new FatalDataException(
                        ErrorKind.LIMIT,
                        "Together, the rows of the header are larger than " + Setting.MAX_RECORD_SIZE + ". Check "
                                + Setting.CSV_HEADER_ROWS + ".");
            }
            header.add(List.copyOf(rows.cells()));
            usedWidth = Math.max(usedWidth, rows.usedWidth());
            width = Math.max(width, rows.cells().size());
        }
        int names = format.columnNames().size();
        if (!header.isEmpty() && names > 0 && (names < usedWidth || names > width)) {
            throw new FatalDataException(
                    ErrorKind.MALFORMED,
                    Setting.CSV_COLUMN_NAMES + " has " + names + " names, but the header in line " + rows.line()
                            + " has " + usedWidth + ". Give a name for each column, or check " + Setting.CSV_SEPARATOR
                            + ".");
        }
        return header;
    }

    private String validText(String text, CsvRows row) {
        if (Escapes.escapeHalfPairs(text).length() != text.length()) {
            throw DecodedText.invalidBytes(charset, row.line());
        }
        return text;
    }
}
