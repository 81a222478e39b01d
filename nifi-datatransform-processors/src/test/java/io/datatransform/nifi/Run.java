package io.datatransform.nifi;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.datatransform.DuckDb;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.zip.GZIPOutputStream;
import org.apache.nifi.processor.Processor;
import org.apache.nifi.util.MockFlowFile;
import org.apache.nifi.util.TestRunner;
import org.apache.nifi.util.TestRunners;

/** Runs a processor on some content, as a user's own test would. */
public final class Run {
    private Run() {}

    public static TestRunner runner(String processor, Map<String, String> properties) {
        try {
            Class<?> type = Class.forName("io.datatransform.nifi." + processor);
            TestRunner runner = TestRunners.newTestRunner(type.asSubclass(Processor.class));
            properties.forEach(runner::setProperty);
            return runner;
        } catch (ClassNotFoundException e) {
            throw new AssertionError(e);
        }
    }

    public static TestRunner on(String processor, Map<String, String> properties, String content) {
        return on(processor, properties, content.getBytes(UTF_8));
    }

    public static TestRunner on(String processor, Map<String, String> properties, byte[] content) {
        TestRunner runner = runner(processor, properties);
        runner.enqueue(content);
        runner.run();
        runner.assertQueueEmpty();
        return runner;
    }

    public static MockFlowFile only(TestRunner runner, String relationship) {
        List<String> errors = runner.getFlowFilesForRelationship("failure").stream()
                .map(flowFile -> flowFile.getAttribute("error.message"))
                .toList();
        assertThat(runner.getFlowFilesForRelationship(relationship))
                .as("%s, with errors %s", relationship, errors)
                .hasSize(1);
        return runner.getFlowFilesForRelationship(relationship).get(0);
    }

    public static String text(MockFlowFile flowFile) {
        return "application/vnd.apache.parquet".equals(flowFile.getAttribute("mime.type"))
                ? DuckDb.rows(flowFile.toByteArray())
                : new String(flowFile.toByteArray(), UTF_8);
    }

    public static String text(TestRunner runner, String relationship) {
        return text(only(runner, relationship));
    }

    public static byte[] gzip(byte[] content) {
        ByteArrayOutputStream compressed = new ByteArrayOutputStream();
        try (GZIPOutputStream out = new GZIPOutputStream(compressed)) {
            out.write(content);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return compressed.toByteArray();
    }

    public static String error(TestRunner runner) {
        return only(runner, "failure").getAttribute("error.message");
    }
}
