package io.datatransform.nifi;

import io.datatransform.core.config.CsvConfig;
import io.datatransform.core.format.json.JsonSink;
import io.datatransform.core.format.json.OutputFormat;
import io.datatransform.core.io.AttributeNames;
import io.datatransform.core.io.Stage;
import io.datatransform.core.text.Charsets;
import io.datatransform.nifi.support.Attributes;
import io.datatransform.nifi.support.CommonProperties;
import io.datatransform.nifi.support.Descriptors;
import io.datatransform.nifi.support.Job;
import io.datatransform.nifi.support.SampledProcessor;
import io.datatransform.nifi.support.Settings;
import java.util.List;
import org.apache.nifi.annotation.behavior.InputRequirement;
import org.apache.nifi.annotation.behavior.SideEffectFree;
import org.apache.nifi.annotation.behavior.SupportsBatching;
import org.apache.nifi.annotation.behavior.WritesAttribute;
import org.apache.nifi.annotation.behavior.WritesAttributes;
import org.apache.nifi.annotation.documentation.CapabilityDescription;
import org.apache.nifi.annotation.documentation.Tags;
import org.apache.nifi.components.PropertyDescriptor;

@Tags({"csv", "tsv", "gzip", "json", "jsonl", "convert", "spreadsheet", "datatransform"})
@CapabilityDescription(
        "Converts plain or gzip CSV of any size to JSON Lines, with no schema. It takes files as spreadsheets save them, types each"
                + " column from all its cells, keeps every digit and code, and stops with the cause where a file is ambiguous.")
@InputRequirement(InputRequirement.Requirement.INPUT_REQUIRED)
@SideEffectFree
@SupportsBatching
@WritesAttributes({
    @WritesAttribute(attribute = AttributeNames.RECORD_COUNT, description = Attributes.RECORD_COUNT_DOC),
    @WritesAttribute(attribute = AttributeNames.MIME_TYPE, description = "application/x-ndjson."),
    @WritesAttribute(
            attribute = AttributeNames.SKIPPED_ROWS,
            description = "How many rows above the header were left out as titles, or by Skip Rows."),
    @WritesAttribute(attribute = AttributeNames.REJECTED_COUNT, description = Attributes.REJECTED_COUNT_DOC),
    @WritesAttribute(attribute = AttributeNames.PREVIEW_BEFORE, description = Attributes.PREVIEW_BEFORE_DOC),
    @WritesAttribute(attribute = AttributeNames.PREVIEW_AFTER, description = Attributes.PREVIEW_AFTER_DOC),
    @WritesAttribute(attribute = AttributeNames.COLUMN_TYPES, description = Attributes.COLUMN_TYPES_DOC),
    @WritesAttribute(attribute = Attributes.ERROR_MESSAGE, description = Attributes.ERROR_MESSAGE_DOC),
    @WritesAttribute(attribute = Attributes.ERROR_RECORD, description = Attributes.ERROR_RECORD_DOC),
    @WritesAttribute(attribute = Attributes.ERROR_PATH, description = Attributes.ERROR_PATH_DOC)
})
public final class ConvertCsvToJson extends SampledProcessor {

    public static final PropertyDescriptor SEPARATOR = Descriptors.of(CsvConfig.SEPARATOR);
    public static final PropertyDescriptor QUOTE = Descriptors.of(CsvConfig.QUOTE);
    public static final PropertyDescriptor ESCAPE = Descriptors.of(CsvConfig.ESCAPE);
    public static final PropertyDescriptor HEADER = Descriptors.of(CsvConfig.HEADER);
    public static final PropertyDescriptor HEADER_ROWS = Descriptors.of(CsvConfig.HEADER_ROWS);
    public static final PropertyDescriptor SKIP_ROWS = Descriptors.of(CsvConfig.SKIP_ROWS);
    public static final PropertyDescriptor SKIP_FOOTER_ROWS = Descriptors.of(CsvConfig.SKIP_FOOTER_ROWS);
    public static final PropertyDescriptor COLUMN_NAMES = Descriptors.of(CsvConfig.COLUMN_NAMES);
    public static final PropertyDescriptor DECIMAL_MARK = Descriptors.of(CsvConfig.DECIMAL_MARK);
    public static final PropertyDescriptor NULL_VALUES = Descriptors.of(CsvConfig.NULL_VALUES);
    public static final PropertyDescriptor CHARACTER_SET = Descriptors.of(CsvConfig.CHARACTER_SET);

    public ConvertCsvToJson() {
        super(
                Descriptors.joined(
                        Descriptors.of(CsvConfig.ALONE.all()),
                        List.of(
                                CHARACTER_SET,
                                CommonProperties.ERROR_HANDLING,
                                CommonProperties.MAX_RECORD_SIZE,
                                CommonProperties.PREVIEW_LENGTH)),
                CommonProperties.SUCCESS_AND_FAILURE);
    }

    @Override
    protected Job prepare(Settings settings) {
        return Job.rewriting(
                settings,
                CsvConfig.ALONE.source(settings, settings.parsed(CHARACTER_SET, Charsets::named)),
                Stage.Factory.UNCHANGED,
                JsonSink.factory(OutputFormat.JSON_LINES));
    }
}
