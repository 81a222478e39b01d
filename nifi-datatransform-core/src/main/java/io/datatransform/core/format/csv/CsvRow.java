package io.datatransform.core.format.csv;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.datatransform.core.record.EightBytes;
import io.datatransform.core.record.Setting;
import io.datatransform.core.record.Utf8;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Where a row and its cells lie in UTF-8 bytes. Whoever reads rows fills the same one again and again. */
final class CsvRow {
    /** So many bytes follow the row in its array, so that it can be read in words. */
    static final int PADDING = 2 * Long.BYTES;

    static final int QUOTED = 1;
    /** The cell has characters that JSON escapes. */
    static final int NEEDS_ESCAPES = 2;
    /** It has doubled quotes or escape characters, which are not part of its text. */
    static final int ESCAPED = 4;
    /** Spaces stood before its opening quote. */
    static final int INDENTED = 8;
    /** It has bytes that are not UTF-8. */
    static final int INVALID = 16;

    static final int FLAG_BITS = 5;
    static final int ALL_FLAGS = (1 << FLAG_BITS) - 1;

    /** What {@link #writeCells} takes for a long cell, or for one far from the last. */
    static final int MOST_CELL_BYTES = 1 + Long.BYTES;

    private static final int INTS_PER_CELL = 3;

    private final Dialect dialect;
    private byte[] bytes = {};
    private int from;
    private int to;
    private long line;
    private int[] cells = new int[8 * INTS_PER_CELL];
    private int width;
    private int allFlags;

    CsvRow(Dialect dialect) {
        this.dialect = dialect;
    }

    void begin(byte[] text, int start, long firstLine) {
        bytes = text;
        from = start;
        line = firstLine;
        width = 0;
        allFlags = 0;
    }

    void add(int start, int end, int flags) {
        int at = width++ * INTS_PER_CELL;
        if (at == cells.length) {
            cells = Arrays.copyOf(cells, 2 * at);
        }
        cells[at] = start - from;
        cells[at + 1] = end - from;
        cells[at + 2] = flags;
        allFlags |= flags;
    }

    /** @param flags those of bytes that are in no cell */
    void finish(int end, int flags) {
        to = end;
        allFlags |= flags;
    }

    /**
     * Most cells take two bytes: the distance from the last cell with the flags, and the length. The others start with a negative byte.
     *
     * @return the place after them
     */
    int writeCells(byte[] target, int start) {
        int[] table = cells;
        int at = start;
        int last = 0;
        for (int i = 0, count = width * INTS_PER_CELL; i < count; i += INTS_PER_CELL) {
            int gap = table[i] - last;
            last = table[i + 1];
            int length = last - table[i];
            if (gap <= Byte.MAX_VALUE >> FLAG_BITS && length <= 0xFF) {
                target[at] = (byte) (gap << FLAG_BITS | table[i + 2]);
                target[at + 1] = (byte) length;
                at += 2;
            } else {
                target[at] = (byte) ~table[i + 2];
                EightBytes.put(target, at + 1, (long) gap << Integer.SIZE | length);
                at += MOST_CELL_BYTES;
            }
        }
        return at;
    }

    /** Takes what {@link #writeCells} wrote for its cells, and gives the place after it. */
    int readCells(byte[] source, int start, int count) {
        if (cells.length < count * INTS_PER_CELL) {
            cells = new int[count * INTS_PER_CELL];
        }
        width = count;
        int[] table = cells;
        int at = start;
        int last = 0;
        for (int i = 0; i < count * INTS_PER_CELL; i += INTS_PER_CELL) {
            int first = source[at];
            if (first >= 0) {
                table[i] = last + (first >> FLAG_BITS);
                last = table[i] + (source[at + 1] & 0xFF);
                table[i + 2] = first & ALL_FLAGS;
                at += 2;
            } else {
                long gapAndLength = EightBytes.at(source, at + 1);
                table[i] = last + (int) (gapAndLength >>> Integer.SIZE);
                last = table[i] + (int) gapAndLength;
                table[i + 2] = ~first;
                at += MOST_CELL_BYTES;
            }
            table[i + 1] = last;
        }
        return at;
    }

    /** Flags the row and each cell that is not UTF-8. */
    void findInvalidText() {
        if (Utf8.isValid(bytes, from, to)) {
            return;
        }
        allFlags |= INVALID;
        for (int i = 0; i < width; i++) {
            cells[i * INTS_PER_CELL + 2] |= Utf8.isValid(bytes, start(i), end(i)) ? 0 : INVALID;
        }
    }

    /** @param reused null, or a copy that is no longer needed */
    CsvRow copy(@Nullable CsvRow reused) {
        CsvRow copy = reused == null ? new CsvRow(dialect) : reused;
        copy.begin(copy.bytes.length < size() + PADDING ? new byte[size() + PADDING] : copy.bytes, 0, line);
        copy.cells = copy.cells.length < width * INTS_PER_CELL ? new int[width * INTS_PER_CELL] : copy.cells;
        System.arraycopy(bytes, from, copy.bytes, 0, size());
        System.arraycopy(cells, 0, copy.cells, 0, width * INTS_PER_CELL);
        copy.width = width;
        copy.finish(size(), allFlags);
        return copy;
    }

