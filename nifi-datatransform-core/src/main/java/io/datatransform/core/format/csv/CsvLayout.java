package io.datatransform.core.format.csv;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.datatransform.core.record.ErrorKind;
import io.datatransform.core.record.FatalDataException;
import io.datatransform.core.record.Limits;
import io.datatransform.core.record.Setting;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * How a file is laid out, as its first rows show: its separator, and what stands above its header.
 *
 * @param rowsBefore how many rows come before the header or, without one, the data
 * @param skipped how many of those count as skipped
 * @param width how many columns the table seems to have
 * @param rowNames whether the header lacks a cell for the first column
 */
record CsvLayout(char separator, int rowsBefore, int skipped, int width, boolean rowNames) {
    private static final List<Character> SEPARATORS = List.of(',', ';', '\t', '|');
    private static final int SAMPLE_ROWS = 200;
    private static final int SAMPLE_CHARACTERS = Limits.MEGABYTE;
    /** Excel reads this line, so other programs write it. */
    private static final Pattern HINT = Pattern.compile("(?i)\"?sep=(.)\"?");

    /**
     * @param agreeing how many rows have the width that the file seems to have
     * @param divided how many have more than one cell, so that short rows count too
     * @param titles how many rows of the sample stand above the header
     */
    private record Reading(CsvLayout layout, long agreeing, long divided, List<SampleRow> sample, int titles) {
        /** A separator that the rows are short of may lose to one that takes their header for a title. */
        boolean rivals(Reading best) {
            return (agreeing > 0 && agreeing == best.agreeing)
                    || (layout.rowsBefore < best.layout.rowsBefore
                            && ((divided > 0 && divided >= best.divided)
                                    || (agreeing > 2 && agreeing == sample.size())));
        }
    }

    /** @param rowsWith reads the file from its start with a separator */
    static CsvLayout of(CsvFormat format, Function<Character, CsvRows> rowsWith) {
        Character separator = format.separator();
        CsvRows first = rowsWith.apply('\u0000');
        Matcher hint = HINT.matcher(firstLine(first));
        if (hint.matches() && hint.group(1).charAt(0) != format.quote()) {
            separator = separator == null ? hint.group(1).charAt(0) : separator;
        }
        int skip = format.skipRows() != null ? format.skipRows() : hint.matches() ? 1 : 0;
        if (separator != null) {
            return unambiguous(format, read(format, separator, skip, rowsWith.apply(separator)));
        }
        List<Character> candidates = SEPARATORS.stream()
                .filter(each -> each != format.quote() && !each.equals(format.escape()))
                .toList();
        List<Reading> readings = candidates.stream()
                // One that divides no row wins only as the first, and is nobody's rival.
                .filter(each -> each.equals(candidates.get(0)) || dividesAny(rowsWith.apply(each), skip))
                .map(each -> read(format, each, skip, rowsWith.apply(each)))
                .sorted(Comparator.comparingLong(Reading::agreeing)
                        .thenComparingLong(Reading::divided)
                        .reversed())
                .toList();
        Reading best = readings.get(0);
        for (Reading other : readings.subList(1, readings.size())) {
            if (other.rivals(best)) {
                throw new FatalDataException(
                        ErrorKind.AMBIGUOUS,
                        "The rows split equally well at " + spelt(best.layout().separator()) + " as at "
                                + spelt(other.layout().separator()) + ". Set " + Setting.CSV_SEPARATOR
                                + " to the right one.");
            }
        }
        return unambiguous(format, best);
    }

    private static String firstLine(CsvRows rows) {
        return tryNext(rows) && rows.row().width() == 1 ? rows.row().text(0) : "";
    }

    private static boolean dividesAny(CsvRows rows, int skip) {
        int count = 0;
        long characters = 0;
        for (int position = 0; wantsMore(count, characters) && tryNext(rows); position++) {
            if (position >= skip && !rows.row().isEmpty()) {
                if (rows.row().width() > 1) {
                    return true;
                }
                count++;
                // No character takes more bytes, so this looks at least as far as the sample.
                characters += rows.row().size() / 6;
            }
        }
        return false;
    }

    private static boolean wantsMore(int rows, long characters) {
        return rows < SAMPLE_ROWS && (characters < SAMPLE_CHARACTERS || rows < 3);
    }

