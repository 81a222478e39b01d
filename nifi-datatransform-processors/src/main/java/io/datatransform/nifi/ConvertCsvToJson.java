package io.datatransform.nifi;

import io.datatransform.core.Charsets;
import io.datatransform.core.Limits;
import io.datatransform.core.csv.CsvFile;
import io.datatransform.core.csv.CsvFormat;
import io.datatransform.core.csv.Header;
import io.datatransform.core.json.JsonSink;
import io.datatransform.core.json.OutputFormat;
import io.datatransform.core.run.ErrorHandling;
import io.datatransform.core.run.Preview;
import io.datatransform.core.run.RecordRun;
import io.datatransform.core.run.Rejects;
import io.datatransform.core.run.Transform;
import io.datatransform.core.table.ColumnTypes;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.nifi.annotation.behavior.InputRequirement;
import org.apache.nifi.annotation.behavior.SideEffectFree;
import org.apache.nifi.annotation.behavior.SupportsBatching;
import org.apache.nifi.annotation.behavior.WritesAttribute;
import org.apache.nifi.annotation.behavior.WritesAttributes;
import org.apache.nifi.annotation.documentation.CapabilityDescription;
import org.apache.nifi.annotation.documentation.Tags;
import org.apache.nifi.components.PropertyDescriptor;
import org.jspecify.annotations.Nullable;

@Tags({"csv", "tsv", "gzip", "json", "jsonl", "convert", "spreadsheet", "datatransform"})
@CapabilityDescription(
        "Converts plain or gzip CSV of any size to JSON Lines, with no schema. It takes files as spreadsheets save them, types each"
                + " column from all its cells, keeps every digit and code, and stops with the cause where a file is ambiguous.")
@InputRequirement(InputRequirement.Requirement.INPUT_REQUIRED)
@SideEffectFree
@SupportsBatching
@WritesAttributes({
    @WritesAttribute(attribute = Attributes.RECORD_COUNT, description = Attributes.RECORD_COUNT_DOC),
    @WritesAttribute(attribute = Attributes.MIME_TYPE, description = "application/x-ndjson."),
    @WritesAttribute(
            attribute = ConvertCsvToJson.SKIPPED_ROWS,
            description = "How many rows above the header were left out as titles, or by Skip Rows."),
    @WritesAttribute(attribute = Attributes.REJECTED_COUNT, description = Attributes.REJECTED_COUNT_DOC),
    @WritesAttribute(attribute = Attributes.PREVIEW_BEFORE, description = Attributes.PREVIEW_BEFORE_DOC),
    @WritesAttribute(attribute = Attributes.PREVIEW_AFTER, description = Attributes.PREVIEW_AFTER_DOC),
    @WritesAttribute(attribute = Attributes.ERROR_MESSAGE, description = Attributes.ERROR_MESSAGE_DOC),
    @WritesAttribute(attribute = Attributes.ERROR_RECORD, description = Attributes.ERROR_RECORD_DOC),
    @WritesAttribute(attribute = Attributes.ERROR_PATH, description = Attributes.ERROR_PATH_DOC)
})
public final class ConvertCsvToJson extends FlowFileProcessor {
    static final String SKIPPED_ROWS = "skipped.rows";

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
                    "The one that the file was saved in; a byte-order mark wins over it. Bytes that are not valid in it fail the FlowFile.")
            .required(true)
            .defaultValue("UTF-8")
            .build();

    public ConvertCsvToJson() {
        super(
                List.of(
                        SEPARATOR,
                        QUOTE,
                        ESCAPE,
                        HEADER,
                        HEADER_ROWS,
                        SKIP_ROWS,
                        SKIP_FOOTER_ROWS,
                        COLUMN_NAMES,
                        Shared.COLUMN_TYPES,
                        DECIMAL_MARK,
                        NULL_VALUES,
                        CHARACTER_SET,
                        Shared.ERROR_HANDLING,
                        Shared.MAX_RECORD_SIZE,
                        Shared.PREVIEW_LENGTH),
                TransformJob.RELATIONSHIPS);
    }

    @Override
    Job prepare(Settings settings) {
        CsvFormat format = new CsvFormat(
                character(settings, SEPARATOR),
                settings.parsed(QUOTE, CsvFormat::character),
                character(settings, ESCAPE),
                settings.choice(HEADER, Header.class),
                integer(settings, HEADER_ROWS),
                integer(settings, SKIP_ROWS),
                integer(settings, SKIP_FOOTER_ROWS),
                settings.parsed(COLUMN_NAMES, CsvFormat::names),
                settings.parsed(Shared.COLUMN_TYPES, ColumnTypes::new),
                character(settings, DECIMAL_MARK),
                Set.copyOf(CsvFormat.list(settings.text(NULL_VALUES))),
                settings.parsed(CHARACTER_SET, Charsets::named));
        Limits limits = settings.limits();
        ErrorHandling errorHandling = settings.errorHandling();
        int previewLength = settings.integer(Shared.PREVIEW_LENGTH);
        return exchange -> {
            CsvFile file = new CsvFile(exchange::read, format, limits, exchange::warn);
            Preview preview = new Preview(previewLength);
            Rejects rejects = exchange.rejects(errorHandling);

            exchange.rewrite((in, out) -> {
                JsonSink sink = new JsonSink(out, OutputFormat.JSON_LINES);
                file.records(in).readAll(new RecordRun(Transform.of(record -> record), sink, rejects, preview));
                sink.finish();
                exchange.putAttributes(Attributes.of(sink));
            });
            exchange.putAttributes(Attributes.of(preview));
            exchange.putAttributes(Map.of(SKIPPED_ROWS, Integer.toString(file.skippedRows())));
            return Shared.SUCCESS;
        };
    }

    private static @Nullable Integer integer(Settings settings, PropertyDescriptor property) {
        return settings.isSet(property) ? settings.integer(property) : null;
    }

    private static @Nullable Character character(Settings settings, PropertyDescriptor property) {
        return settings.text(property).isEmpty() ? null : settings.parsed(property, CsvFormat::character);
    }
}
