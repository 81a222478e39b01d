package io.datatransform.nifi;

import io.datatransform.core.io.AttributeNames;
import io.datatransform.core.steps.flatten.ArrayHandling;
import io.datatransform.core.steps.flatten.Flatten;
import io.datatransform.core.steps.flatten.KeyStyle;
import io.datatransform.core.steps.flatten.NestedObjects;
import io.datatransform.core.steps.flatten.OnCollision;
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

@Tags({"json", "flatten", "rename", "keys", "dots", "columns", "athena", "jsonl", "datatransform"})
@CapabilityDescription("Flattens nested JSON objects and renames keys: replaces dots, or makes column names for Athena,"
        + " Hive and SQL. Needs no schema, reads arrays and JSON Lines of any size, keeps every value exactly, and"
        + " reports keys that would overwrite each other.")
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
    @WritesAttribute(attribute = AttributeNames.COLUMN_TYPES, description = Attributes.COLUMN_TYPES_DOC),
    @WritesAttribute(attribute = Attributes.ERROR_MESSAGE, description = Attributes.ERROR_MESSAGE_DOC),
    @WritesAttribute(attribute = Attributes.ERROR_RECORD, description = Attributes.ERROR_RECORD_DOC),
    @WritesAttribute(attribute = Attributes.ERROR_PATH, description = Attributes.ERROR_PATH_DOC)
})
public final class FlattenKeys extends SampledProcessor {
    public static final PropertyDescriptor SEPARATOR = Descriptors.text(
                    "Separator", "What joins the parts of a key, and what replaces a dot. It may be of any length.")
            .required(true)
            .defaultValue("_")
            .build();

    public static final PropertyDescriptor NESTED_OBJECTS = Descriptors.choice(
            "Nested Objects",
            NestedObjects.FLATTEN,
            "Flatten makes {\"a\":{\"b\":1}} into {\"a_b\":1}. Keep leaves the nesting and only renames keys, at every"
                    + " depth. An empty object stays as a value.");

    public static final PropertyDescriptor ARRAYS = Descriptors.choice(
            "Arrays",
            ArrayHandling.KEEP,
            "Keep leaves an array in place and treats each object in it on its own. Index gives every element a key,"
                    + " as in a_0_b; an empty array stays as a value. JSON String writes the array, unchanged, as text, an empty one too.");

    public static final PropertyDescriptor KEY_STYLE = Descriptors.choice(
            "Key Style",
            KeyStyle.REPLACE_DOTS,
            "Replace Dots puts the separator for each dot in a key. Column Name gives lower-case letters, digits and"
                    + " underscores, so 'Unit Price ($)' becomes unit_price. Unchanged only joins keys.");

    public static final PropertyDescriptor ON_COLLISION = Descriptors.choice(
            "On Collision",
            OnCollision.FAIL,
            "What happens when two keys become one. Fail makes it an error that names both. Add Suffix keeps both"
                    + " values, as a_b and a_b_2. Keep First and Keep Last drop the other values.");

    public static final PropertyDescriptor MAX_DEPTH = Descriptors.integer(
                    "Max Depth",
                    1,
                    "How many levels are joined into one key. What lies deeper stays nested, with its keys renamed."
                            + " If it is not set, all levels are joined.")
            .build();

    public FlattenKeys() {
        super(
                Descriptors.joined(
                        List.of(SEPARATOR, NESTED_OBJECTS, ARRAYS, KEY_STYLE, ON_COLLISION, MAX_DEPTH),
                        RecordFormats.REWRITING),
                CommonProperties.SUCCESS_AND_FAILURE);
    }

    @Override
    protected Job prepare(Settings settings) {
        Flatten flatten = new Flatten(
                settings.text(SEPARATOR),
                settings.choice(NESTED_OBJECTS, NestedObjects.class),
                settings.choice(ARRAYS, ArrayHandling.class),
                settings.choice(KEY_STYLE, KeyStyle.class),
                settings.choice(ON_COLLISION, OnCollision.class),
                settings.optional(MAX_DEPTH) == null ? Flatten.ANY_DEPTH : settings.integer(MAX_DEPTH),
                settings.limits());
        return Job.rewriting(
                settings,
                RecordFormats.source(settings, getLogger()),
                flatten,
                RecordFormats.sinks(settings, getLogger()));
    }
}
