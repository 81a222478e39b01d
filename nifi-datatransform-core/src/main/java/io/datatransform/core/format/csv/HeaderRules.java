package io.datatransform.core.format.csv;

import io.datatransform.core.record.ErrorKind;
import io.datatransform.core.record.FatalDataException;
import io.datatransform.core.record.Setting;
import java.util.List;
import java.util.stream.IntStream;

/** Decides from a file's first rows which of them are titles, and refuses a file whose header is in doubt. */
final class HeaderRules {
    /** How far down a better header is looked for. */
    private static final int SEARCHED_ROWS = 60;

    /** More lines than this are titles only above a row that is plainly a header. */
    private static final int USUAL_TITLES = 3;

    /** So many rows show what is usual in a table. */
    private static final int USUAL_ROWS = 5;

    private final CsvFormat format;
    private final char separator;
    private final List<SampleRow> rows;
    private final int titles;

    /** @param rows the first rows that are not empty, after Skip Rows; at least one */
    HeaderRules(CsvFormat format, char separator, List<SampleRow> rows, int titles) {
        this.format = format;
        this.separator = separator;
        this.rows = rows;
        this.titles = titles;
    }

    /** In a file of one column every row looks like a title, so a header must have rows of its kind below it. */
    static int countTitles(List<SampleRow> rows) {
        int titles = (int) rows.stream().takeWhile(row -> row.filled() < 2).count();
        if (titles == rows.size()) {
            return 0;
        }
        List<SampleRow> below = rows.subList(titles + 1, rows.size());
        boolean table = below.isEmpty()
                ? titles <= 2
                : 2 * below.stream().filter(row -> row.width() > 1).count() >= below.size();
        return table ? titles : 0;
    }

    /** A property that is set is believed, so each doubt is raised only while its property is unset. */
    void check() {
        // Broken quotes have an error of their own.
        if (rows.get(titles).width() == 0) {
            return;
        }
        if (titles > 0) {
            checkTitles();
        }
        if (format.headerRows() == null) {
            checkSecondHeaderRow();
        }
        if (format.skipRows() == null) {
            checkLaterHeader();
        }
        if (format.skipRows() == null && format.headerRows() == null && startsWithData()) {
            throw new FatalDataException(
                    ErrorKind.AMBIGUOUS,
                    "Row " + number(titles)
                            + " looks like data, not like the names of columns. Set " + Setting.CSV_HEADER.to("None")
                            + " if the file has no header, or " + Setting.CSV_SKIP_ROWS + " to "
                            + position(titles) + " if that row is the header.");
        }
    }

    private boolean startsWithData() {
        RowContrast contrast = contrast(titles);
        SampleRow row = rows.get(titles);
        // A header that joined files repeat has an error of its own.
        List<SampleRow> below = rows.stream()
                .skip(titles + 1L)
                .filter(each -> !row.isRepeatedBy(each))
                .toList();
        return WordLikeness.recursBelow(row, below)
                || (!contrast.hasNames() && (contrast.hasValues() || WordLikeness.sharesPattern(row, below)));
    }

    private void checkTitles() {
        SampleRow header = rows.get(titles);
        int lastHeaderRow = Math.min(titles + format.headerRowCount(), rows.size()) - 1;
        RowContrast contrast = contrast(lastHeaderRow);
        if (contrast.hasNames() && (titles == lastHeaderRow || !contrast.hasValues())) {
            return;
        }
        List<SampleRow> above = rows.subList(0, titles);
        if (above.stream().allMatch(row -> row.width() == 1) && mayBeOneColumn(contrast)) {
            throw new FatalDataException(
                    ErrorKind.AMBIGUOUS,
                    "The file may have one column whose values hold " + CsvLayout.spelt(separator)
                            + ", or a title above several columns. For one column, set " + Setting.CSV_SEPARATOR
                            + " to a character that the file does not have. For several, set " + Setting.CSV_SKIP_ROWS
                            + " to " + position(titles)
                            + ", and " + Setting.CSV_HEADER.to("None") + " if they have no names.");
        }
        // A header may have only one name, as when pandas writes a series with its index.
        boolean mayBeHeader = header.width() == 2 && above.stream().anyMatch(row -> row.width() == 2);
        if (contrast.hasValues() || titles > USUAL_TITLES || (mayBeHeader && !header.isAfterEmptyRow())) {
            throw new FatalDataException(
                    ErrorKind.AMBIGUOUS,
                    "Row " + number(0) + " has one filled cell, as a title has, but row "
                            + number(lastHeaderRow) + " may be data. Set " + Setting.CSV_SKIP_ROWS + " to "
                            + position(0)
                            + " if the header starts in row "
                            + number(0) + ", or to " + position(titles) + " if it starts in row " + number(titles)
                            + ". Set " + Setting.CSV_HEADER.to("None") + " too if there is no header.");
        }
    }

    private boolean mayBeOneColumn(RowContrast contrast) {
        SampleRow header = rows.get(titles);
        boolean evenTable = rows.stream().skip(titles).allMatch(row -> row.width() == header.width());
        boolean listMark = format.separator() == null && (separator == ';' || separator == '|');
        boolean setApart = header.isAfterEmptyRow() || (!listMark && header.width() > 2);
        return contrast.hasValues() || !(evenTable && setApart);
    }

