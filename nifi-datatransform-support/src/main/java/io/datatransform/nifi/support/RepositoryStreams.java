package io.datatransform.nifi.support;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import org.apache.commons.io.input.ProxyInputStream;
import org.apache.commons.io.output.ProxyOutputStream;
import org.apache.nifi.processor.exception.FlowFileAccessException;

/** Libraries throw IOException at bad data too, so that of a FlowFile's content must not pass through them as it is. */
public final class RepositoryStreams {
    private RepositoryStreams() {}

    public static InputStream of(InputStream content) {
        return new ProxyInputStream(content) {
            @Override
            protected void handleIOException(IOException e) {
                throw new FlowFileAccessException("The content could not be read", e);
            }
        };
    }

    public static OutputStream of(OutputStream content) {
        return new ProxyOutputStream(content) {
            @Override
            protected void handleIOException(IOException e) {
                throw new FlowFileAccessException("The content could not be written", e);
            }
        };
    }
}
