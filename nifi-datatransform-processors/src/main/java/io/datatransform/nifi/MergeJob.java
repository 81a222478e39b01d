package io.datatransform.nifi;

import io.datatransform.core.ConfigException;
import io.datatransform.core.ErrorKind;
import io.datatransform.core.FatalDataException;
import io.datatransform.core.json.JsonSink;
import io.datatransform.core.json.OutputFormat;
import io.datatransform.core.merge.Arrival;
import io.datatransform.core.merge.FragmentBins;
import io.datatransform.core.merge.Group;
import io.datatransform.core.merge.MergeStrategy;
import io.datatransform.core.merge.PackedBins;
import java.io.OutputStream;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.apache.commons.io.output.CountingOutputStream;
import org.apache.nifi.flowfile.FlowFile;
import org.apache.nifi.logging.ComponentLog;
import org.apache.nifi.processor.ProcessSession;
import org.apache.nifi.processor.ProcessSessionFactory;
import org.jspecify.annotations.Nullable;

/** What MergeJsonLines does between a start and a stop. Concurrent tasks share it. */
final class MergeJob {
    private final Settings settings;
    private final ComponentLog logger;
    private final MergeStrategy strategy;
    private final Conversion conversion;

    /** Null where nothing waits. */
    private final @Nullable HeldFlowFiles<?> held;

    MergeJob(Settings settings, Duration maxAge, ComponentLog logger) {
        this.settings = settings;
        this.logger = logger;
        this.strategy = settings.choice(MergeJsonLines.MERGE_STRATEGY, MergeStrategy.class);
        this.conversion = new Conversion(settings, logger);
        int maxHeld = settings.integer(MergeJsonLines.MAX_HELD);
        long maxRecords = settings.optional(MergeJsonLines.MAX_RECORDS) == null
                ? Long.MAX_VALUE
                : settings.integer(MergeJsonLines.MAX_RECORDS);
        long maxBytes = settings.bytes(MergeJsonLines.MAX_BIN_SIZE);
        this.held = switch (strategy) {
            case EACH_FLOWFILE -> null;
            case DEFRAGMENT ->
                new HeldFlowFiles<>(
                        new FragmentBins<FlowFile>(maxAge, maxHeld), (session, flowFile) -> fragment(flowFile));
            case BIN_PACKING ->
                new HeldFlowFiles<>(new PackedBins<FlowFile>(maxAge, maxHeld, maxRecords, maxBytes), this::measure);
        };
    }

    void accept(ProcessSessionFactory sessions, ProcessSession session, List<FlowFile> flowFiles) {
        Merger merger = new Merger(session, conversion, strategy, logger);
        if (held == null) {
            flowFiles.forEach(flowFile -> merger.deliver(new Group<>(List.of(flowFile), null)));
        } else {
            held.add(sessions, session, flowFiles, merger::fail).forEach(merger::deliver);
        }
    }

    /** @param backlog whether FlowFiles were left in the queue. They may complete a set, so none is given up then. */
    void expire(ProcessSession session, boolean backlog) {
        if (held != null && !(backlog && strategy == MergeStrategy.DEFRAGMENT)) {
            held.expire(session).forEach(new Merger(session, conversion, strategy, logger)::deliver);
        }
    }

    void stop() {
        if (held != null) {
            held.rollBack();
        }
    }

    private static Arrival.Fragment<FlowFile> fragment(FlowFile flowFile) {
        return Arrival.Fragment.of(
                flowFile,
                flowFile.getAttribute(Attributes.FRAGMENT_ID),
                flowFile.getAttribute(Attributes.FRAGMENT_INDEX),
                flowFile.getAttribute(Attributes.FRAGMENT_COUNT));
    }

    /** Converts it once for nothing, which finds its size, and any fault before a line of it is in a bin. */
    private Arrival.Measured<FlowFile> measure(ProcessSession session, FlowFile flowFile) {
        Object key = correlation(flowFile);
        CountingOutputStream counter = new CountingOutputStream(OutputStream.nullOutputStream());
        JsonSink sink = new JsonSink(counter, OutputFormat.JSON_LINES);
        conversion.copy(session, flowFile, sink);
        sink.finish();
        return new Arrival.Measured<>(flowFile, key, sink.count(), counter.getByteCount());
    }

    private Optional<String> correlation(FlowFile flowFile) {
        try {
            Settings own =
                    settings.with(settings.evaluate(expression -> expression.evaluateAttributeExpressions(flowFile)));
            return Optional.ofNullable(own.optional(MergeJsonLines.CORRELATION_ATTRIBUTE))
                    .map(String::strip)
                    .map(flowFile::getAttribute);
        } catch (ConfigException e) {
            throw new FatalDataException(ErrorKind.SETTINGS, "Its bin is not known. " + e.getMessage());
        }
    }
}