    private static Reading read(CsvFormat format, char separator, int skip, CsvRows rows) {
        RowNames names = new RowNames();
        List<SampleRow> sample = sample(format, rows, separator, skip, names);
        boolean rowNames = format.headerRowCount() == 1 && names.areShown();
        if (rowNames) {
            sample.set(0, sample.get(0).withBlankCellFirst());
        }
        if (sample.isEmpty()) {
            return new Reading(new CsvLayout(separator, skip, skip, 0, false), 0, 0, sample, 0);
        }
        int titles = format.headerRowCount() > 0 && format.skipRows() == null ? HeaderRules.countTitles(sample) : 0;
        SampleRow top = sample.get(titles);
        int width = width(format, top, sample);
        if (titles > 0
                && separator == ','
                && width == 2
                && sample.get(titles - 1).width() == 1
                && top.count(CellKind.NUMBER) == 2) {
            // One column with decimal commas, which the comma does not separate.
            return new Reading(
                    new CsvLayout(separator, (int) sample.get(0).position(), skip, 1, false), 0, 0, List.of(), 0);
        }
        List<SampleRow> table = width < 2 ? List.of() : sample.subList(titles, sample.size());
        return new Reading(
                new CsvLayout(separator, (int) top.position(), skip + titles, width, rowNames && titles == 0),
                table.stream()
                        .filter(row -> row.width() == width || (row.width() > width && row.filled() == width))
                        .count(),
                table.stream().filter(row -> row.width() > 1).count(),
                sample,
                titles);
    }

    private static int width(CsvFormat format, SampleRow top, List<SampleRow> sample) {
        if (format.headerRowCount() > 0) {
            return Math.max(top.width(), top.filled());
        }
        return format.columnNames().isEmpty()
                ? Math.max(top.width(), commonWidth(sample))
                : format.columnNames().size();
    }

    private static int commonWidth(List<SampleRow> sample) {
        return sample.stream()
                .collect(Collectors.groupingBy(SampleRow::width, Collectors.counting()))
                .entrySet()
                .stream()
                .max(Map.Entry.<Integer, Long>comparingByValue().thenComparing(Map.Entry.comparingByKey()))
                .orElseThrow()
                .getKey();
    }

    private static CsvLayout unambiguous(CsvFormat format, Reading reading) {
        char separator = reading.layout().separator();
        if (format.headerRowCount() > 0 && !reading.sample().isEmpty()) {
            new HeaderRules(format, separator, reading.sample(), reading.titles()).check();
        }
        boolean widthIsGuessed =
                format.headerRowCount() == 0 && format.columnNames().isEmpty();
        if (widthIsGuessed
                && format.separator() == null
                && (separator == ';' || separator == '|')
                && 10 * reading.agreeing() < 9L * reading.sample().size()) {
            throw new FatalDataException(
                    ErrorKind.AMBIGUOUS,
                    "The rows split unevenly at " + spelt(separator) + ", so they may be one column of lists. Set "
                            + Setting.CSV_SEPARATOR
                            + " to that character if it separates columns, or else to one that the file does not have.");
        }
        return reading.layout();
    }

    private static List<SampleRow> sample(CsvFormat format, CsvRows rows, char separator, int skip, RowNames names) {
        CsvRow row = rows.row();
        List<SampleRow> sample = new ArrayList<>();
        long characters = 0;
        for (int position = 0; wantsMore(sample.size(), characters) && tryNext(rows); position++) {
            if (position < skip || row.isEmpty()) {
                continue;
            }
            names.see(row);
            if (row.isValidText() && !row.isMalformed()) {
                characters += row.characters() + 1;
                sample.add(new SampleRow(position, rows.isAfterEmptyRow(), row.copy(null), format.nullValues()));
            } else {
                // A header with broken quotes must not pass for a title.
                List<String> cells = row.isMalformed()
                        ? List.of(new String(row.original(), UTF_8)
                                .split(Pattern.quote(String.valueOf(separator)), CsvRows.MAX_CELLS))
                        : row.texts();
                characters +=
                        cells.size() + cells.stream().mapToLong(String::length).sum();
                sample.add(new SampleRow(position, row.width(), rows.isAfterEmptyRow(), cells, format.nullValues()));
            }
        }
        return sample;
    }

    /** With a wrong separator quotes seem broken. If the error is real, the reading proper meets it again. */
    private static boolean tryNext(CsvRows rows) {
        try {
            return rows.next();
        } catch (FatalDataException e) {
            return false;
        }
    }

    static String spelt(char separator) {
        return separator == '\t' ? "tabs" : "'" + separator + "'";
    }
}
