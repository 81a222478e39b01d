package io.datatransform.nifi;

import io.datatransform.core.format.Formats;
import io.datatransform.core.format.json.JsonOptions;
import io.datatransform.core.format.json.OutputFormat;
import io.datatransform.core.format.json.SplitSink;
import io.datatransform.core.io.AttributeNames;
import io.datatransform.core.path.Path;
import io.datatransform.core.record.ConfigException;
import io.datatransform.core.steps.explode.EmptyArrays;
import io.datatransform.core.steps.explode.Explode;
import io.datatransform.core.steps.explode.ExplodeStage;
import io.datatransform.nifi.support.Attributes;
import io.datatransform.nifi.support.CommonProperties;
import io.datatransform.nifi.support.Descriptors;
import io.datatransform.nifi.support.Job;
import io.datatransform.nifi.support.SampledProcessor;
import io.datatransform.nifi.support.Settings;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.nifi.annotation.behavior.InputRequirement;
import org.apache.nifi.annotation.behavior.SideEffectFree;
import org.apache.nifi.annotation.behavior.SupportsBatching;
import org.apache.nifi.annotation.behavior.WritesAttribute;
import org.apache.nifi.annotation.behavior.WritesAttributes;
import org.apache.nifi.annotation.documentation.CapabilityDescription;
import org.apache.nifi.annotation.documentation.Tags;
import org.apache.nifi.components.PropertyDescriptor;
import org.apache.nifi.processor.Relationship;

@Tags({"json", "split", "explode", "unnest", "array", "fork", "jsonl", "datatransform"})
@CapabilityDescription(
        "Makes a row of each element of a JSON array, also one that is held in a string, with fields of its"
                + " parent, and emits the rows one by one or in batches. Streams arrays of any size, keeps parents that have"
                + " no elements, and can take the place of SplitJson.")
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
    @WritesAttribute(attribute = AttributeNames.EMPTY_COUNT, description = "How many records gave no row."),
    @WritesAttribute(attribute = AttributeNames.COLUMN_TYPES, description = Attributes.COLUMN_TYPES_DOC),
    @WritesAttribute(attribute = Attributes.ERROR_MESSAGE, description = Attributes.ERROR_MESSAGE_DOC),
    @WritesAttribute(attribute = Attributes.ERROR_RECORD, description = Attributes.ERROR_RECORD_DOC),
    @WritesAttribute(attribute = Attributes.ERROR_PATH, description = Attributes.ERROR_PATH_DOC),
    @WritesAttribute(
            attribute = AttributeNames.FRAGMENT_ID,
            description = "One random id for all splits of an input, and for the original."),
    @WritesAttribute(attribute = AttributeNames.FRAGMENT_INDEX, description = "The split's position, from 0."),
    @WritesAttribute(
            attribute = AttributeNames.FRAGMENT_COUNT,
            description = "How many splits the input gave; on the original too."),
    @WritesAttribute(attribute = AttributeNames.ORIGINAL_FILENAME, description = "The input's filename.")
})
public final class SplitJsonArray extends SampledProcessor {

    public static final PropertyDescriptor ARRAY_PATH = Descriptors.parsed(
                    "Array Path",
                    Path::parse,
                    "Where the array is in each record, such as data.items, or items[?@.price > 10] for some of its elements."
                            + " The value may be an array, a string that"
                            + " holds JSON, or one object. $ emits each record as it is: each element of a top-level"
                            + " array, or each line of JSON Lines.")
            .required(true)
            .defaultValue("$")
            .build();

    public static final PropertyDescriptor PARENT_FIELDS = Descriptors.parsed(
                    "Parent Fields",
                    SplitJsonArray::parentPaths,
                    "Paths of the fields that go first in every row, each under its last name, separated by commas or"
                            + " line breaks. * is every top-level field but the one that holds the array.")
            .build();

    public static final PropertyDescriptor PARENT_PREFIX = Descriptors.text(
                    "Parent Prefix",
                    "Put before the names of the parent fields. Needed if parent and element have a name in common.")
            .build();

    public static final PropertyDescriptor INDEX_FIELD = Descriptors.text(
                    "Index Field", "The name of a last field in every row, for the element's position from 0.")
            .build();

    public static final PropertyDescriptor EMPTY_ARRAYS = Descriptors.choice(
            "Empty Arrays",
            EmptyArrays.KEEP_PARENT,
            "Keep Parent gives one row of the parent fields, if any are set, for an empty, null or absent array."
                    + " Without any, a record that lacks the array is an error. Drop gives no row, and no error.");

