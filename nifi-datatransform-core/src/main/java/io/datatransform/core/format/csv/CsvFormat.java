package io.datatransform.core.format.csv;

import io.datatransform.core.record.ConfigException;
import io.datatransform.core.record.Excerpts;
import io.datatransform.core.record.Setting;
import io.datatransform.core.schema.ColumnTypes;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What the user says of CSV files. What is null or empty is left to each file.
 *
 * @param quote {@link #NO_QUOTE} if cells are never quoted
 * @param keepsCellText whether a table may want numbers as strings, and so needs the text of their cells
 */
public record CsvFormat(
        @Nullable Character separator,
        char quote,
        @Nullable Character escape,
        Header header,
        @Nullable Integer headerRows,
        @Nullable Integer skipRows,
        @Nullable Integer skipFooterRows,
        List<String> columnNames,
        ColumnTypes columnTypes,
        @Nullable Character decimalMark,
        Set<String> nullValues,
        Charset charset,
        boolean keepsCellText) {
    /** Unicode keeps it out of text. */
    public static final char NO_QUOTE = '\uFFFF';

    private static final Map<String, Character> WORDS = Map.of(
            "\\t",
            '\t',
            "tab",
            '\t',
            "space",
            ' ',
            "comma",
            ',',
            "semicolon",
            ';',
            "bar",
            '|',
            "pipe",
            '|',
            "none",
            NO_QUOTE);

    public CsvFormat {
        if (separator != null && (separator == quote || separator == NO_QUOTE || separator.equals(escape))) {
            throw new ConfigException(Setting.CSV_SEPARATOR + " must be a character, and differ from "
                    + Setting.CSV_QUOTE_CHARACTER + " and " + Setting.CSV_ESCAPE_CHARACTER + ".");
        }
        // Doubled quotes are always understood.
        escape = escape == null || escape == quote || escape == NO_QUOTE ? null : escape;
    }

    int headerRowCount() {
        return header == Header.NONE ? 0 : headerRows == null ? 1 : headerRows;
    }

    /** One character, or a word for one that is hard to type. */
    public static char character(String typed) {
        String text = typed.length() == 1 ? typed : typed.strip();
        Character named = WORDS.get(text.toLowerCase(Locale.ROOT));
        if (named == null && (text.length() != 1 || text.equals("\n") || text.equals("\r"))) {
            throw new ConfigException(
                    "Found " + Excerpts.quoted(typed) + " where one character should be. Write a tab as \\t.");
        }
        return named != null ? named : text.charAt(0);
    }

    /** One a line, or separated by commas if there is only one line. */
    public static List<String> list(String typed) {
        return Stream.of(typed.strip().split(typed.strip().lines().count() > 1 ? ",?\\R" : ","))
                .map(String::strip)
                .filter(each -> !each.isEmpty())
                .toList();
    }

    public static List<String> names(String typed) {
        List<String> names = list(typed);
        if (Set.copyOf(names).size() < names.size()) {
            throw new ConfigException("It has a name twice.");
        }
        return names;
    }
}
