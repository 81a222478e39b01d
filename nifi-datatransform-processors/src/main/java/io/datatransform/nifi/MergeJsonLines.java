package io.datatransform.nifi;

import static java.util.Objects.requireNonNull;

import io.datatransform.core.io.AttributeNames;
import io.datatransform.core.merge.MergeStrategy;
import io.datatransform.core.record.Limits;
import io.datatransform.nifi.merge.MergeJob;
import io.datatransform.nifi.support.Attributes;
import io.datatransform.nifi.support.CanvasWording;
import io.datatransform.nifi.support.CommonProperties;
import io.datatransform.nifi.support.Descriptors;
import io.datatransform.nifi.support.Settings;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.ToIntFunction;
import org.apache.nifi.annotation.behavior.InputRequirement;
import org.apache.nifi.annotation.behavior.ReadsAttribute;
import org.apache.nifi.annotation.behavior.ReadsAttributes;
import org.apache.nifi.annotation.behavior.SideEffectFree;
import org.apache.nifi.annotation.behavior.TriggerWhenEmpty;
import org.apache.nifi.annotation.behavior.WritesAttribute;
import org.apache.nifi.annotation.behavior.WritesAttributes;
import org.apache.nifi.annotation.documentation.CapabilityDescription;
import org.apache.nifi.annotation.documentation.Tags;
import org.apache.nifi.annotation.lifecycle.OnScheduled;
import org.apache.nifi.annotation.lifecycle.OnStopped;
import org.apache.nifi.components.PropertyDescriptor;
import org.apache.nifi.flowfile.FlowFile;
import org.apache.nifi.processor.AbstractSessionFactoryProcessor;
import org.apache.nifi.processor.ProcessContext;
import org.apache.nifi.processor.ProcessSession;
import org.apache.nifi.processor.ProcessSessionFactory;
import org.apache.nifi.processor.Relationship;
import org.apache.nifi.processor.util.StandardValidators;
import org.jspecify.annotations.Nullable;

@Tags({"json", "jsonl", "avro", "merge", "convert", "defragment", "bin", "datatransform"})
@CapabilityDescription(
        "Turns Avro container files and JSON in any framing into JSON Lines: each FlowFile by itself, the"
                + " fragments of a split in their order, or many packed into one. Streams, needs no schema, and keeps decimals and"
                + " times exact. Takes the place of SplitAvro, ConvertAvroToJSON and MergeContent.")
@InputRequirement(InputRequirement.Requirement.INPUT_REQUIRED)
@SideEffectFree
@TriggerWhenEmpty
@ReadsAttributes({
    @ReadsAttribute(
            attribute = AttributeNames.FRAGMENT_ID,
            description = "For Defragment: the same on all fragments of a set."),
    @ReadsAttribute(
            attribute = AttributeNames.FRAGMENT_INDEX,
            description = "For Defragment: the fragment's position, from 0 or 1."),
    @ReadsAttribute(
            attribute = AttributeNames.FRAGMENT_COUNT,
            description = "For Defragment: how many fragments the set has; on at least one of them."),
    @ReadsAttribute(
            attribute = AttributeNames.ORIGINAL_FILENAME,
            description = "For Defragment: the result's filename.")
})
@WritesAttributes({
    @WritesAttribute(attribute = AttributeNames.RECORD_COUNT, description = Attributes.RECORD_COUNT_DOC),
    @WritesAttribute(attribute = AttributeNames.MIME_TYPE, description = "application/x-ndjson"),
    @WritesAttribute(attribute = MergeJob.MERGE_COUNT, description = "How many FlowFiles were merged."),
    @WritesAttribute(
            attribute = AttributeNames.FILENAME,
            description = "Under Defragment, segment.original.filename or else the filename that the fragments share."
                    + " Otherwise that of a single input. Failing those, the result's uuid."),
    @WritesAttribute(attribute = AttributeNames.ARRAY_RECORDS, description = Attributes.ARRAY_RECORDS_DOC),
    @WritesAttribute(attribute = AttributeNames.COLUMN_TYPES, description = Attributes.COLUMN_TYPES_DOC),
    @WritesAttribute(attribute = Attributes.ERROR_MESSAGE, description = Attributes.ERROR_MESSAGE_DOC),
    @WritesAttribute(attribute = Attributes.ERROR_RECORD, description = Attributes.ERROR_RECORD_DOC),
    @WritesAttribute(attribute = Attributes.ERROR_PATH, description = Attributes.ERROR_PATH_DOC)
})
public final class MergeJsonLines extends AbstractSessionFactoryProcessor {

