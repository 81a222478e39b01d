package io.datatransform.nifi;

import io.datatransform.core.DataException;
import io.datatransform.core.path.UnmatchedPaths;
import io.datatransform.core.run.ErrorHandling;
import io.datatransform.core.run.Rejects;
import io.datatransform.core.step.duplicates.HashMemory;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import org.apache.nifi.flowfile.FlowFile;
import org.apache.nifi.logging.ComponentLog;
import org.apache.nifi.processor.ProcessSession;
import org.apache.nifi.processor.Relationship;
import org.jspecify.annotations.Nullable;

/** One incoming FlowFile and all that is made of it. None of that is transferred until all of it is complete. */
final class Exchange implements AutoCloseable {
    private final ProcessSession session;
    private final ComponentLog logger;
    private final ContentReaders readers;
    private final UnmatchedPaths unmatchedPaths;
    private final List<HashMemory.Claim> claims = new ArrayList<>();
    private final List<Output> outputs = new ArrayList<>();
    private final Map<String, String> inputAttributes = new HashMap<>();
    private final Map<String, String> commonAttributes = new HashMap<>();
    private LazyJsonLines rejected = new LazyJsonLines(() -> create(Shared.REJECTED));
    private @Nullable Runnable afterCommit;
    private @Nullable Rejects rejects;
    private FlowFile input;
    private boolean rewritten;

    Exchange(ProcessSession session, FlowFile input, ComponentLog logger, Set<String> knownPaths) {
        this.unmatchedPaths = new UnmatchedPaths(knownPaths);
        this.session = session;
        this.input = input;
        this.logger = logger;
        this.readers = new ContentReaders(() -> RepositoryStreams.of(session.read(this.input)));
    }

    FlowFile input() {
        return input;
    }

    /** Opens the content from its start. The stream is closed when the exchange ends. */
    InputStream read() {
        return readers.fromStart();
    }

    /** Replaces the content, which stays as it was if the writer throws. No data error may follow this call. */
    void rewrite(BiConsumer<InputStream, OutputStream> writer) {
        closeReaders();
        input = session.write(input, (in, out) -> writer.accept(RepositoryStreams.of(in), RepositoryStreams.of(out)));
        rewritten = true;
    }

    UnmatchedPaths unmatchedPaths() {
        return unmatchedPaths;
    }

    Output create(Relationship relationship) {
        Output output = new Output(session, session.create(input), relationship);
        outputs.add(output);
        return output;
    }

    /** It is given back when the exchange ends. */
    HashMemory.Claim closing(HashMemory.Claim claim) {
        claims.add(claim);
        return claim;
    }

    Rejects rejects(ErrorHandling handling) {
        rejects = new Rejects(handling, rejected);
        return rejects;
    }

    /** For the incoming FlowFile, unless it fails. */
    void putAttributes(Map<String, String> attributes) {
        inputAttributes.putAll(attributes);
    }

    /** For the incoming FlowFile and all that are made of it. */
    void putAttributesOnAll(Map<String, String> attributes) {
        commonAttributes.putAll(attributes);
    }

    ComponentLog logger() {
        return logger;
    }

    void warn(String message) {
        logger.warn("{}: {}", input, message);
    }

    /** Runs only once all that is delivered is safe. */
    void afterCommit(Runnable action) {
        afterCommit = action;
    }

    /** Discards all that has been made. */
    void startOver() {
        close();
        session.remove(outputs.stream().map(Output::flowFile).toList());
        outputs.clear();
        commonAttributes.clear();
        rejected = new LazyJsonLines(() -> create(Shared.REJECTED));
    }

    void deliver(Relationship inputRelationship) {
        rejected.finish();
        reportRejects();
        reportUnmatchedPaths();
        close();
        Set<String> stale = staleAttributes(true);
        for (Output output : outputs) {
            transfer(output.flowFile(), stale, output.attributes(), output.relationship());
        }
        transfer(input, staleAttributes(rewritten), inputAttributes, inputRelationship);
        if (afterCommit != null) {
            session.commitAsync(afterCommit);
        }
    }

    void fail(DataException error) {
        startOver();
        logger.error("{} goes to failure. {} Its attribute error.message has the details.", input, error.summary());
        transfer(input, staleAttributes(false), Attributes.of(error), Shared.FAILURE);
    }

    @Override
    public void close() {
        claims.forEach(HashMemory.Claim::close);
        closeReaders();
        outputs.forEach(Output::close);
    }

    private void closeReaders() {
        try {
            readers.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void reportRejects() {
        if (rejects == null || !rejects.areAllowed()) {
            return;
        }
        commonAttributes.put(Attributes.REJECTED_COUNT, Long.toString(rejects.count()));
        DataException first = rejects.first();
        if (first != null) {
            logger.warn(
                    "Records of {} rejected: {}. The first: {} The relationship rejected has the details.",
                    input,
                    rejects.count(),
                    first.summary());
        }
    }

    private void reportUnmatchedPaths() {
        List<String> paths = unmatchedPaths.all();
        if (!paths.isEmpty()) {
            commonAttributes.put(Attributes.PATHS_UNMATCHED, String.join(", ", paths));
            List<String> news = unmatchedPaths.reportNew();
            if (!news.isEmpty()) {
                warn(String.join(" ", news));
            }
        }
    }

    private Set<String> staleAttributes(boolean newContent) {
        Set<String> names = new HashSet<>();
        for (String name : input.getAttributes().keySet()) {
            if (Attributes.isOfOneRun(name) || (newContent && name.equals(Attributes.ARRAY_RECORDS))) {
                names.add(name);
            }
        }
        return names;
    }

    private void transfer(FlowFile flowFile, Set<String> stale, Map<String, String> own, Relationship relationship) {
        Map<String, String> attributes = new HashMap<>(commonAttributes);
        attributes.putAll(own);
        FlowFile cleaned = stale.isEmpty() ? flowFile : session.removeAllAttributes(flowFile, stale);
        session.transfer(session.putAllAttributes(cleaned, attributes), relationship);
    }
}
