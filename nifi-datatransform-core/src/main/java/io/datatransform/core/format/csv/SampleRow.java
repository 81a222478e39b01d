package io.datatransform.core.format.csv;

import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A row from the start or the end of a file, kept for the rules that find where the table lies. */
final class SampleRow {
    private final long position;
    private final int width;
    private final boolean afterEmptyRow;
    private final List<String> cells;
    private final Set<String> nullValues;
    private final int filled;
    /** Found when first asked for, since most rows that are kept are never looked at. */
    private final @Nullable CellKind[] kinds;

    SampleRow(long position, int width, boolean afterEmptyRow, List<String> cells, Set<String> nullValues) {
        this.position = position;
        this.width = width;
        this.afterEmptyRow = afterEmptyRow;
        this.cells = List.copyOf(cells);
        this.nullValues = nullValues;
        int count = 0;
        for (String cell : cells) {
            count += cell.isBlank() ? 0 : 1;
        }
        this.filled = count;
        this.kinds = new CellKind[cells.size()];
    }

    SampleRow withBlankCellFirst() {
        return new SampleRow(
                position,
                width + 1,
                afterEmptyRow,
                Stream.concat(Stream.of(""), cells.stream()).toList(),
                nullValues);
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
        return column < cells.size() ? cells.get(column).strip() : "";
    }

    CellKind kind(int column) {
        if (column >= kinds.length) {
            return CellKind.MISSING;
        }
        CellKind kind = kinds[column];
        if (kind == null) {
            kind = CellKind.of(cells.get(column), nullValues);
            kinds[column] = kind;
        }
        return kind;
    }

    IntStream filledColumns() {
        return IntStream.range(0, cells.size()).filter(i -> !cells.get(i).isBlank());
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
        return cells.stream()
                .allMatch(cell ->
                        !nullValues.contains(cell.strip()) && cell.codePoints().noneMatch(Character::isLetterOrDigit));
    }

    boolean hasValues() {
        return filledColumns().anyMatch(i -> kind(i).isValue());
    }
}