    private void checkSecondHeaderRow() {
        int second = titles + 1;
        if (second + 1 >= rows.size()) {
            return;
        }
        SampleRow row = rows.get(second);
        List<SampleRow> below = rows.subList(second + 1, rows.size());
        boolean underline =
                row.isSignsOnly() && below.get(0).hasValues() && below.stream().noneMatch(SampleRow::isSignsOnly);
        if (underline
                || isUnderMergedCells(rows.get(titles), row, below)
                || (contrast(second).looksLikeNames() && standsAlone(second))) {
            throw new FatalDataException(
                    ErrorKind.AMBIGUOUS,
                    "Row " + number(second) + " looks like a second row of names, or like units. Set "
                            + Setting.CSV_HEADER_ROWS + " to 2 to join it to the header, or to 1 if it is data. Set "
                            + Setting.CSV_SKIP_ROWS + " to " + position(second) + " if that row alone is the header.");
        }
    }

    /** A name that spans columns leaves blanks beside it. One that spans rows leaves a blank below it, or is written twice. */
    private static boolean isUnderMergedCells(SampleRow header, SampleRow row, List<SampleRow> below) {
        boolean spansColumns = 2 * header.filled() <= row.filled() && !row.hasValues();
        boolean blankBelow = row.cell(0).isEmpty()
                && !header.cell(0).isEmpty()
                && below.size() >= USUAL_ROWS
                && below.stream().noneMatch(each -> each.cell(0).isEmpty())
                && (row.hasValues() ? row.cell(1).isEmpty() : below.get(0).hasValues());
        IntStream twice = row.filledColumns()
                .filter(i -> row.cell(i).equals(header.cell(i))
                        && !row.cell(i).equals(below.get(0).cell(i)));
        boolean writtenTwice = !header.hasValues() && !header.isRepeatedBy(row) && twice.count() > 1;
        return spansColumns || blankBelow || writtenTwice;
    }

    /** Lines such as "Account,555" stand above the header in bank statements and in the files of instruments. */
    private void checkLaterHeader() {
        int first = titles + format.headerRowCount();
        int widest =
                rows.stream().limit(first).mapToInt(SampleRow::filled).max().orElse(0);
        for (int i = first; i < Math.min(rows.size() - 1, SEARCHED_ROWS); i++) {
            SampleRow row = rows.get(i);
            boolean settled = i == first && format.headerRows() != null;
            if (!settled && row.filled() > 1 && isLaterHeader(i, widest)) {
                throw new FatalDataException(
                        ErrorKind.AMBIGUOUS,
                        "Row " + number(i)
                                + " looks like a header, but the rows above it are more than a title. Set "
                                + Setting.CSV_SKIP_ROWS + " to " + position(i) + " if the table starts there, or to "
                                + position(titles)
                                + " if row " + number(titles)
                                + " is the header. Split a file that holds several tables.");
            }
            widest = Math.max(widest, row.filled());
        }
    }

    private boolean isLaterHeader(int index, int widestAbove) {
        SampleRow row = rows.get(index);
        if (row.isRepeatedBy(rows.get(titles))) {
            return false;
        }
        if (row.filled() > widestAbove) {
            RowContrast contrast = contrast(index);
            return contrast.looksLikeNames()
                    || (row.filled() >= 2 * widestAbove && (!contrast.hasValues() || !row.hasValues()));
        }
        if (row.hasValues() || row.filled() < rows.get(index + 1).filled()) {
            return false;
        }
        boolean startsValues = rows.get(index + 1).hasValues()
                && (row.isAfterEmptyRow() || rows.get(index - 1).filled() == 1 || isLabelled(index));
        return startsValues && contrast(index).looksLikeNames() && standsAlone(index);
    }

    /** Whether the rows above are pairs of a label and a value, or have no value at all. */
    private boolean isLabelled(int index) {
        return rows.subList(titles, index).stream().allMatch(row -> !row.kind(0).isValue())
                && (rows.get(index + 1).kind(0).isValue() || contrast(index).names() > 1);
    }

    /** Whether one of its cells is nearly the only one of its kind from there on. A column may mix words and numbers. */
    private boolean standsAlone(int index) {
        SampleRow row = rows.get(index);
        // More rows of names may follow it.
        List<SampleRow> table = rows.stream()
                .skip(index + 1L)
                .dropWhile(each -> !each.hasValues() && each.position() <= row.position() + USUAL_TITLES)
                .toList();
        return row.filledColumns().filter(i -> row.kind(i) != CellKind.MISSING).anyMatch(i -> {
            long alike =
                    table.stream().filter(each -> each.kind(i) == row.kind(i)).count();
            return 20 * alike < table.size();
        });
    }

    private RowContrast contrast(int index) {
        return new RowContrast(rows.get(index), rows.subList(index + 1, rows.size()));
    }

    private long position(int index) {
        return rows.get(index).position();
    }

    private long number(int index) {
        return position(index) + 1;
    }
}
