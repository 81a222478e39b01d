package io.datatransform.nifi.merge;

import io.datatransform.core.format.json.JsonSink;
import io.datatransform.core.format.json.OutputFormat;
import io.datatransform.core.io.AttributeNames;
import io.datatransform.core.io.ErrorHandling;
import io.datatransform.core.io.Flow;
import io.datatransform.core.io.Output;
import io.datatransform.core.io.Stage;
import io.datatransform.core.merge.Arrival;
import io.datatransform.core.merge.FragmentBins;
import io.datatransform.core.merge.Group;
import io.datatransform.core.merge.MergeStrategy;
import io.datatransform.core.merge.PackedBins;
import io.datatransform.core.record.ConfigException;
import io.datatransform.core.record.ErrorKind;
import io.datatransform.core.record.FatalDataException;
import io.datatransform.core.record.Wording;
import io.datatransform.nifi.support.Descriptors;
import io.datatransform.nifi.support.RecordFormats;
import io.datatransform.nifi.support.Settings;
import java.io.OutputStream;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.apache.commons.io.output.CountingOutputStream;
import org.apache.nifi.components.PropertyDescriptor;
import org.apache.nifi.flowfile.FlowFile;
import org.apache.nifi.logging.ComponentLog;
import org.apache.nifi.processor.ProcessSession;
import org.apache.nifi.processor.ProcessSessionFactory;
import org.apache.nifi.processor.Relationship;
import org.jspecify.annotations.Nullable;

/** What MergeJsonLines does between a start and a stop. Concurrent tasks share it. */
public final class MergeJob {
    public static final String MERGE_COUNT = "merge.count";
    public static final Relationship MERGED = Descriptors.relationship("merged", "The JSON Lines.");

    private final Settings settings;
    private final ComponentLog logger;
    private final MergeStrategy strategy;
    private final PropertyDescriptor correlation;
    private final Wording wording;
    private final Flow flow;

    /** Null where nothing waits. */
    private final @Nullable HeldFlowFiles<?> held;

    /** @param maxRecords in one bin, as are {@code maxBytes} */
    public record BinLimits(Duration maxAge, int maxHeld, long maxRecords, long maxBytes) {}

    /** @param correlation the property that names the attribute by which FlowFiles share a bin */
    public MergeJob(
            Settings settings,
            MergeStrategy strategy,
            BinLimits bins,
            PropertyDescriptor correlation,
            Wording wording,
            ComponentLog logger) {
        this.settings = settings;
        this.correlation = correlation;
        this.wording = wording;
        this.logger = logger;
        this.strategy = strategy;
        this.flow = new Flow(
                RecordFormats.source(settings, logger),
                Stage.Factory.UNCHANGED,
                JsonSink.factory(OutputFormat.JSON_LINES),
                ErrorHandling.FAIL_FLOWFILE,
                settings.limits(),
                0);
        this.held = switch (strategy) {
            case EACH_FLOWFILE -> null;
            case DEFRAGMENT ->
                new HeldFlowFiles<>(
                        new FragmentBins<FlowFile>(bins.maxAge(), bins.maxHeld()),
                        (session, flowFile) -> fragment(flowFile));
            case BIN_PACKING ->
                new HeldFlowFiles<>(
                        new PackedBins<FlowFile>(bins.maxAge(), bins.maxHeld(), bins.maxRecords(), bins.maxBytes()),
                        this::measure);
        };
    }

    public void accept(ProcessSessionFactory sessions, ProcessSession session, List<FlowFile> flowFiles) {
        Merger merger = new Merger(session, flow, strategy, wording, logger);
        if (held == null) {
            flowFiles.forEach(flowFile -> merger.deliver(new Group<>(List.of(flowFile), null)));
        } else {
            held.add(sessions, session, flowFiles, merger::fail).forEach(merger::deliver);
        }
    }

    /** @param backlog whether FlowFiles were left in the queue. They may complete a set, so none is given up then. */
    public void expire(ProcessSession session, boolean backlog) {
        if (held != null && !(backlog && strategy == MergeStrategy.DEFRAGMENT)) {
            held.expire(session).forEach(new Merger(session, flow, strategy, wording, logger)::deliver);
        }
    }

    public void stop() {
        if (held != null) {
            held.rollBack();
        }
    }

    private static Arrival.Fragment<FlowFile> fragment(FlowFile flowFile) {
        return Arrival.Fragment.of(
                flowFile,
                flowFile.getAttribute(AttributeNames.FRAGMENT_ID),
                flowFile.getAttribute(AttributeNames.FRAGMENT_INDEX),
                flowFile.getAttribute(AttributeNames.FRAGMENT_COUNT));
    }

    /** Converts it once for nothing, which finds its size, and any fault before a line of it is in a bin. */
    private Arrival.Measured<FlowFile> measure(ProcessSession session, FlowFile flowFile) {
        Object key = correlation(flowFile);
        Measure measure = new Measure();
        try (Parts parts = new Parts(session, List.of(flowFile))) {
            parts.runThrough(flow, measure);
        }
        return new Arrival.Measured<>(flowFile, key, measure.records, measure.bytes.getByteCount());
    }

    private Optional<String> correlation(FlowFile flowFile) {
        try {
            Settings own =
                    settings.with(settings.evaluate(expression -> expression.evaluateAttributeExpressions(flowFile)));
            return Optional.ofNullable(own.optional(correlation))
                    .map(String::strip)
                    .map(flowFile::getAttribute);
        } catch (ConfigException e) {
            throw new FatalDataException(ErrorKind.SETTINGS, "Its bin is not known. " + e.problem());
        }
    }

    private static final class Measure implements Output {
        private final CountingOutputStream bytes = new CountingOutputStream(OutputStream.nullOutputStream());
        private long records;

        @Override
        public OutputStream open() {
            return bytes;
        }

        @Override
        public void close() {}

        @Override
        public void putAttribute(String name, String value) {
            if (name.equals(AttributeNames.RECORD_COUNT)) {
                records += Long.parseLong(value);
            }
        }

        @Override
        public void discard() {}
    }
}
