package io.datatransform.nifi.support;

import io.datatransform.core.io.Output;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import org.apache.nifi.flowfile.FlowFile;
import org.apache.nifi.processor.ProcessSession;
import org.jspecify.annotations.Nullable;

/** A FlowFile that is being made. */
public final class NewFlowFile implements Output {
    private final ProcessSession session;
    private final FlowFile flowFile;
    /** Thousands of splits may wait for delivery. They share most of these maps, and none holds a merged one. */
    private final List<Map<String, String>> attributes = new ArrayList<>(4);

    private @Nullable OutputStream stream;
    private boolean discarded;

    public NewFlowFile(ProcessSession session, FlowFile flowFile) {
        this.session = session;
        this.flowFile = flowFile;
    }

    @Override
    public OutputStream open() {
        stream = session.write(flowFile);
        return RepositoryStreams.of(stream);
    }

    @Override
    public void close() {
        OutputStream open = stream;
        stream = null;
        try {
            if (open != null) {
                open.close();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void putAttributes(Map<String, String> more) {
        if (!more.isEmpty()) {
            attributes.add(Map.copyOf(more));
        }
    }

    @Override
    public void discard() {
        close();
        if (!discarded) {
            session.remove(flowFile);
        }
        discarded = true;
    }

    boolean isDiscarded() {
        return discarded;
    }

    public FlowFile flowFile() {
        return flowFile;
    }

    /** A new map, in which the last value that was put for a name counts. */
    public Map<String, String> attributes() {
        Map<String, String> merged = new HashMap<>();
        BiConsumer<String, String> put = merged::put;
        attributes.forEach(each -> each.forEach(put));
        return merged;
    }
}
