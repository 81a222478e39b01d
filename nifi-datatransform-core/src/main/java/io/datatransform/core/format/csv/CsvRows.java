package io.datatransform.core.format.csv;

import de.siegmar.fastcsv.reader.AbstractBaseCsvCallbackHandler;
import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import io.datatransform.core.record.ErrorKind;
import io.datatransform.core.record.FatalDataException;
import io.datatransform.core.record.Limits;
import io.datatransform.core.record.Setting;
import java.io.Reader;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

/** Steps through the rows of CSV text, empty and malformed ones included. */
final class CsvRows {
    static final int MAX_CELLS = 100_000;

    private final KeptLines text;
    private final CsvFormat format;
    private final char separator;
    private final Limits limits;
    private final List<String> cells = new ArrayList<>();
    private Iterator<Boolean> library;
    /** The library counts lines from where it was started. */
    private long linesBeforeLibrary;

    private long line = 1;
    private long characters;
    private int breaksInCells;
    private boolean malformed;
    private boolean afterEmptyRow;

    CsvRows(Reader source, CsvFormat format, char separator, Limits limits) {
        Character escape = format.escape();
        this.text = new KeptLines(
                escape == null ? source : new Escaping(source, escape, format.quote(), separator), limits);
        this.format = format;
        this.separator = separator;
        this.limits = limits;
        this.library = startLibrary();
    }

    static FatalDataException tooLarge(long line, Limits limits) {
        return new FatalDataException(
                ErrorKind.LIMIT,
                "The row that starts in line " + line + " is larger than " + Setting.MAX_RECORD_SIZE + " ("
                        + Limits.size(limits.maxRecordBytes())
                        + "). Look for a quote there that is never closed, or raise " + Setting.MAX_RECORD_SIZE + ".");
    }

    /** @throws FatalDataException if it is not known where a malformed row ends */
    boolean next() {
        afterEmptyRow = isEmpty();
        if (malformed) {
            text.resumeAfterLine();
            linesBeforeLibrary = line;
            library = startLibrary();
            malformed = false;
        }
        try {
            return library.hasNext() && library.next();
        } catch (CsvParseException e) {
            // The library wraps whatever passes through it.
            if (e.getCause() instanceof RuntimeException cause && !(cause instanceof CsvParseException)) {
                throw cause;
            }
            if (text.lines(1).chars().filter(c -> c == format.quote()).count() % 2 == 1 && !text.isLastLine()) {
                throw new FatalDataException(ErrorKind.MALFORMED, quoteProblem());
            }
            cells.clear();
            breaksInCells = 0;
            malformed = true;
            return true;
        }
    }

    /** They change with the next row. A malformed row has none. */
    List<String> cells() {
        return cells;
    }

    /** Where the row starts, from 1. */
    long line() {
        return line;
    }

    /** How many characters the row has, without its quotes. */
    long length() {
        return characters;
    }

    boolean isMalformed() {
        return malformed;
    }

    boolean isEmpty() {
        return !malformed && usedWidth() == 0;
    }

    boolean isAfterEmptyRow() {
        return afterEmptyRow;
    }

    /** How many cells there are up to the last one that is not blank. */
    int usedWidth() {
        int width = cells.size();
        while (width > 0 && cells.get(width - 1).isBlank()) {
            width--;
        }
        return width;
    }

    /** In JSON a control character takes up to six. */
    void checkGrowth() {
        if (characters * 6 > limits.maxGrownBytes()) {
            limits.checkGrowth(characters
                    + 5
                            * cells.stream()
                                    .flatMapToInt(String::chars)
                                    .filter(c -> c < ' ')
                                    .count());
        }
    }

    String quoteProblem() {
        return "A quoted cell of the row that starts in line " + line
                + " is not closed, or goes on after its closing quote. A quote inside a cell must be doubled; set "
                + Setting.CSV_ESCAPE_CHARACTER + " if the file writes \\\", or " + Setting.CSV_QUOTE_CHARACTER
                + " to none if it never quotes.";
    }

    /** The row as it stands in the file. */
    String original() {
        String lines = text.lines(1 + breaksInCells);
        return format.escape() == null
                ? lines
                : Escaping.reveal(lines, format.escape().toString());
    }

    private Iterator<Boolean> startLibrary() {
        return CsvReader.builder()
                .fieldSeparator(separator)
                .quoteCharacter(format.quote())
                .commentCharacter('\uFFFE')
                .skipEmptyLines(false)
                .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
                .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
                .allowUnclosedQuote(false)
                .maxBufferSize(Integer.MAX_VALUE - 8)
                .build(new Cells(), text)
                .iterator();
    }

    private final class Cells extends AbstractBaseCsvCallbackHandler<Boolean> {
        @Override
        protected void handleBegin(long startingLine) {
            line = linesBeforeLibrary + startingLine;
            text.keepFrom(line, (int) characters);
            cells.clear();
            characters = 0;
            breaksInCells = 0;
        }

        @Override
        protected void handleField(int index, char[] chars, int from, int length, boolean quoted) {
            characters += length + (index > 0 ? 1 : 0);
            if (characters > limits.maxRecordBytes()) {
                throw tooLarge(line, limits);
            }
            if (index == MAX_CELLS) {
                throw new FatalDataException(
                        ErrorKind.LIMIT,
                        "The row that starts in line " + line + " has more than " + MAX_CELLS
                                + " cells, which is the limit. Check " + Setting.CSV_SEPARATOR + ".");
            }
            for (int i = from; quoted && i < from + length; i++) {
                if (chars[i] == '\r' || (chars[i] == '\n' && (i == from || chars[i - 1] != '\r'))) {
                    breaksInCells++;
                }
            }
            String cell = new String(chars, from, length);
            cells.add(format.escape() == null ? cell : Escaping.reveal(cell, ""));
        }

        @Override
        protected Boolean buildRecord() {
            return true;
        }
    }
}
