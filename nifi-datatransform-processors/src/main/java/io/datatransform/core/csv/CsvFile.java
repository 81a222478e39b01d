package io.datatransform.core.csv;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.datatransform.core.DataException;
import io.datatransform.core.ErrorKind;
import io.datatransform.core.Expansion;
import io.datatransform.core.FatalDataException;
import io.datatransform.core.Limits;
import io.datatransform.core.run.InputRecord;
import io.datatransform.core.run.OriginalText;
import io.datatransform.core.run.RecordSource;
import io.datatransform.core.value.Escapes;
import io.datatransform.core.value.JsonObject;
import io.datatransform.core.value.JsonString;
import io.datatransform.core.value.Location;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import java.util.function.Supplier;

/** The rows of a CSV file as records. It is read twice, since a column's type comes from all its cells. */
public final class CsvFile {
    private final CsvFormat format;
    private final Limits limits;
    private final Layout layout;
    private final CsvColumns columns;
    private final Charset charset;
    /** Without the footer. */
    private final long records;

    /**
     * Reads the file for the first time.
     *
     * @param content opens the content from its start
     */
    public CsvFile(Supplier<InputStream> content, CsvFormat format, Limits limits, Consumer<String> warnings) {
        this.format = format;
        this.limits = limits;
        this.layout = Layout.of(
                format,
                separator -> new CsvRows(
                        CsvText.open(content.get(), format.charset()).reader(), format, separator, limits));
        CsvText text = CsvText.open(content.get(), format.charset());
        this.charset = text.charset();
        CsvRows rows = atHeader(text);
        List<List<String>> header = readHeader(rows);
        CsvColumns found = new CsvColumns(format, header, layout);
        if (!found.isEmpty() && (!header.isEmpty() || format.headerRowCount() == 0)) {
            found.checkDeclaredNames(warnings);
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
    }

    public int skippedRows() {
        return layout.skipped();
    }

    /** @param content the same content again, from its start */
    public RecordSource records(InputStream content) {
        return listener -> {
            CsvRows rows = atHeader(CsvText.open(content, format.charset()));
            readHeader(rows);
            OriginalText original = () -> rows.original().getBytes(UTF_8);
            Expansion names = new Expansion(
                    limits, 1000, "Repeated in each record, the column names come", "the size of the rows");
            long keyBytes = columns.keyBytes();
            forEachRow(rows, records, number -> {
                names.from(rows.length());
                names.to(keyBytes);
                JsonObject record;
                try {
                    record = record(rows);
                } catch (FatalDataException e) {
                    throw e;
                } catch (DataException e) {
                    validText(rows.original(), rows);
                    listener.malformed(original, e.inRecord(number));
                    return;
                }
                listener.record(new InputRecord(number, record, false, original));
            });
        };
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
                throw CsvText.invalidBytes(charset, row.line()).at(Location.ROOT.member(record.key(i)));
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

    private CsvRows atHeader(CsvText text) {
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
                throw CsvText.invalidBytes(charset, rows.line());
            }
            if (rows.isMalformed()) {
                throw new FatalDataException(ErrorKind.MALFORMED, rows.quoteProblem());
            }
            characters += rows.length();
            if (characters > limits.maxRecordBytes()) {
                throw new FatalDataException(
                        ErrorKind.LIMIT,
                        "Together, the rows of the header are larger than Max Record Size. Check Header Rows.");
            }
            header.add(List.copyOf(rows.cells()));
            usedWidth = Math.max(usedWidth, rows.usedWidth());
            width = Math.max(width, rows.cells().size());
        }
        int names = format.columnNames().size();
        if (!header.isEmpty() && names > 0 && (names < usedWidth || names > width)) {
            throw new FatalDataException(
                    ErrorKind.MALFORMED,
                    "Column Names has " + names + " names, but the header in line " + rows.line() + " has " + usedWidth
                            + ". Give a name for each column, or check Separator.");
        }
        return header;
    }

    private String validText(String text, CsvRows row) {
        if (Escapes.escapeHalfPairs(text).length() != text.length()) {
            throw CsvText.invalidBytes(charset, row.line());
        }
        return text;
    }
}
