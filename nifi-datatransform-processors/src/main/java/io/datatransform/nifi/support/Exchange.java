package io.datatransform.nifi.support;

import static java.util.Objects.requireNonNull;

import io.datatransform.core.io.Content;
import io.datatransform.core.io.Flow;
import io.datatransform.core.io.Output;
import io.datatransform.core.io.Outputs;
import io.datatransform.core.io.Route;
import io.datatransform.core.record.DataException;
import io.datatransform.core.record.Wording;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import org.apache.nifi.flowfile.FlowFile;
import org.apache.nifi.logging.ComponentLog;
import org.apache.nifi.processor.ProcessSession;
import org.apache.nifi.processor.Relationship;
import org.jspecify.annotations.Nullable;

/** One incoming FlowFile and all that is made of it. None of that is transferred until all of it is complete. */
public final class Exchange implements Outputs, AutoCloseable {
    private final ProcessSession session;
    private final ComponentLog logger;
    private final Wording wording;
    private final ContentReaders readers;
    private final List<Made> made = new ArrayList<>();
    private final Map<String, String> inputAttributes = new HashMap<>();
    private @Nullable Relationship results;
    private @Nullable OutputStream newContent;
    private @Nullable Runnable afterDelivery;
    private FlowFile input;

    private record Made(NewFlowFile output, Relationship relationship) {}

    Exchange(ProcessSession session, FlowFile input, ComponentLog logger, Wording wording) {
        this.session = session;
        this.input = input;
        this.logger = logger;
        this.wording = wording;
        this.readers = new ContentReaders(() -> RepositoryStreams.of(session.read(this.input)));
    }

    /** @throws DataException with nothing transferred, and the input as it came */
    void deliver(Job job, Set<String> knownPaths) {
        results = job.results();
        Flow.Report report = results == null
                ? rewrite(job.flow(), knownPaths)
                : job.flow().run(List.of(content(readers::fromStart, true)), this, knownPaths);
        close();
        report.warnings().forEach(warning -> logger.warn("{}: {}", input, wording.apply(warning)));
        Set<String> stale = Attributes.staleOf(input, true);
        Map<String, String> ofRun = Map.copyOf(report.attributes());
        for (Made each : made) {
            if (!each.output().isDiscarded()) {
                each.output().putAttributes(ofRun);
                transfer(each.output().flowFile(), stale, each.output().attributes(), each.relationship());
            }
        }
        inputAttributes.putAll(ofRun);
        transfer(
                input,
                Attributes.staleOf(input, results == null),
                inputAttributes,
                results == null ? CommonProperties.SUCCESS : CommonProperties.ORIGINAL);
        if (afterDelivery != null) {
            session.commitAsync(afterDelivery);
        }
    }

    void fail(DataException error) {
        close();
        logger.error("{} goes to failure. {} Its attribute error.message has the details.", input, error.summary());
        transfer(
                input,
                Attributes.staleOf(input, false),
                Attributes.of(error.worded(wording)),
                CommonProperties.FAILURE);
    }

    @Override
    public Output create(Route route) {
        if (route == Route.MAIN && newContent != null) {
            return new Rewritten(newContent);
        }
        NewFlowFile output = new NewFlowFile(session, session.create(input));
        made.add(new Made(
                output,
                route == Route.MAIN
                        ? requireNonNull(results)
                        : new Relationship.Builder().name(route.name()).build()));
        return output;
    }

    @Override
    public Map<String, String> inherited() {
        return input.getAttributes();
    }

    @Override
    public Wording wording() {
        return wording;
    }

    @Override
    public void putOnInput(Map<String, String> attributes) {
        inputAttributes.putAll(attributes);
    }

    @Override
    public void afterDelivery(Runnable action) {
        afterDelivery = action;
    }

    @Override
    public void close() {
        try {
            readers.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        made.forEach(each -> each.output().close());
    }

    /** The content stays as it was if the flow throws. */
    private Flow.Report rewrite(Flow flow, Set<String> knownPaths) {
        AtomicReference<Flow.Report> report = new AtomicReference<>();
        input = session.write(input, (in, out) -> {
            newContent = RepositoryStreams.of(out);
            report.set(flow.run(List.of(content(() -> RepositoryStreams.of(in), false)), this, knownPaths));
        });
        return requireNonNull(report.get());
    }

    private Content content(Supplier<InputStream> opener, boolean canReopen) {
        return new Content.Stored(opener, canReopen, input.getSize(), input.getAttributes());
    }

    private void transfer(
            FlowFile flowFile, Set<String> stale, Map<String, String> attributes, Relationship relationship) {
        FlowFile cleaned = stale.isEmpty() ? flowFile : session.removeAllAttributes(flowFile, stale);
        session.transfer(session.putAllAttributes(cleaned, attributes), relationship);
    }

    /** The input's new content, whose stream NiFi closes or discards itself. */
    private final class Rewritten implements Output {
        private final OutputStream stream;

        Rewritten(OutputStream stream) {
            this.stream = stream;
        }

        @Override
        public OutputStream open() {
            return stream;
        }

        @Override
        public void close() {}

        @Override
        public void putAttributes(Map<String, String> attributes) {
            putOnInput(attributes);
        }

        @Override
        public void discard() {}
    }
}
