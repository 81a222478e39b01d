package io.datatransform.nifi.support;

import io.datatransform.core.io.Output;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.apache.nifi.flowfile.FlowFile;
import org.apache.nifi.processor.ProcessSession;
import org.jspecify.annotations.Nullable;

/** A FlowFile that is being made. */
public final class NewFlowFile implements Output {
    private final ProcessSession session;
    private final FlowFile flowFile;
    /** Names and values in turn. Thousands of splits may wait for delivery, and a map would take several times the room. */
    private String[] attributes = new String[6];

    private int filled;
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
    public void putAttribute(String name, String value) {
        if (filled == attributes.length) {
            attributes = Arrays.copyOf(attributes, 2 * filled);
        }
        attributes[filled++] = name;
        attributes[filled++] = value;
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
        copyAttributesTo(merged);
        return merged;
    }

    boolean hasAttributeNamesOf(NewFlowFile other) {
        boolean same = filled == other.filled;
        for (int i = 0; same && i < filled; i += 2) {
            same = attributes[i].equals(other.attributes[i]);
        }
        return same;
    }

    void copyAttributesTo(Map<String, String> target) {
        for (int i = 0; i < filled; i += 2) {
            target.put(attributes[i], attributes[i + 1]);
        }
    }
}