    byte[] bytes() {
        return bytes;
    }

    int from() {
        return from;
    }

    /** In bytes, as it is written, without its line break. */
    int size() {
        return to - from;
    }

    /** Where the row starts, from 1. */
    long line() {
        return line;
    }

    int width() {
        return width;
    }

    /** After the opening quote, if there is one. */
    int start(int cell) {
        return from + cells[cell * INTS_PER_CELL];
    }

    int end(int cell) {
        return from + cells[cell * INTS_PER_CELL + 1];
    }

    int flags(int cell) {
        return cells[cell * INTS_PER_CELL + 2];
    }

    boolean has(int cell, int anyOfFlags) {
        return (flags(cell) & anyOfFlags) != 0;
    }

    int allFlags() {
        return allFlags;
    }

    boolean isValidText() {
        return (allFlags & INVALID) == 0;
    }

    /** A row with broken quotes has no cells. */
    boolean isMalformed() {
        return width == 0;
    }

    boolean isEmpty() {
        return !isMalformed() && isBlank(0) && usedWidth() == 0;
    }

    /** How many cells there are up to the last one that is not blank. */
    int usedWidth() {
        int used = width;
        while (used > 0 && isBlank(used - 1)) {
            used--;
        }
        return used;
    }

    boolean isBlank(int cell) {
        return start(cell) == end(cell)
                || ((mayStartSpace(bytes[start(cell)]) || has(cell, ESCAPED))
                        && text(cell).isBlank());
    }

    /** Whether a cell that is not empty surely has no white space at its ends. */
    boolean isStripped(int cell) {
        int last = end(cell) - 1;
        while (last > start(cell) && (bytes[last] & 0xC0) == 0x80) {
            last--;
        }
        return !mayStartSpace(bytes[start(cell)]) && !mayStartSpace(bytes[last]);
    }

    /** Outside ASCII all white space lies between U+1000 and U+3FFF. */
    private static boolean mayStartSpace(byte first) {
        return first >= 0 ? first <= ' ' : first >= (byte) 0xE1 && first <= (byte) 0xE3;
    }

    /** Whether its text is its bytes, but for one of each two quotes. */
    boolean hasOnlyDoubledQuotes(int cell) {
        return has(cell, ESCAPED) && dialect.onlyDoublesQuotes();
    }

    boolean holds(int cell, byte[] text) {
        if (has(cell, ESCAPED)) {
            return Arrays.equals(utf8(cell), text);
        }
        return end(cell) - start(cell) == text.length
                && Arrays.equals(bytes, start(cell), end(cell), text, 0, text.length);
    }

    byte[] utf8(int cell) {
        return has(cell, ESCAPED)
                ? dialect.unescape(bytes, start(cell), end(cell), has(cell, QUOTED))
                : Arrays.copyOfRange(bytes, start(cell), end(cell));
    }

    String text(int cell) {
        return has(cell, ESCAPED)
                ? new String(utf8(cell), UTF_8)
                : new String(bytes, start(cell), end(cell) - start(cell), UTF_8);
    }

    List<String> texts() {
        List<String> texts = new ArrayList<>(width);
        for (int i = 0; i < width; i++) {
            texts.add(text(i));
        }
        return texts;
    }

    /** The row as it stands in the file. */
    byte[] original() {
        return Arrays.copyOfRange(bytes, from, to);
    }

    boolean hasMoreCharactersThan(long most) {
        return size() > most && characters() > most;
    }

    /** Those of its cells and separators. */
    long characters() {
        long characters = isMalformed() ? Utf8.characters(bytes, from, to) : width - 1L;
        for (int i = 0; i < width; i++) {
            if (has(i, ESCAPED)) {
                byte[] plain = utf8(i);
                characters += Utf8.characters(plain, 0, plain.length);
            } else {
                characters += Utf8.characters(bytes, start(i), end(i));
            }
        }
        return characters;
    }

    /**
     * For a row with fewer cells than there are columns: quotes after spaces may have made it so by joining cells.
     *
     * @return null unless such a quote could be a cell by itself
     */
    @Nullable
    String joiningProblem(char separator, int columns) {
        for (int i = 0; i < width; i++) {
            if (has(i, INDENTED) && StringUtils.stripStart(text(i), " ").indexOf(separator) == 0) {
                return "Line " + line
                        + " has quotes after spaces, which may mean 'same as above': read as a quoted cell, they leave "
                        + width + " cells for " + columns + " columns. Write the full value in each cell, or set "
                        + Setting.CSV_QUOTE_CHARACTER + " to none.";
            }
        }
        return null;
    }

    String quoteProblem() {
        return "A quoted cell of the row that starts in line " + line
                + " is not closed, or goes on after its closing quote. A quote inside a cell must be doubled; set "
                + Setting.CSV_ESCAPE_CHARACTER + " if the file writes \\\", or " + Setting.CSV_QUOTE_CHARACTER
                + " to none if it never quotes.";
    }
}
