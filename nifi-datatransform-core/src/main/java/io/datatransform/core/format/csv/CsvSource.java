package io.datatransform.core.format.csv;

import io.datatransform.core.io.AttributeNames;
import io.datatransform.core.io.Content;
import io.datatransform.core.io.InputRecord;
import io.datatransform.core.io.Item;
import io.datatransform.core.io.RunContext;
import io.datatransform.core.io.Source;
import io.datatransform.core.record.DataException;
import io.datatransform.core.record.ErrorKind;
import io.datatransform.core.record.ExpansionLimit;
import io.datatransform.core.record.FatalDataException;
import io.datatransform.core.record.JsonObject;
import io.datatransform.core.record.Limits;
import io.datatransform.core.record.Setting;
import io.datatransform.core.text.DecodedText;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.commons.lang3.ArrayUtils;
import org.jspecify.annotations.Nullable;

/**
 * The rows of a CSV file as records. A column's type comes from all its cells, so rows wait in the spool until the last
 * is seen. If all types are declared, they wait only from the first row that later ones could change.
 */
public final class CsvSource implements Source {
    private final CsvFormat format;
    private final Limits limits;
    private final Charset charset;
    private final CsvRows rows;
    private final CsvColumns columns;
    private final FooterRules footer;
    private final ExpansionLimit names;
    private final SpooledRows waiting;
    private final char separator;
    /** Where the header's last row starts; 0 if there is none. */
    private final long headerLine;

    private final int skipped;
    private RecordText text;
    private long keyBytes;
    private boolean streaming;

    /** How many rows the columns have seen. */
    private long seen;

    /** How many of those are records, which is known when the streaming ends. */
    private long records;

    private long number;

    public CsvSource(Content content, CsvFormat format, RunContext run) {
        this.format = format;
        this.limits = run.limits();
        DecodedText decoded = DecodedText.open(content.open(), format.charset());
        this.charset = decoded.charset();
        FileStart start = new FileStart(decoded.utf8(), run.spool());
        CsvLayout layout =
                CsvLayout.of(format, separator -> new CsvRows(start.forTrial(), Dialect.of(format, separator), limits));
        Dialect dialect = Dialect.of(format, layout.separator());
        this.rows = new CsvRows(start.whole(), dialect, limits);
        List<List<String>> header = readHeader(layout);
        this.separator = layout.separator();
        this.headerLine = header.isEmpty() ? 0 : rows.row().line();
        this.skipped = layout.skipped();
        this.columns = new CsvColumns(format, header, layout);
        if (!columns.isEmpty() && (!header.isEmpty() || format.headerRowCount() == 0)) {
            columns.checkDeclaredNames(run::warn);
        }
        this.footer = new FooterRules(format, columns);
        this.names = new ExpansionLimit(
                limits, 1000, "Repeated in each record, the column names come", "the size of the rows");
        this.waiting = new SpooledRows(run.spool(), dialect);
        this.text = new RecordText(columns.keys(), limits);
        this.keyBytes = columns.keyBytes();
        this.streaming = columns.areKnownAhead() && Objects.requireNonNullElse(format.skipFooterRows(), 0) == 0;
        if (!streaming) {
            spoolTheRest();
        }
        run.count(AttributeNames.SKIPPED_ROWS, layout.skipped());
    }

    @Override
    public boolean hasTypes() {
        return !format.columnTypes().entries().isEmpty();
    }

    @Override
    public List<String> layout() {
        int headerRows = format.headerRowCount();
        String header = headerLine == 0
                ? "none"
                : (headerRows == 1 ? "" : headerRows + " rows, the last in ") + "line " + headerLine;
        return Stream.concat(
                        Stream.of(
                                "Separator: " + CsvLayout.spelt(separator),
                                "Header: " + header + (skipped == 0 ? "" : ". Rows skipped at the top: " + skipped)),
                        columns.described())
                .toList();
    }

