package io.datatransform.core.format.csv;

import io.datatransform.core.record.ErrorKind;
import io.datatransform.core.record.FatalDataException;
import io.datatransform.core.record.Setting;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Keeps the last rows of a file while it is read, and refuses a file that ends with totals or notes. */
final class FooterRules {
    private static final int KEPT_ROWS = 50;
    /** A longer row is data, and its cells are not kept. */
    private static final int LONGEST_ROW = 20_000;

    private static final int MOST_ROW_BYTES = 6 * LONGEST_ROW;

    /** More rows with numbers than this are data that is sorted with its words last. */
    private static final int MOST_TOTALS = 5;

    /** It bounds the time that a wide table takes. */
    private static final int COMPARED_COLUMNS = 30;

    private static final String TOTAL_WORD =
            "(?iu)(?:(?:grand |sub-?)?totals?|sum|summe|gesamt|insgesamt|totaa?l[et]?|summa|suma|razem|celkem|итого|всего|합계|총계|合計|合计|总计)";
    private static final Pattern TOTAL = Pattern.compile("^" + TOTAL_WORD + " ?:?$|\\btotals\\b");
    /** Such a label may be a name too, so the row's numbers must agree. */
    private static final Pattern PERHAPS_TOTAL = Pattern.compile("^" + TOTAL_WORD + "(?:[ :]|$)|\\btotals?\\b");

    private static final Pattern NOTE = Pattern.compile("^[*#(\\[©]|:\\s|:$|\\s\\S++\\s\\S++\\s");
    /** Not a short code such as X, nor a range such as "65 and over". */
    private static final Pattern LABEL = Pattern.compile("^(?!\\d)(?:.*\\p{L}{3}|\\p{Lo})|^\\(\\d+ \\p{L}");

    private final CsvFormat format;
    private final CsvColumns columns;

    /** A ring whose rows are used again, since nearly all are never looked at. */
    private final List<Kept> kept = new ArrayList<>();

    private int oldest;

    private static final class Kept {
        private long record;
        private int width;
        private boolean afterEmptyRow;
        private @Nullable CsvRow row;

        SampleRow sample(Set<String> nullValues) {
            return row == null
                    ? new SampleRow(record - 1, width, afterEmptyRow, List.of(), nullValues)
                    : new SampleRow(record - 1, afterEmptyRow, row, nullValues);
        }
    }

    FooterRules(CsvFormat format, CsvColumns columns) {
        this.format = format;
        this.columns = columns;
    }

    /** @param record its number, from 1 */
    void see(long record, CsvRow row, boolean afterEmptyRow) {
        if (kept.size() < KEPT_ROWS) {
            kept.add(new Kept());
        }
        Kept last = kept.get(oldest);
        oldest = (oldest + 1) % KEPT_ROWS;
        last.record = record;
        last.width = row.width();
        last.afterEmptyRow = afterEmptyRow;
        last.row = row.size() > MOST_ROW_BYTES || row.hasMoreCharactersThan(LONGEST_ROW) ? null : row.copy(last.row);
    }

    void check(long records) {
        List<SampleRow> rows = IntStream.range(0, kept.size())
                .mapToObj(i -> kept.get((oldest + i) % kept.size()).sample(format.nullValues()))
                .toList();
        for (int start = 1; start < rows.size(); start++) {
            List<SampleRow> body = rows.subList(0, start);
            List<SampleRow> footer = rows.subList(start, rows.size());
            SampleRow first = footer.get(0);
            if (first.filled() > 0
                    && (makesColumnText(body, footer) || isTotalsAndNotes(body, footer))
                    && !columns.refuses(labelColumn(first), first.cell(labelColumn(first)))) {
                long count = records - first.position();
                throw new FatalDataException(
                                ErrorKind.AMBIGUOUS,
                                (count == 1 ? "The last row looks" : "The last " + count + " rows look")
                                        + " like totals or notes, not like data. Set " + Setting.CSV_SKIP_FOOTER_ROWS
                                        + " to " + count
                                        + " to leave that out, or to 0 if it is data.")
                        .inRecord(first.position() + 1);
            }
        }
    }

