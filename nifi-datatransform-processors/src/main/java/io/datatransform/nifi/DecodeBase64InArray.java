package io.datatransform.nifi;

import io.datatransform.core.io.AttributeNames;
import io.datatransform.core.path.Path;
import io.datatransform.core.steps.base64.Base64Decode;
import io.datatransform.core.steps.base64.DecodeAs;
import io.datatransform.core.text.Charsets;
import io.datatransform.nifi.support.Attributes;
import io.datatransform.nifi.support.CommonProperties;
import io.datatransform.nifi.support.Descriptors;
import io.datatransform.nifi.support.Job;
import io.datatransform.nifi.support.RecordFormats;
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

@Tags({"json", "base64", "decode", "array", "jsonl", "datatransform"})
@CapabilityDescription(
        "Decodes the Base64 values at the given paths of JSON records, in arrays of any length or anywhere"
                + " else, to text, JSON or hex. Needs no schema or script, leaves all other values exactly as they are, and"
                + " reports a bad value by record and path.")
@InputRequirement(InputRequirement.Requirement.INPUT_REQUIRED)
@SideEffectFree
@SupportsBatching
@WritesAttributes({
    @WritesAttribute(attribute = AttributeNames.RECORD_COUNT, description = Attributes.RECORD_COUNT_DOC),
    @WritesAttribute(attribute = AttributeNames.MIME_TYPE, description = Attributes.MIME_TYPE_DOC),
    @WritesAttribute(attribute = AttributeNames.REJECTED_COUNT, description = Attributes.REJECTED_COUNT_DOC),
    @WritesAttribute(attribute = AttributeNames.PREVIEW_BEFORE, description = Attributes.PREVIEW_BEFORE_DOC),
    @WritesAttribute(attribute = AttributeNames.PREVIEW_AFTER, description = Attributes.PREVIEW_AFTER_DOC),
    @WritesAttribute(attribute = AttributeNames.ARRAY_RECORDS, description = Attributes.ARRAY_RECORDS_DOC),
    @WritesAttribute(attribute = AttributeNames.PATHS_UNMATCHED, description = Attributes.PATHS_UNMATCHED_DOC),
    @WritesAttribute(attribute = AttributeNames.COLUMN_TYPES, description = Attributes.COLUMN_TYPES_DOC),
    @WritesAttribute(attribute = Attributes.ERROR_MESSAGE, description = Attributes.ERROR_MESSAGE_DOC),
    @WritesAttribute(attribute = Attributes.ERROR_RECORD, description = Attributes.ERROR_RECORD_DOC),
    @WritesAttribute(attribute = Attributes.ERROR_PATH, description = Attributes.ERROR_PATH_DOC)
})
public final class DecodeBase64InArray extends SampledProcessor {
    public static final PropertyDescriptor PATHS = Descriptors.parsed(
                    "Paths",
                    Path::parseList,
                    "Where the Base64 values are, such as A[*].BB or ..payload; several paths are separated by commas"
                            + " or line breaks. A path that lands on an array decodes each string in it. Null, empty"
                            + " and absent values stay as they are.")
            .required(true)
            .build();

    public static final PropertyDescriptor CHARACTER_SET = Descriptors.parsed(
                    "Character Set",
                    Charsets::named,
                    "The character set of the decoded bytes, such as UTF-8 or EUC-KR. Bytes that are not valid in it"
                            + " are an error. The output is always UTF-8.")
            .required(true)
            .defaultValue("UTF-8")
            .build();

    public static final PropertyDescriptor DECODE_AS = Descriptors.choice(
            "Decode As",
            DecodeAs.TEXT,
            "Text gives a string; gzip is decompressed first. JSON parses that text and puts the value in its place. Hex gives the bytes as"
                    + " lower-case hex digits, for binary data.");

    public DecodeBase64InArray() {
        super(
                Descriptors.joined(List.of(PATHS, CHARACTER_SET, DECODE_AS), RecordFormats.REWRITING),
                CommonProperties.SUCCESS_AND_FAILURE);
    }

    @Override
    protected Job prepare(Settings settings) {
        List<Path> paths = settings.paths(PATHS);
        Base64Decode decode = new Base64Decode(
                paths,
                settings.parsed(CHARACTER_SET, Charsets::named),
                settings.choice(DECODE_AS, DecodeAs.class),
                settings.limits());
        return Job.rewriting(
                settings,
                RecordFormats.source(settings, getLogger()),
                decode,
                RecordFormats.sinks(settings, getLogger()));
    }
}