    @Override
    public @Nullable Item next() {
        if (streaming) {
            if (seeNext()) {
                CsvRow row = rows.row();
                // A bad row waits too: it may be part of a footer, which has a better message.
                if (columns.isCertain(row) && item(row) instanceof InputRecord record) {
                    number++;
                    return record;
                }
                waiting.add(row);
            }
            streaming = false;
            spoolTheRest();
        }
        if (number >= records) {
            return null;
        }
        Item item = item(waiting.next());
        number++;
        return item;
    }

    private boolean seeNext() {
        try {
            if (!rows.nextFilled()) {
                return false;
            }
        } catch (DataException e) {
            throw e.inRecord(seen + 1);
        }
        seen++;
        CsvRow row = rows.row();
        if (columns.problemWith(row) == null) {
            columns.see(seen, row);
            footer.see(seen, row, rows.isAfterEmptyRow());
        }
        return true;
    }

    private void spoolTheRest() {
        while (seeNext()) {
            waiting.add(rows.row());
        }
        Integer footerRows = format.skipFooterRows();
        if (footerRows == null) {
            footer.check(seen);
        }
        records = footerRows == null ? seen : Math.max(0, seen - footerRows);
        columns.settle(records);
        text = new RecordText(columns.keys(), limits);
        keyBytes = columns.keyBytes();
    }

    private Item item(CsvRow row) {
        try {
            names.from(row.size());
            names.to(keyBytes);
            return new InputRecord(number + 1, record(row), false, row::original);
        } catch (FatalDataException e) {
            throw e.inRecord(number + 1);
        } catch (DataException e) {
            return new Item.Malformed(row::original, e.inRecord(number + 1));
        }
    }

    private JsonObject record(CsvRow row) {
        if (!row.isValidText()) {
            throw DecodedText.invalidBytes(charset, row.line()).at(columns.placeOfInvalidText(row));
        }
        String problem = columns.problemWith(row);
        if (problem != null) {
            throw new DataException(ErrorKind.MALFORMED, problem);
        }
        try {
            return columns.record(row, text);
        } catch (FatalDataException e) {
            throw e;
        } catch (DataException e) {
            throw e.adding("The row starts in line " + row.line() + ".");
        }
    }

    /** The cells of each of its rows. Empty if there is none. */
    private List<List<String>> readHeader(CsvLayout layout) {
        CsvRow row = rows.row();
        for (int skipped = 0; skipped < layout.rowsBefore() && rows.next(); skipped++) {
            if (!row.isValidText()) {
                throw DecodedText.invalidBytes(charset, row.line());
            }
        }
        List<List<String>> header = new ArrayList<>();
        int unnamed = layout.rowNames() ? 1 : 0;
        int usedWidth = 0;
        int width = 0;
        long characters = 0;
        while (header.size() < format.headerRowCount() && rows.nextFilled()) {
            if (!row.isValidText() || ArrayUtils.contains(row.original(), (byte) 0)) {
                throw DecodedText.invalidBytes(charset, row.line());
            }
            if (row.isMalformed()) {
                throw new FatalDataException(ErrorKind.MALFORMED, row.quoteProblem());
            }
            characters += row.characters();
            if (characters > limits.maxRecordBytes()) {
                throw new FatalDataException(
                        ErrorKind.LIMIT,
                        "Together, the rows of the header are larger than " + Setting.MAX_RECORD_SIZE + ". Check "
                                + Setting.CSV_HEADER_ROWS + ".");
            }
            List<String> cells = new ArrayList<>(Collections.nCopies(unnamed, ""));
            cells.addAll(row.texts());
            header.add(cells);
            usedWidth = Math.max(usedWidth, unnamed + row.usedWidth());
            width = Math.max(width, cells.size());
        }
        checkColumnNames(header, usedWidth, width);
        return header;
    }

    private void checkColumnNames(List<List<String>> header, int usedWidth, int width) {
        int names = format.columnNames().size();
        if (!header.isEmpty() && names > 0 && (names < usedWidth || names > width)) {
            throw new FatalDataException(
                    ErrorKind.MALFORMED,
                    Setting.CSV_COLUMN_NAMES + " has " + names + " names, but the header in line "
                            + rows.row().line()
                            + " has " + usedWidth + ". Give a name for each column, or check " + Setting.CSV_SEPARATOR
                            + ".");
        }
    }
}
