package io.datatransform.core.format.csv;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.datatransform.core.record.ErrorKind;
import io.datatransform.core.record.Excerpts;
import io.datatransform.core.record.FatalDataException;
import io.datatransform.core.record.JsonObject;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.record.Location;
import io.datatransform.core.record.Setting;
import io.datatransform.core.record.Suggestions;
import io.datatransform.core.record.Value;
import io.datatransform.core.schema.ColumnTypes;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The columns of one file. */
final class CsvColumns {
    private final CsvFormat format;
    private final char separator;
    private final CsvColumn[] all;
    private final List<String> header;
    private final byte[] secondName;
    private JsonString[] keys = {};
    private int[] positions = {};
    private CsvColumn[] kept = {};

    /** @param headerRows empty if the file has no header */
    CsvColumns(CsvFormat format, List<List<String>> headerRows, CsvLayout layout) {
        this.separator = layout.separator();
        this.format = format;
        this.header = headerRows.isEmpty() ? List.of() : headerRows.get(0);
        this.secondName = header.size() < 2 ? new byte[0] : header.get(1).getBytes(UTF_8);
        List<String> names = !format.columnNames().isEmpty()
                ? format.columnNames()
                : headerRows.isEmpty()
                        ? IntStream.rangeClosed(1, layout.width())
                                .mapToObj(i -> "column_" + i)
                                .toList()
                        : joined(headerRows);
        Set<String> taken = new HashSet<>(names);
        Map<String, Integer> lastSuffix = new HashMap<>();
        this.all = new CsvColumn[names.size()];
        for (int i = 0; i < all.length; i++) {
            String written = names.get(i);
            String name = written.isEmpty() ? "column_" + (i + 1) : written;
            if (written.isEmpty() ? !taken.add(name) : lastSuffix.putIfAbsent(name, 1) != null) {
                String stem = name;
                do {
                    name = stem + "_" + lastSuffix.merge(stem, 2, (last, first) -> last + 1);
                } while (!taken.add(name));
            }
            boolean spaced = i > 0 && i < header.size() && header.get(i).startsWith(" ");
            all[i] = new CsvColumn(name, written.isEmpty(), spaced, separator, format);
        }
        keep(column -> true);
    }

    private List<String> joined(List<List<String>> headerRows) {
        int width = headerRows.stream().mapToInt(List::size).max().orElse(0);
        return IntStream.range(0, width)
                .mapToObj(i -> headerRows.stream()
                        .map(row -> i < row.size() ? cleaned(row.get(i)) : "")
                        .filter(part -> !part.isEmpty())
                        .collect(Collectors.joining(" ")))
                .toList();
    }

    boolean isEmpty() {
        return all.length == 0;
    }

    /** A feed may lack a column now and then, which is a warning; a name that is nearly right is a mistake. */
    void checkDeclaredNames(Consumer<String> warnings) {
        List<String> names = Stream.of(all).map(column -> column.name().text()).toList();
        List<String> undeclared = names.stream()
                .filter(name -> format.columnTypes().of(name) == null)
                .toList();
        for (ColumnTypes.Entry entry : format.columnTypes().entries()) {
            if (names.stream().noneMatch(entry.name()::equalsIgnoreCase)) {
                String problem = Setting.CSV_COLUMN_TYPES + " names " + Excerpts.quoted(entry.name())
                        + ", which the file does not have. ";
                if (undeclared.size() == names.size()
                        || Suggestions.nearest(entry.name(), undeclared).isPresent()) {
                    throw new FatalDataException(
                            ErrorKind.SETTINGS, problem + Suggestions.forName(entry.name(), undeclared));
                }
                warnings.accept(problem.strip());
            }
        }
    }

