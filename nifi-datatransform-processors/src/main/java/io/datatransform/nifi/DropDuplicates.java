package io.datatransform.nifi;

import io.datatransform.core.io.AttributeNames;
import io.datatransform.core.path.Path;
import io.datatransform.core.steps.duplicates.DuplicatesStage;
import io.datatransform.core.steps.duplicates.Keep;
import io.datatransform.core.steps.duplicates.RecordKey;
import io.datatransform.nifi.support.Attributes;
import io.datatransform.nifi.support.CommonProperties;
import io.datatransform.nifi.support.Descriptors;
import io.datatransform.nifi.support.Job;
import io.datatransform.nifi.support.RecordFormats;
import io.datatransform.nifi.support.SampledProcessor;
import io.datatransform.nifi.support.Settings;
import java.util.List;
import java.util.Set;
import org.apache.nifi.annotation.behavior.InputRequirement;
import org.apache.nifi.annotation.behavior.SideEffectFree;
import org.apache.nifi.annotation.behavior.SupportsBatching;
import org.apache.nifi.annotation.behavior.SystemResource;
import org.apache.nifi.annotation.behavior.SystemResourceConsideration;
import org.apache.nifi.annotation.behavior.WritesAttribute;
import org.apache.nifi.annotation.behavior.WritesAttributes;
import org.apache.nifi.annotation.documentation.CapabilityDescription;
import org.apache.nifi.annotation.documentation.Tags;
import org.apache.nifi.components.PropertyDescriptor;
import org.apache.nifi.processor.Relationship;

@Tags({"json", "duplicates", "deduplicate", "distinct", "unique", "jsonl", "datatransform"})
@CapabilityDescription(
        "Keeps the first or the last of each record within a FlowFile, and sends the others to 'duplicate'. Records are compared by meaning,"
                + " whole or by key paths, and need no schema.")
@InputRequirement(InputRequirement.Requirement.INPUT_REQUIRED)
@SideEffectFree
@SupportsBatching
@SystemResourceConsideration(
        resource = SystemResource.MEMORY,
        description =
                "Up to 24 bytes for each distinct record of a FlowFile, or 36 to keep the last. Tasks take turns when they need more than an eighth of the heap together.")
@WritesAttributes({
    @WritesAttribute(attribute = AttributeNames.RECORD_COUNT, description = Attributes.RECORD_COUNT_DOC),
    @WritesAttribute(attribute = AttributeNames.MIME_TYPE, description = Attributes.MIME_TYPE_DOC),
    @WritesAttribute(attribute = AttributeNames.REJECTED_COUNT, description = Attributes.REJECTED_COUNT_DOC),
    @WritesAttribute(attribute = AttributeNames.ARRAY_RECORDS, description = Attributes.ARRAY_RECORDS_DOC),
    @WritesAttribute(attribute = AttributeNames.PATHS_UNMATCHED, description = Attributes.PATHS_UNMATCHED_DOC),
    @WritesAttribute(attribute = AttributeNames.COLUMN_TYPES, description = Attributes.COLUMN_TYPES_DOC),
    @WritesAttribute(attribute = AttributeNames.DUPLICATE_COUNT, description = Attributes.DUPLICATE_COUNT_DOC),
    @WritesAttribute(attribute = Attributes.ERROR_MESSAGE, description = Attributes.ERROR_MESSAGE_DOC),
    @WritesAttribute(attribute = Attributes.ERROR_RECORD, description = Attributes.ERROR_RECORD_DOC),
    @WritesAttribute(attribute = Attributes.ERROR_PATH, description = Attributes.ERROR_PATH_DOC)
})
public final class DropDuplicates extends SampledProcessor {
    public static final PropertyDescriptor KEY_PATHS = Descriptors.parsed(
                    "Key Paths",
                    Path::parseList,
                    "The paths whose values make a record the same as another, separated by commas or line breaks. If not set, whole records are compared.")
            .build();

    public static final PropertyDescriptor IGNORED_PATHS = Descriptors.parsed(
                    "Ignored Paths",
                    Path::parseList,
                    "Paths that are left out of the comparison, such as the time of an export.")
            .build();

    public static final PropertyDescriptor KEEP = Descriptors.choice(
            "Keep",
            Keep.FIRST,
            "Which of equal records goes to 'success'. For Last the content is read twice, from a copy in Java's temporary folder.");

    private static final Relationship DUPLICATE = Descriptors.relationship(
            DuplicatesStage.DUPLICATE.name(), "The records that are repeats, if there are any.");

    public DropDuplicates() {
        super(
                List.of(
                        KEY_PATHS,
                        IGNORED_PATHS,
                        KEEP,
                        CommonProperties.TOP_LEVEL_ARRAY,
                        CommonProperties.OUTPUT_FORMAT,
                        CommonProperties.ERROR_HANDLING,
                        CommonProperties.MAX_RECORD_SIZE),
                Set.of(CommonProperties.SUCCESS, DUPLICATE, CommonProperties.FAILURE));
    }

    @Override
    protected Job prepare(Settings settings) {
        settings.unsetOrFilled(KEY_PATHS);
        RecordKey key = new RecordKey(settings.paths(KEY_PATHS), settings.paths(IGNORED_PATHS));
        Keep keep = settings.choice(KEEP, Keep.class);
        return Job.rewriting(
                settings,
                RecordFormats.source(settings, getLogger()),
                run -> new DuplicatesStage(key, keep, run),
                RecordFormats.sinks(settings, getLogger()));
    }
}