    public static final PropertyDescriptor RECORDS_PER_SPLIT = Descriptors.integer(
                    "Records Per Split",
                    0,
                    "How many rows go into one FlowFile. 0 puts all of them in one, which is by far the fastest.")
            .required(true)
            .defaultValue("1")
            .build();

    public static final PropertyDescriptor MAX_SPLITS = Descriptors.integer(
                    "Max Splits",
                    1,
                    "The most FlowFiles that one input may give; with more it fails. NiFi holds them all in memory"
                            + " until the last is written.")
            .required(true)
            .defaultValue("100000")
            .build();

    private static final PropertyDescriptor OUTPUT_FORMAT = new PropertyDescriptor.Builder()
            .fromPropertyDescriptor(CommonProperties.OUTPUT_FORMAT)
            .description("Splits are JSON Lines, unless this is JSON Array. Under Same as Input with one record per"
                    + " split, each is that record alone, with no line break, as from SplitJson.")
            .build();

    private static final PropertyDescriptor MAX_RECORD_SIZE = new PropertyDescriptor.Builder()
            .fromPropertyDescriptor(CommonProperties.MAX_RECORD_SIZE)
            .description("The largest element or parent field that is read; a larger one fails its FlowFile. The array"
                    + " itself may be of any size, unless it is held in a string. At most 512 MB.")
            .build();

    public static final Relationship SPLIT = Descriptors.relationship("split", "The rows.");

    public SplitJsonArray() {
        super(
                List.of(
                        ARRAY_PATH,
                        PARENT_FIELDS,
                        PARENT_PREFIX,
                        INDEX_FIELD,
                        EMPTY_ARRAYS,
                        RECORDS_PER_SPLIT,
                        MAX_SPLITS,
                        CommonProperties.TOP_LEVEL_ARRAY,
                        OUTPUT_FORMAT,
                        CommonProperties.ERROR_HANDLING,
                        MAX_RECORD_SIZE,
                        CommonProperties.PREVIEW_LENGTH),
                Set.of(SPLIT, CommonProperties.ORIGINAL, CommonProperties.FAILURE));
    }

    @Override
    protected Job prepare(Settings settings) {
        Explode explode = explode(settings);
        // Flows made for SplitJson write $.* too.
        boolean ofTopLevelArray =
                settings.parsed(ARRAY_PATH, text -> Path.parse(text, true)).isTopLevelElements();
        boolean arraysAreRecords = settings.arraysAreRecords();
        List<Path> paths = Stream.concat(Stream.of(explode.arrayPath()), settings.paths(PARENT_FIELDS).stream())
                .toList();
        boolean streams =
                !explode.arrayPath().isRoot() || ((ofTopLevelArray || explode.selectsRecords()) && arraysAreRecords);
        JsonOptions json = new JsonOptions(
                arraysAreRecords,
                streams ? new JsonOptions.Streamed(explode.arraySelection(), explode.parentSelection()) : null);
        OutputFormat format = settings.choice(OUTPUT_FORMAT, OutputFormat.class);
        int recordsPerSplit = settings.integer(RECORDS_PER_SPLIT);
        int maxSplits = settings.integer(MAX_SPLITS);
        return Job.forking(
                settings,
                Formats.json(json),
                run -> new ExplodeStage(explode, ofTopLevelArray, paths, run),
                (route, inArray, run) -> new SplitSink(run, format, recordsPerSplit, maxSplits),
                SPLIT);
    }

    private static Explode explode(Settings settings) {
        List<Path> parentFields = settings.paths(PARENT_FIELDS);
        Explode explode = new Explode(
                settings.parsed(ARRAY_PATH, text -> Path.parse(text, settings.arraysAreRecords())),
                parentFields,
                false,
                settings.text(PARENT_PREFIX),
                settings.optional(INDEX_FIELD),
                settings.choice(EMPTY_ARRAYS, EmptyArrays.class),
                settings.limits());
        if (explode.arrayPath().isRoot() && !parentFields.isEmpty()) {
            throw new ConfigException("Parent Fields is set, but the Array Path " + explode.arrayPath() + " emits whole"
                    + " records, which have no parent. Name the array in Array Path, or clear Parent Fields.");
        }
        return explode;
    }

    private static List<Path> parentPaths(String text) {
        return text.isBlank() ? List.of() : Path.parseList(text);
    }
}
