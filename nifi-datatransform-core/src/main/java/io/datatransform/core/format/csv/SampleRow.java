package io.datatransform.core.format.csv;

import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A row from the start or the end of a file, kept for the rules that find where the table lies. */
final class SampleRow {
    private final long position;
    private final int width;
    private final boolean afterEmptyRow;
    private final IntFunction<String> source;
    private final Set<String> nullValues;
    private final BitSet filledColumns = new BitSet();
    private final int filled;
    // Found when first asked for, since most cells that are kept are never looked at.
    private final @Nullable String[] cells;
    private final @Nullable CellKind[] kinds;

    /** @param row it must not change afterwards */
    SampleRow(long position, boolean afterEmptyRow, CsvRow row, Set<String> nullValues) {
        this(position, row.width(), afterEmptyRow, new Cells(row.width(), row::text, row::isBlank), nullValues);
    }

    SampleRow(long position, int width, boolean afterEmptyRow, List<String> cells, Set<String> nullValues) {
        this(
                position,
                width,
                afterEmptyRow,
                new Cells(cells.size(), cells::get, i -> cells.get(i).isBlank()),
                nullValues);
    }

    private SampleRow(long position, int width, boolean afterEmptyRow, Cells given, Set<String> nullValues) {
        this.position = position;
        this.width = width;
        this.afterEmptyRow = afterEmptyRow;
        this.source = given.text();
        this.nullValues = nullValues;
        for (int i = 0; i < given.count(); i++) {
            filledColumns.set(i, !given.isBlank().test(i));
        }
        this.filled = filledColumns.cardinality();
        this.cells = new String[given.count()];
        this.kinds = new CellKind[given.count()];
    }

    private record Cells(int count, IntFunction<String> text, IntPredicate isBlank) {}

    SampleRow withBlankCellFirst() {
        return new SampleRow(
                position,
                width + 1,
                afterEmptyRow,
                Stream.concat(Stream.of(""), all()).toList(),
                nullValues);
    }

    private Stream<String> all() {
        return IntStream.range(0, cells.length).mapToObj(this::cell);
    }

    /** How many rows come before it. */
    long position() {
        return position;
    }

    /** How many cells it has, blank ones included; 0 if its quotes are broken. */
    int width() {
        return width;
    }

    boolean isAfterEmptyRow() {
        return afterEmptyRow;
    }

    /** Without spaces around it; empty if the row is too short. */
    String cell(int column) {
        if (column >= cells.length) {
            return "";
        }
        String cell = cells[column];
        if (cell == null) {
            cell = source.apply(column).strip();
            cells[column] = cell;
        }
        return cell;
    }

    CellKind kind(int column) {
        if (column >= kinds.length) {
            return CellKind.MISSING;
        }
        CellKind kind = kinds[column];
        if (kind == null) {
            kind = CellKind.of(cell(column), nullValues);
            kinds[column] = kind;
        }
        return kind;
    }

    IntStream filledColumns() {
        return filledColumns.stream();
    }

    int filled() {
        return filled;
    }

    int count(CellKind kind) {
        return (int) filledColumns().filter(i -> kind(i) == kind).count();
    }

    boolean isRepeatedBy(SampleRow other) {
        return filledColumns().allMatch(i -> cell(i).equals(other.cell(i)));
    }

    /** Whether it has only dashes and the like. */
    boolean isSignsOnly() {
        return all().allMatch(
                        cell -> !nullValues.contains(cell) && cell.codePoints().noneMatch(Character::isLetterOrDigit));
    }

    boolean hasValues() {
        return filledColumns().anyMatch(i -> kind(i).isValue());
    }
}
