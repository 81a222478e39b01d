package io.datatransform.core.config;

import io.datatransform.core.format.Formats;
import io.datatransform.core.format.csv.CsvFormat;
import io.datatransform.core.format.csv.Header;
import io.datatransform.core.record.Setting;
import io.datatransform.core.schema.ColumnType;
import io.datatransform.core.schema.ColumnTypes;
import io.datatransform.core.text.Charsets;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The properties that say how CSV is read: as they are where only CSV is read, or beside Input Format with "CSV " before them. */
public final class CsvConfig {
    public static final Property SEPARATOR = Property.text(
            "Separator",
            CsvFormat::character,
            "One character; \\t is a tab. If not set, it is detected: comma, semicolon, tab or |.");
    public static final Property QUOTE = Property.text(
                    "Quote Character",
                    CsvFormat::character,
                    "The character around a cell that holds separators or line breaks. Inside such a cell it is written twice. Write none if cells are never quoted.")
            .withDefault("\"");
    public static final Property ESCAPE = Property.text(
            "Escape Character",
            CsvFormat::character,
            "Usually a backslash. A quote, separator, line break or escape character after it is read as plain text. If not set, there is none.");
    public static final Property HEADER = Property.choice(
            "Header",
            Header.FIRST_ROW,
            "First Row takes the names from the file, also when every column is text. With None, the columns are column_1 and so on, unless "
                    + Setting.CSV_COLUMN_NAMES + " is set.");
    public static final Property HEADER_ROWS = Property.of(
            "Header Rows",
            new Property.WholeNumber(0),
            "How many rows the header has; their cells are joined with a space. If not set, it has one, and a file fails if the next row looks like names or units. It is ignored if "
                    + Setting.CSV_HEADER + " is None.");
    public static final Property SKIP_ROWS = Property.of(
            "Skip Rows",
            new Property.WholeNumber(0),
            "How many rows to leave out at the top, empty ones included. If not set, leading rows with one filled cell, above a header with more, are left out as titles, and a file fails if it is not clear which row is the header.");
    public static final Property SKIP_FOOTER_ROWS = Property.of(
            "Skip Footer Rows",
            new Property.WholeNumber(0),
            "How many rows to leave out at the end, not counting empty ones. If not set, a file fails if it ends with totals or notes.");
    public static final Property COLUMN_NAMES = Property.text(
            "Column Names",
            CsvFormat::names,
            "Names for the columns, separated by commas or line breaks. They replace the header, if there is one.");
    private static final Property COLUMN_TYPES = Property.text(
            "Column Types",
            ColumnTypes::new,
            "How the cells of the CSV file are read, by its own column names. " + TableConfig.COLUMN_TYPES_SYNTAX);
    public static final Property DECIMAL_MARK = Property.of(
            "Decimal Mark",
            new Property.Choices(List.of(".", ",")),
            "The character before the decimals of a number. If not set, it is detected from the file's numbers.");
    public static final Property NULL_VALUES = Property.text(
            "Null Values",
            CsvFormat::list,
            "Texts that mean null, as an empty cell does, such as NULL or \\N. Separate them with commas or line breaks.");
    public static final Property CHARACTER_SET = Property.text(
                    "Character Set",
                    Charsets::named,
                    "The encoding of the file. A byte-order mark overrides it. Bytes that are not valid in it are an error.")
            .withDefault("UTF-8");

    /** For a front end that reads only CSV. */
    public static final CsvConfig ALONE = new CsvConfig(UnaryOperator.identity());

    private final UnaryOperator<Property> shown;

    /** @param shown gives each property as the front end has it */
    CsvConfig(UnaryOperator<Property> shown) {
        this.shown = shown;
    }

    /** All but the character set, which text has too. */
    public List<Property> all() {
        return Stream.of(
                        SEPARATOR,
                        QUOTE,
                        ESCAPE,
                        HEADER,
                        HEADER_ROWS,
                        SKIP_ROWS,
                        SKIP_FOOTER_ROWS,
                        COLUMN_NAMES,
                        COLUMN_TYPES,
                        DECIMAL_MARK,
                        NULL_VALUES)
                .map(shown)
                .toList();
    }

    public Formats source(PropertyValues values, Charset charset) {
        return Formats.csv(new CsvFormat(
                character(values, SEPARATOR),
                values.parsed(shown.apply(QUOTE), CsvFormat::character),
                character(values, ESCAPE),
                values.choice(shown.apply(HEADER), Header.class),
                values.optionalInteger(shown.apply(HEADER_ROWS)),
                values.optionalInteger(shown.apply(SKIP_ROWS)),
                values.optionalInteger(shown.apply(SKIP_FOOTER_ROWS)),
                values.parsed(shown.apply(COLUMN_NAMES), CsvFormat::names),
                values.parsed(shown.apply(COLUMN_TYPES), ColumnTypes::ofCells),
                character(values, DECIMAL_MARK),
                Set.copyOf(values.parsed(shown.apply(NULL_VALUES), CsvFormat::list)),
                charset,
                hasStringsInTable(values)));
    }

    /** Beside CSV Column Types, Column Types is that of a table. */
    private boolean hasStringsInTable(PropertyValues values) {
        return this != ALONE
                && values.parsed(TableConfig.COLUMN_TYPES, ColumnTypes::new).entries().stream()
                        .anyMatch(entry -> entry.type().equals(ColumnType.STRING));
    }

    private @Nullable Character character(PropertyValues values, Property property) {
        return values.text(shown.apply(property)).isEmpty()
                ? null
                : values.parsed(shown.apply(property), CsvFormat::character);
    }
}
