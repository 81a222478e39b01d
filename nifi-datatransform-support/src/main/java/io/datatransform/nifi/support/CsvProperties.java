package io.datatransform.nifi.support;

import static java.util.Objects.requireNonNull;

import io.datatransform.core.format.Formats;
import io.datatransform.core.format.csv.CsvFormat;
import io.datatransform.core.format.csv.Header;
import io.datatransform.core.schema.ColumnType;
import io.datatransform.core.schema.ColumnTypes;
import io.datatransform.core.text.Charsets;
import java.nio.charset.Charset;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.apache.nifi.components.PropertyDescriptor;
import org.jspecify.annotations.Nullable;

/** The properties that say how CSV is read: as they are on ConvertCsvToJson, or beside Input Format with "CSV " before them. */
public final class CsvProperties {
    public static final PropertyDescriptor SEPARATOR = Descriptors.parsed(
                    "Separator",
                    CsvFormat::character,
                    "One character; \\t is a tab. Unset, it is comma, semicolon, tab or bar, whichever the file uses.")
            .build();
    public static final PropertyDescriptor QUOTE = Descriptors.parsed(
                    "Quote Character",
                    CsvFormat::character,
                    "What stands around a cell that holds separators or line breaks, and is doubled inside it. Write none if cells are never quoted.")
            .required(true)
            .defaultValue("\"")
            .build();
    public static final PropertyDescriptor ESCAPE = Descriptors.parsed(
                    "Escape Character",
                    CsvFormat::character,
                    "Makes text of a quote, a separator, a line break or itself; mostly a backslash. Unset, there is none.")
            .build();
    public static final PropertyDescriptor HEADER = Descriptors.choice(
            "Header",
            Header.FIRST_ROW,
            "First Row takes the names from the file, also when every column is text. With None, the columns are column_1 and so on, unless Column Names is set.");
    public static final PropertyDescriptor HEADER_ROWS = Descriptors.integer(
                    "Header Rows",
                    0,
                    "How many rows the header has; their cells are joined with a space. Unset, it has one, and a file fails if the next row looks like names or units. It is ignored if Header is None.")
            .build();
    public static final PropertyDescriptor SKIP_ROWS = Descriptors.integer(
                    "Skip Rows",
                    0,
                    "How many rows to leave out at the top, empty ones included. Unset, leading rows with one filled cell, above a header with more, are left out as titles, and a file fails if it is not clear which row is the header.")
            .build();
    public static final PropertyDescriptor SKIP_FOOTER_ROWS = Descriptors.integer(
                    "Skip Footer Rows",
                    0,
                    "How many rows to leave out at the end, not counting empty ones. Unset, a file fails if it ends with totals or notes.")
            .build();
    public static final PropertyDescriptor COLUMN_NAMES = Descriptors.parsed(
                    "Column Names",
                    CsvFormat::names,
                    "Separated by commas, or one a line. They replace the header, if there is one.")
            .build();
    private static final PropertyDescriptor COLUMN_TYPES = Descriptors.like(CommonProperties.COLUMN_TYPES)
            .description("How the cells of the CSV file are read, by its own column names. "
                    + CommonProperties.COLUMN_TYPES_SYNTAX)
            .build();

    public static final PropertyDescriptor DECIMAL_MARK = Descriptors.property(
                    "Decimal Mark", "Unset, it is the one that the file's numbers show.")
            .allowableValues(".", ",")
            .build();
    public static final PropertyDescriptor NULL_VALUES = Descriptors.text(
                    "Null Values",
                    "What means null beside an empty cell, such as NULL or \\N; separated by commas, or one a line.")
            .build();
    public static final PropertyDescriptor CHARACTER_SET = Descriptors.parsed(
                    "Character Set",
                    Charsets::named,
                    "The one that the file was saved in; a byte-order mark wins over it. Bytes that are not valid in it are an error.")
            .required(true)
            .defaultValue("UTF-8")
            .build();

    private static final List<PropertyDescriptor> ALL = List.of(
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
            NULL_VALUES);

    private final Map<PropertyDescriptor, PropertyDescriptor> shown = new LinkedHashMap<>();

    /** @param naming gives each as the processor shows it */
    public CsvProperties(UnaryOperator<PropertyDescriptor> naming) {
        ALL.forEach(property -> shown.put(property, naming.apply(property)));
    }

    public List<PropertyDescriptor> all() {
        return List.copyOf(shown.values());
    }

    public Formats source(Settings settings, Charset charset) {
        return Formats.csv(new CsvFormat(
                character(settings, SEPARATOR),
                settings.parsed(shown(QUOTE), CsvFormat::character),
                character(settings, ESCAPE),
                settings.choice(shown(HEADER), Header.class),
                settings.optionalInteger(shown(HEADER_ROWS)),
                settings.optionalInteger(shown(SKIP_ROWS)),
                settings.optionalInteger(shown(SKIP_FOOTER_ROWS)),
                settings.parsed(shown(COLUMN_NAMES), CsvFormat::names),
                settings.parsed(shown(COLUMN_TYPES), ColumnTypes::ofCells),
                character(settings, DECIMAL_MARK),
                Set.copyOf(CsvFormat.list(settings.text(shown(NULL_VALUES)))),
                charset,
                hasStringsInTable(settings)));
    }

    /** Beside CSV Column Types, Column Types is that of a table. */
    private boolean hasStringsInTable(Settings settings) {
        return !shown(COLUMN_TYPES).equals(CommonProperties.COLUMN_TYPES)
                && settings.isSet(CommonProperties.COLUMN_TYPES)
                && settings.parsed(CommonProperties.COLUMN_TYPES, ColumnTypes::new).entries().stream()
                        .anyMatch(entry -> entry.type().equals(ColumnType.STRING));
    }

    private PropertyDescriptor shown(PropertyDescriptor property) {
        return requireNonNull(shown.get(property));
    }

    private @Nullable Character character(Settings settings, PropertyDescriptor property) {
        return settings.text(shown(property)).isEmpty() ? null : settings.parsed(shown(property), CsvFormat::character);
    }
}
