package io.datatransform.nifi;

import io.datatransform.core.json.OutputFormat;
import io.datatransform.core.path.Path;
import io.datatransform.core.run.InputRecord;
import io.datatransform.core.run.Transform;
import io.datatransform.core.step.duplicates.HashMemory;
import io.datatransform.core.step.duplicates.SeenRecords;
import io.datatransform.core.value.Value;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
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
import org.jspecify.annotations.Nullable;

@Tags({"json", "duplicates", "deduplicate", "distinct", "unique", "jsonl", "datatransform"})
@CapabilityDescription(
        "Keeps the first of each record within a FlowFile, and sends the others to 'duplicate'. Records are compared by meaning,"
                + " whole or by key paths, and need no schema.")
@InputRequirement(InputRequirement.Requirement.INPUT_REQUIRED)
@SideEffectFree
@SupportsBatching
@SystemResourceConsideration(
        resource = SystemResource.MEMORY,
        description =
                "Up to 24 bytes for each distinct record of a FlowFile. Tasks take turns when they need more than an eighth of the heap together.")
@WritesAttributes({
    @WritesAttribute(attribute = Attributes.RECORD_COUNT, description = Attributes.RECORD_COUNT_DOC),
    @WritesAttribute(attribute = Attributes.MIME_TYPE, description = Attributes.MIME_TYPE_DOC),
    @WritesAttribute(attribute = Attributes.REJECTED_COUNT, description = Attributes.REJECTED_COUNT_DOC),
    @WritesAttribute(attribute = Attributes.ARRAY_RECORDS, description = Attributes.ARRAY_RECORDS_DOC),
    @WritesAttribute(attribute = Attributes.PATHS_UNMATCHED, description = Attributes.PATHS_UNMATCHED_DOC),
    @WritesAttribute(attribute = Attributes.ERROR_MESSAGE, description = Attributes.ERROR_MESSAGE_DOC),
    @WritesAttribute(attribute = Attributes.ERROR_RECORD, description = Attributes.ERROR_RECORD_DOC),
    @WritesAttribute(attribute = Attributes.ERROR_PATH, description = Attributes.ERROR_PATH_DOC)
})
public final class DropDuplicates extends FlowFileProcessor {
    public static final PropertyDescriptor KEY_PATHS = Descriptors.parsed(
                    "Key Paths",
                    Path::parseList,
                    "The paths whose values make a record the same as another, separated by commas or line breaks. Unset, the whole record counts.")
            .build();

    static final Relationship DUPLICATE =
            Descriptors.relationship("duplicate", "The records that repeat an earlier one, if there are any.");

    public DropDuplicates() {
        super(
                List.of(
                        KEY_PATHS,
                        Shared.TOP_LEVEL_ARRAY,
                        Shared.OUTPUT_FORMAT,
                        Shared.ERROR_HANDLING,
                        Shared.MAX_RECORD_SIZE),
                Set.of(Shared.SUCCESS, DUPLICATE, Shared.FAILURE));
    }

    @Override
    Job prepare(Settings settings) {
        List<Path> keyPaths = settings.isSet(KEY_PATHS)
                ? settings.parsed(KEY_PATHS, text -> Path.parseList(text, settings.arraysAreRecords()))
                : List.of();
        OutputFormat format = settings.choice(Shared.OUTPUT_FORMAT, OutputFormat.class);
        return new TransformJob(settings, exchange -> new Sorting(exchange, keyPaths, format), false);
    }

    /** The work on one FlowFile. */
    private static final class Sorting implements Transform {
        private final Exchange exchange;
        private final OutputFormat format;
        private final SeenRecords seen;
        private @Nullable JsonFlowFile duplicates;

        Sorting(Exchange exchange, List<Path> keyPaths, OutputFormat format) {
            this.exchange = exchange;
            this.format = format;
            this.seen = new SeenRecords(
                    keyPaths, exchange.closing(HashMemory.OF_THIS_HEAP.claim()), exchange.unmatchedPaths());
        }

        @Override
        public void apply(InputRecord record, boolean rejectable, Consumer<Value> results) {
            if (seen.add(record.value())) {
                results.accept(record.value());
                return;
            }
            if (duplicates == null) {
                boolean array =
                        format == OutputFormat.JSON_ARRAY || (format == OutputFormat.SAME_AS_INPUT && record.inArray());
                duplicates = new JsonFlowFile(
                        exchange.create(DUPLICATE), array ? OutputFormat.JSON_ARRAY : OutputFormat.JSON_LINES);
            }
            duplicates.sink().write(record.value());
        }

        @Override
        public void finish() {
            seen.finish();
            if (duplicates != null) {
                duplicates.finish();
            }
        }
    }
}