    public static final PropertyDescriptor MERGE_STRATEGY = Descriptors.choice(
            "Merge Strategy",
            MergeStrategy.EACH_FLOWFILE,
            "Each FlowFile only converts. Defragment joins the fragments of a set, by their fragment.* attributes, in the"
                    + " order of their indexes. Bin-Packing joins FlowFiles as they come, until a bin is full or old.");
    public static final PropertyDescriptor CORRELATION_ATTRIBUTE = Descriptors.text(
                    "Correlation Attribute Name",
                    "For Bin-Packing: FlowFiles with one value of this attribute share a bin, as do those that lack it.")
            .build();
    public static final PropertyDescriptor MAX_RECORDS = Descriptors.integer(
                    "Maximum Number of Records",
                    1,
                    "For Bin-Packing: the most records in a bin. A FlowFile is never divided, so one with more leaves alone.")
            .build();
    public static final PropertyDescriptor MAX_BIN_SIZE = Descriptors.property(
                    "Maximum Bin Size",
                    "For Bin-Packing: the most JSON Lines in a bin, by size. A FlowFile is never divided, so one that gives more leaves alone.")
            .required(true)
            .defaultValue("1 GB")
            .addValidator(StandardValidators.createDataSizeBoundsValidator(1, Long.MAX_VALUE))
            .build();
    public static final PropertyDescriptor MAX_BIN_AGE = Descriptors.property(
                    "Max Bin Age",
                    "How long a bin waits, from its first FlowFile. Then Bin-Packing merges what it has, and Defragment"
                            + " sends the incomplete set to 'failure'.")
            .required(true)
            .defaultValue("5 min")
            .addValidator(StandardValidators.TIME_PERIOD_VALIDATOR)
            .build();
    public static final PropertyDescriptor MAX_HELD = Descriptors.integer(
                    "Max Held FlowFiles",
                    1,
                    "The most FlowFiles that wait in all bins together, with their attributes in memory. With one more,"
                            + " the oldest bin leaves as it would at Max Bin Age.")
            .required(true)
            .defaultValue("200000")
            .build();

    public static final Relationship MERGED = MergeJob.MERGED;

    private static final List<PropertyDescriptor> PROPERTIES = List.of(
            MERGE_STRATEGY,
            CORRELATION_ATTRIBUTE,
            MAX_RECORDS,
            MAX_BIN_SIZE,
            MAX_BIN_AGE,
            MAX_HELD,
            CommonProperties.TOP_LEVEL_ARRAY,
            CommonProperties.MAX_RECORD_SIZE,
            CommonProperties.RECORD_READER);
    private static final Set<Relationship> RELATIONSHIPS =
            Set.of(MERGED, CommonProperties.ORIGINAL, CommonProperties.FAILURE);

    /** Small FlowFiles share a commit, and a large one keeps no others waiting for theirs. */
    private static final int BATCH_FLOWFILES = 1000;

    private static final long BATCH_BYTES = 8L * Limits.MEGABYTE;

    private volatile @Nullable MergeJob job;

    @Override
    protected List<PropertyDescriptor> getSupportedPropertyDescriptors() {
        return PROPERTIES;
    }

    @Override
    public Set<Relationship> getRelationships() {
        return RELATIONSHIPS;
    }

    @OnScheduled
    public void start(ProcessContext context) {
        stop();
        Duration maxAge = Duration.ofNanos(context.getProperty(MAX_BIN_AGE).asTimePeriod(TimeUnit.NANOSECONDS));
        Settings settings = Settings.of(context, PROPERTIES);
        long maxRecords = settings.optional(MAX_RECORDS) == null ? Long.MAX_VALUE : settings.integer(MAX_RECORDS);
        MergeJob.BinLimits bins =
                new MergeJob.BinLimits(maxAge, settings.integer(MAX_HELD), maxRecords, settings.bytes(MAX_BIN_SIZE));
        job = new MergeJob(
                settings,
                settings.choice(MERGE_STRATEGY, MergeStrategy.class),
                bins,
                CORRELATION_ATTRIBUTE,
                CanvasWording.of(PROPERTIES),
                getLogger());
    }

    @OnStopped
    public void stop() {
        MergeJob current = job;
        if (current != null) {
            current.stop();
        }
    }

    /** Works off as much as was queued at its start, unless the processor is stopped or meets back pressure. */
    @Override
    public void onTrigger(ProcessContext context, ProcessSessionFactory sessions) {
        MergeJob current = requireNonNull(job, "The processor was not scheduled");
        boolean wasScheduled = isScheduled();
        int queued = inSession(sessions, session -> session.getQueueSize().getObjectCount());
        long taken = 0;
        boolean backlog = false;
        while (taken < queued && !backlog) {
            int count = inSession(sessions, session -> {
                List<FlowFile> batch = takeBatch(session);
                current.accept(sessions, session, batch);
                return batch.size();
            });
            if (count == 0) {
                break;
            }
            taken += count;
            boolean stopping = wasScheduled && !isScheduled();
            backlog = taken < queued
                    && (stopping || !context.getAvailableRelationships().containsAll(RELATIONSHIPS));
        }
        expire(current, sessions, backlog);
        if (taken == 0) {
            context.yield();
        }
    }

    private static void expire(MergeJob job, ProcessSessionFactory sessions, boolean backlog) {
        inSession(sessions, session -> {
            job.expire(session, backlog);
            return 0;
        });
    }

    private static List<FlowFile> takeBatch(ProcessSession session) {
        List<FlowFile> batch = new ArrayList<>();
        long bytes = 0;
        while (batch.size() < BATCH_FLOWFILES && bytes < BATCH_BYTES) {
            FlowFile flowFile = session.get();
            if (flowFile == null) {
                break;
            }
            batch.add(flowFile);
            bytes += flowFile.getSize();
        }
        return batch;
    }

    /** Anything but bad data, such as a repository's error, passes through here and rolls the session back. */
    private static int inSession(ProcessSessionFactory sessions, ToIntFunction<ProcessSession> work) {
        ProcessSession session = sessions.createSession();
        try {
            int result = work.applyAsInt(session);
            session.commitAsync();
            return result;
        } catch (RuntimeException | Error e) {
            session.rollback(true);
            throw e;
        }
    }
}
