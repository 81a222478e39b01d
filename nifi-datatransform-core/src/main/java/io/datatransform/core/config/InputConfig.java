package io.datatransform.core.config;

import io.datatransform.core.format.Formats;
import io.datatransform.core.format.InputFormat;
import io.datatransform.core.format.json.JsonOptions;
import io.datatransform.core.format.json.TopLevelArray;
import io.datatransform.core.record.Limits;
import io.datatransform.core.text.BoundedRegex;
import io.datatransform.core.text.Charsets;
import java.util.List;
import java.util.stream.Stream;

/** The properties that say how records are read, and the source that they give. */
public final class InputConfig {
    public static final Property INPUT_FORMAT = Property.choice(
            "Input Format",
            InputFormat.JSON,
            "CSV gives a record for each row, and Text Lines gives {\"message\": \"…\"} for each line that is not empty. Gzip and Avro are known by their first bytes, whatever this is.");

    public static final Property TOP_LEVEL_ARRAY = Property.choice(
            "Top-Level Array",
            TopLevelArray.ELEMENTS_ARE_RECORDS,
            "Elements Are Records streams a top-level array, an element at a time; but lines of arrays such as [\"a\",1], and arrays that these processors wrote as records, stay whole. One Record takes every top-level array as one record.");

    public static final Property MAX_RECORD_SIZE = Property.of(
                    "Max Record Size",
                    new Property.DataSize(512L * Limits.MEGABYTE),
                    "The largest record that is read; a larger one fails its FlowFile. One record is in memory at a time, so the FlowFile itself may be of any size. At most 512 MB.")
            .withDefault(Limits.size(Limits.DEFAULT_RECORD_BYTES));

    private static final Property CHARACTER_SET =
            CsvConfig.CHARACTER_SET.prefixed("Input ").onlyWith(INPUT_FORMAT, InputFormat.CSV, InputFormat.TEXT_LINES);

    private static final Property FIRST_LINE_PATTERN = Property.text(
                    "First Line Pattern",
                    BoundedRegex::new,
                    "A regular expression that is found in the first line of each record, such as ^\\d{4}-. The other lines join the record before them, as those of a stack trace should.")
            .onlyWith(INPUT_FORMAT, InputFormat.TEXT_LINES);

    private static final CsvConfig CSV =
            new CsvConfig(property -> property.prefixed("CSV ").onlyWith(INPUT_FORMAT, InputFormat.CSV));

    /** Input Format, and all that depend on it. */
    public static final List<Property> ANY_FORMAT = Stream.concat(
                    Stream.of(INPUT_FORMAT, CHARACTER_SET, FIRST_LINE_PATTERN), CSV.all().stream())
            .toList();

    private InputConfig() {}

    /** JSON for a front end without Input Format. */
    public static InputFormat format(PropertyValues values) {
        return values.text(INPUT_FORMAT).isEmpty() ? InputFormat.JSON : values.choice(INPUT_FORMAT, InputFormat.class);
    }

    public static Formats source(InputFormat format, PropertyValues values) {
        return switch (format) {
            case JSON -> Formats.json(new JsonOptions(values.arraysAreRecords()));
            case CSV -> CSV.source(values, values.parsed(CHARACTER_SET, Charsets::named));
            case TEXT_LINES ->
                Formats.textLines(
                        values.parsed(CHARACTER_SET, Charsets::named),
                        values.text(FIRST_LINE_PATTERN).isBlank()
                                ? null
                                : values.parsed(FIRST_LINE_PATTERN, BoundedRegex::new));
        };
    }
}
