package io.datatransform.nifi.support;

import io.datatransform.core.config.InputConfig;
import io.datatransform.core.config.OutputConfig;
import java.util.Set;
import org.apache.nifi.components.PropertyDescriptor;
import org.apache.nifi.processor.Relationship;
import org.apache.nifi.serialization.RecordReaderFactory;
import org.apache.nifi.serialization.RecordSetWriterFactory;

/** The properties and relationships that mean the same on every processor that has them. */
public final class CommonProperties {
    public static final PropertyDescriptor OUTPUT_FORMAT = Descriptors.of(OutputConfig.OUTPUT_FORMAT);
    public static final PropertyDescriptor TOP_LEVEL_ARRAY = Descriptors.of(InputConfig.TOP_LEVEL_ARRAY);
    public static final PropertyDescriptor ERROR_HANDLING = Descriptors.of(OutputConfig.ERROR_HANDLING);
    public static final PropertyDescriptor MAX_RECORD_SIZE = Descriptors.of(InputConfig.MAX_RECORD_SIZE);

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
                    "Reads any other format, such as XML. If not set, the processor reads the content itself, which is faster and keeps every digit.")
            .identifiesControllerService(RecordReaderFactory.class)
            .build();

    public static final PropertyDescriptor RECORD_WRITER = Descriptors.property(
                    "Record Writer",
                    "Writes any other format, such as Avro, in place of Output Format. The schema that it inherits covers all output records.")
            .identifiesControllerService(RecordSetWriterFactory.class)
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
