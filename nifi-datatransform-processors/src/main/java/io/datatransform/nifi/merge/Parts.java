package io.datatransform.nifi.merge;

import io.datatransform.core.io.Content;
import io.datatransform.core.io.Flow;
import io.datatransform.core.io.Output;
import io.datatransform.core.record.DataException;
import io.datatransform.nifi.support.RepositoryStreams;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HashSet;
import java.util.List;
import org.apache.nifi.flowfile.FlowFile;
import org.apache.nifi.processor.ProcessSession;
import org.jspecify.annotations.Nullable;

/** The contents of some FlowFiles, of which one is open at a time. */
final class Parts implements AutoCloseable {
    private final ProcessSession session;
    private final List<FlowFile> flowFiles;
    private FlowFile current;
    private @Nullable InputStream stream;

    Parts(ProcessSession session, List<FlowFile> flowFiles) {
        this.session = session;
        this.flowFiles = flowFiles;
        this.current = flowFiles.get(0);
    }

    /** @throws DataException if the content of {@link #current} is bad */
    void runThrough(Flow flow, Output output) {
        List<Content> contents = flowFiles.stream()
                .<Content>map(part -> new Content.Stored(() -> open(part), false, part.getSize(), part.getAttributes()))
                .toList();
        flow.run(contents, route -> output, new HashSet<>());
    }

    FlowFile current() {
        return current;
    }

    @Override
    public void close() {
        try {
            if (stream != null) {
                stream.close();
            }
            stream = null;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private InputStream open(FlowFile part) {
        close();
        current = part;
        stream = session.read(part);
        return RepositoryStreams.of(stream);
    }
}