    /** @return null if the row can be a record */
    @Nullable
    String problemWith(CsvRow row) {
        if (row.isMalformed()) {
            return row.quoteProblem();
        }
        if (row.width() > all.length && row.usedWidth() > all.length) {
            return "Line " + row.line() + " has " + row.usedWidth() + " cells, but there are " + all.length
                    + " columns. Put quotes around a cell that holds the separator, or check " + Setting.CSV_SEPARATOR
                    + " and " + Setting.CSV_SKIP_ROWS + ".";
        }
        if (row.width() < all.length && (row.allFlags() & CsvRow.INDENTED) != 0) {
            return row.joiningProblem(separator, all.length);
        }
        return repeatsHeader(row)
                ? "Line " + row.line()
                        + " repeats the header, as if files had been joined. Convert each file separately, or reject such rows with "
                        + Setting.ERROR_HANDLING + "."
                : null;
    }

    /** In joined files it may come with the byte-order mark of its own file. */
    private boolean repeatsHeader(CsvRow row) {
        int width = header.size();
        if (width < 2 || row.width() != width || !row.holds(1, secondName)) {
            return false;
        }
        List<String> cells = row.texts();
        return cells.subList(1, width).equals(header.subList(1, width))
                && cleaned(cells.get(0)).equals(cleaned(header.get(0)));
    }

    void see(long record, CsvRow row) {
        for (int i = Math.min(row.width(), all.length) - 1; i >= 0; i--) {
            all[i].see(record, row, i);
        }
    }

    /** Whether rows can be records before the last one is seen, as long as they are {@link #isCertain}. */
    boolean areKnownAhead() {
        return Stream.of(all).allMatch(CsvColumn::isKnownAhead);
    }

    boolean isCertain(CsvRow row) {
        for (int i = Math.min(row.width(), all.length) - 1; i >= 0; i--) {
            if (!all[i].isCertain(row, i)) {
                return false;
            }
        }
        return true;
    }

    /** Whether the column has only numbers above this record, and text in it. */
    boolean turnsTextAt(int column, long record) {
        return column < all.length && all[column].turnsTextAt(record);
    }

    /** Whether the cell makes its row a bad record. */
    boolean refuses(int column, String cell) {
        return column < all.length && all[column].refuses(cell);
    }

    /** @param records how many of the rows that were seen are records; the others are the footer */
    void settle(long records) {
        Stream.of(all).forEach(column -> column.endAt(records));
        DecimalMarks marks = new DecimalMarks(format.decimalMark(), separator, List.of(all));
        Stream.of(all).forEach(column -> column.settle(marks.of(column)));
        keep(column -> !column.isVoid());
    }

    private void keep(Predicate<CsvColumn> wanted) {
        positions =
                IntStream.range(0, all.length).filter(i -> wanted.test(all[i])).toArray();
        kept = IntStream.of(positions).mapToObj(i -> all[i]).toArray(CsvColumn[]::new);
        keys = Stream.of(kept).map(CsvColumn::name).toArray(JsonString[]::new);
    }

    Stream<String> described() {
        return Stream.of(kept).map(column -> "Column " + column.described());
    }

    JsonString[] keys() {
        return keys;
    }

    /** Where the first cell with invalid bytes is. */
    Location placeOfInvalidText(CsvRow row) {
        return IntStream.range(0, Math.min(row.width(), all.length))
                .filter(i -> row.has(i, CsvRow.INVALID))
                .mapToObj(i -> Location.ROOT.member(all[i].name()))
                .findFirst()
                .orElse(Location.ROOT);
    }

    /** What the names add to each record. */
    long keyBytes() {
        return Stream.of(keys).mapToLong(JsonString::byteSize).sum();
    }

    JsonObject record(CsvRow row, RecordText out) {
        Value[] values = new Value[positions.length];
        out.begin(row);
        for (int i = 0; i < values.length; i++) {
            out.key(i);
            values[i] = kept[i].valueOf(row, positions[i], out);
        }
        return out.finish(values);
    }

    /** After a space or a byte-order mark the quotes are still in the cell. */
    private String cleaned(String cell) {
        String name = cell.replace('\u00A0', ' ').replace("\uFEFF", "").strip();
        boolean quoted = (cell.startsWith(" ") || cell.startsWith("\uFEFF"))
                && name.length() > 1
                && name.charAt(0) == format.quote()
                && name.charAt(name.length() - 1) == format.quote();
        return quoted ? name.substring(1, name.length() - 1).strip() : name;
    }
}
