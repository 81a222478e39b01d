package io.datatransform.nifi.support;

import io.datatransform.core.format.json.OutputFormat;
import io.datatransform.core.format.json.TopLevelArray;
import io.datatransform.core.io.ErrorHandling;
import io.datatransform.core.record.Limits;
import io.datatransform.core.schema.ColumnTypes;
import java.util.Set;
import org.apache.nifi.components.PropertyDescriptor;
import org.apache.nifi.processor.Relationship;
import org.apache.nifi.processor.util.StandardValidators;
import org.apache.nifi.serialization.RecordReaderFactory;
import org.apache.nifi.serialization.RecordSetWriterFactory;

/** The properties and relationships that mean the same on every processor that has them. */
public final class CommonProperties {
    public static final PropertyDescriptor OUTPUT_FORMAT = Descriptors.choice(
            "Output Format",
            OutputFormat.SAME_AS_INPUT,
            "Same as Input keeps an array an array, and lines lines. JSON Lines writes one record a line."
                    + " JSON Array writes one array of all records.");

    public static final PropertyDescriptor TOP_LEVEL_ARRAY = Descriptors.choice(
            "Top-Level Array",
            TopLevelArray.ELEMENTS_ARE_RECORDS,
            "Elements Are Records streams a top-level array, an element at a time; but lines of arrays such as [\"a\",1], and arrays that these processors wrote as records, stay whole. One Record takes every top-level array as one record.");

    public static final PropertyDescriptor ERROR_HANDLING = Descriptors.choice(
            "Error Handling",
            ErrorHandling.FAIL_FLOWFILE,
            "Fail FlowFile sends the whole FlowFile to 'failure', unchanged, at the first bad record. Reject Record"
                    + " lets the good records go on, and adds the relationship 'rejected' for the bad ones.");

    public static final PropertyDescriptor MAX_RECORD_SIZE = Descriptors.property(
                    "Max Record Size",
                    "The largest record that is read; a larger one fails its FlowFile. One record is in memory at a"
                            + " time, so the FlowFile itself may be of any size. At most 512 MB.")
            .required(true)
            .defaultValue(Limits.size(Limits.DEFAULT_RECORD_BYTES))
            .addValidator(StandardValidators.createDataSizeBoundsValidator(1, 512L * Limits.MEGABYTE))
            .build();

    public static final PropertyDescriptor PREVIEW_LENGTH = Descriptors.integer(
                    "Preview Length",
                    0,
                    "Above 0, that many characters of the first record go into the attributes preview.before and"
                            + " preview.after. Attributes are kept in provenance, so leave it at 0 for sensitive data.")
            .required(true)
            .defaultValue("0")
            .build();

    public static final PropertyDescriptor RECORD_READER = Descriptors.property(
                    "Record Reader",
                    "Reads any other format, such as XML. Unset, the processor reads the content itself, which is faster and keeps every digit.")
            .identifiesControllerService(RecordReaderFactory.class)
            .build();

    public static final PropertyDescriptor RECORD_WRITER = Descriptors.property(
                    "Record Writer",
                    "Writes any other format, such as Avro, in place of Output Format. The schema that it inherits covers all output records.")
            .identifiesControllerService(RecordSetWriterFactory.class)
            .build();

    static final String COLUMN_TYPES_SYNTAX =
            "A column on each line, as 'name: type'. The types are string, boolean, int, bigint, double, decimal(p,s), date, timestamp and binary (from Base64). Other columns get their type from all their values.";

    public static final PropertyDescriptor COLUMN_TYPES = Descriptors.parsed(
                    "Column Types",
                    ColumnTypes::new,
                    "The types of the table's columns, by their names after any pipeline. " + COLUMN_TYPES_SYNTAX)
            .build();

    public static final Relationship SUCCESS = Descriptors.relationship("success", "The result.");

    public static final Relationship ORIGINAL =
            Descriptors.relationship("original", "The incoming FlowFile, once its results have been made.");

    public static final Relationship FAILURE = Descriptors.relationship(
            "failure",
            "The incoming FlowFile byte for byte, with the cause in error.message. Nothing else is emitted for it.");

    static final Relationship REJECTED = Descriptors.relationship(
            "rejected",
            "The bad records as JSON Lines, each with its number, the path, the error and its original text."
                    + " Exists only when Error Handling is Reject Record.");

    public static final Set<Relationship> SUCCESS_AND_FAILURE = Set.of(SUCCESS, FAILURE);

    private CommonProperties() {}
}
