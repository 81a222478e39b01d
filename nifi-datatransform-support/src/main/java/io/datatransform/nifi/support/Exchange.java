package io.datatransform.nifi.support;

import static java.util.Objects.requireNonNull;

import io.datatransform.core.io.Content;
import io.datatransform.core.io.Flow;
import io.datatransform.core.io.Output;
import io.datatransform.core.io.Outputs;
import io.datatransform.core.io.Route;
import io.datatransform.core.record.ConfigException;
import io.datatransform.core.record.DataException;
import io.datatransform.core.record.ErrorKind;
import io.datatransform.core.record.FatalDataException;
import io.datatransform.core.record.Wording;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.LinkedHashMap;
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
    private final Set<String> knownPaths;
    private final ContentReaders readers;
    private final Map<Route, RouteOutputs> routes = new LinkedHashMap<>();
    private final Map<String, String> inputAttributes = new HashMap<>();
    private @Nullable Relationship results;
    private @Nullable OutputStream newContent;
    private @Nullable Runnable afterDelivery;
    private FlowFile input;

    Exchange(ProcessSession session, FlowFile input, ComponentLog logger, Wording wording, Set<String> knownPaths) {
        this.knownPaths = knownPaths;
        this.session = session;
        this.input = input;
        this.logger = logger;
        this.wording = wording;
        this.readers = new ContentReaders(() -> RepositoryStreams.of(session.read(this.input)));
    }

    /** @throws DataException with nothing transferred, and the input as it came */
    void deliver(Job job) {
        results = job.results();
        if (results == null) {
            deliver(rewrite(job.flow()), true, CommonProperties.SUCCESS);
        } else {
            deliver(read(job.flow()), false, CommonProperties.ORIGINAL);
        }
    }

    /**
     * Leaves the content as it is, and transfers nothing yet.
     *
     * @throws DataException if the content is bad
     */
    public Flow.Report read(Flow flow) {
        Flow.Report report = flow.run(List.of(content(readers::fromStart, true)), this, knownPaths);
        closeReaders();
        return report;
    }

    /** Sends the input to success as it came, once what was {@link #read} of it is safe elsewhere. */
    public void passOn(Flow.Report report) {
        deliver(report, false, CommonProperties.SUCCESS);
    }

    private void deliver(Flow.Report report, boolean rewritten, Relationship ofInput) {
        report.warnings().forEach(warning -> logger.warn("{}: {}", input, wording.apply(warning)));
        Set<String> stale = Attributes.staleOf(input, true);
        for (RouteOutputs outputs : routes.values()) {
            outputs.putOnEach(report.attributes());
            outputs.transfer(stale);
        }
        inputAttributes.putAll(report.attributes());
        transferInput(Attributes.staleOf(input, rewritten), inputAttributes, ofInput);
        if (afterDelivery != null) {
            session.commitAsync(afterDelivery);
        }
    }

    public void discardOutputs() {
        routes.values().forEach(RouteOutputs::discard);
    }

    public void fail(ConfigException error) {
        fail(new FatalDataException(
                ErrorKind.SETTINGS, "With this FlowFile's attributes the settings do not work. " + error.problem()));
    }

    public void fail(DataException error) {
        close();
        discardOutputs();
        logger.error("{} goes to failure. {} Its attribute error.message has the details.", input, error.summary());
        transferInput(Attributes.staleOf(input, false), Attributes.of(error.worded(wording)), CommonProperties.FAILURE);
    }

    @Override
    public Output create(Route route) {
        if (route == Route.MAIN && newContent != null) {
            return new Rewritten(newContent);
        }
        return outputsOf(route).create(input);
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
    public void putOnEach(Route route, Map<String, String> attributes) {
        if (route == Route.MAIN && newContent != null) {
            putOnInput(attributes);
        } else {
            outputsOf(route).putOnEach(attributes);
        }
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
        closeReaders();
        routes.values().forEach(RouteOutputs::close);
    }

    private void closeReaders() {
        try {
            readers.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private RouteOutputs outputsOf(Route route) {
        return routes.computeIfAbsent(route, absent -> new RouteOutputs(session, relationshipOf(route)));
    }

    private Relationship relationshipOf(Route route) {
        return route == Route.MAIN
                ? requireNonNull(results)
                : new Relationship.Builder().name(route.name()).build();
    }

    /** The content stays as it was if the flow throws. */
    private Flow.Report rewrite(Flow flow) {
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

    private void transferInput(Set<String> stale, Map<String, String> attributes, Relationship relationship) {
        session.transfer(Attributes.update(session, input, stale, attributes), relationship);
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
        public void putAttribute(String name, String value) {
            inputAttributes.put(name, value);
        }

        @Override
        public void discard() {}
    }
}