    private boolean makesColumnText(List<SampleRow> body, List<SampleRow> footer) {
        SampleRow first = footer.get(0);
        int[] turned = first.filledColumns()
                .filter(i -> columns.turnsTextAt(i, first.position() + 1))
                .filter(i -> first.kind(i) != CellKind.MISSING
                        && LABEL.matcher(StringUtils.left(first.cell(i), 200)).find())
                .filter(i -> footer.stream().noneMatch(row -> row.kind(i) == CellKind.NUMBER && row.filled() > 1))
                .toArray();
        if (turned.length == 0
                || body.size() < 2
                || footer.stream().filter(SampleRow::hasValues).count() > MOST_TOTALS) {
            return false;
        }
        SampleRow above = body.get(body.size() - 1);
        long underValues =
                first.filledColumns().filter(i -> above.kind(i).isValue()).count();
        // A word in one later cell, such as "pending", is data.
        return turned[0] == labelColumn(first)
                || first.isAfterEmptyRow()
                || label(first).endsWith(":")
                || (!first.hasValues() && underValues > 1);
    }

    private static boolean isTotalsAndNotes(List<SampleRow> body, List<SampleRow> footer) {
        int fewCells = Math.max(1, body.get(0).filled() / 3);
        return footer.stream().skip(1).allMatch(row -> isNamedTotal(row) || row.filled() <= fewCells)
                && (isTotal(body, footer.get(0)) || isNote(body, footer.get(0)));
    }

    /** Where a row above has the same label, that is a category of the data. */
    private static boolean isTotal(List<SampleRow> body, SampleRow row) {
        if (row.count(CellKind.NUMBER) == 0) {
            return false;
        }
        if (isNamedTotal(row)) {
            boolean underDates = body.get(body.size() - 1).kind(labelColumn(row)) == CellKind.DATE_OR_TIME;
            return body.stream().noneMatch(each -> label(each).equals(label(row)))
                    && (TOTAL.matcher(label(row)).find() || underDates || addsUp(body, row) || isLargest(body, row));
        }
        return row.cell(0).isEmpty()
                && body.stream().noneMatch(each -> each.cell(0).isEmpty())
                && addsUp(body, row);
    }

    private static boolean isNamedTotal(SampleRow row) {
        return PERHAPS_TOTAL.matcher(label(row)).find();
    }

    /** Whether one of its numbers is at least the sum of those above, of which only the last are known. */
    private static boolean addsUp(List<SampleRow> body, SampleRow row) {
        return body.size() > 1
                && amountColumns(row).anyMatch(i -> {
                    double sum =
                            body.stream().mapToDouble(each -> amount(each, i)).sum();
                    double total = amount(row, i);
                    return sum > 0
                            && total >= 0.99 * sum
                            && (total <= 1.01 * sum || body.get(0).position() > 0);
                });
    }

    /** A table with subtotals does not add up. */
    private static boolean isLargest(List<SampleRow> body, SampleRow row) {
        IntStream largest =
                amountColumns(row).filter(i -> body.stream().allMatch(each -> amount(each, i) < amount(row, i)));
        return largest.count() > 1;
    }

    private static IntStream amountColumns(SampleRow row) {
        return row.filledColumns().filter(i -> amount(row, i) > 0).limit(COMPARED_COLUMNS);
    }

    private static double amount(SampleRow row, int column) {
        String cell = StringUtils.strip(row.cell(column), "£$€ ");
        return IntStream.of('.', ',')
                .filter(mark -> cell.length() < 40 && NumberSpelling.of(cell, (char) mark) != NumberSpelling.NONE)
                .mapToDouble(mark -> Double.parseDouble(
                        NumberSpelling.number(cell, (char) mark).text()))
                .findFirst()
                .orElse(0);
    }

    /** A short row is data, unless it is set apart or reads like a sentence. */
    private static boolean isNote(List<SampleRow> body, SampleRow row) {
        if (row.filled() > 1
                || (row.kind(labelColumn(row)) != CellKind.WORDS && !row.isSignsOnly())
                || 10 * body.stream().filter(each -> each.filled() < 2).count() >= body.size()) {
            return false;
        }
        boolean setApart = row.isAfterEmptyRow() && body.stream().skip(1).noneMatch(SampleRow::isAfterEmptyRow);
        boolean narrowTableOfSentences =
                body.get(0).filled() < 4 && body.stream().anyMatch(FooterRules::readsLikeNote);
        return setApart || row.isSignsOnly() || (readsLikeNote(row) && !narrowTableOfSentences);
    }

    private static boolean readsLikeNote(SampleRow row) {
        return NOTE.matcher(label(row)).find();
    }

    private static int labelColumn(SampleRow row) {
        return row.filledColumns().findFirst().orElse(0);
    }

    private static String label(SampleRow row) {
        return row.cell(labelColumn(row));
    }
}
