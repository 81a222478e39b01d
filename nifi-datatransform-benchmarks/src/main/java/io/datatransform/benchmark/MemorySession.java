package io.datatransform.benchmark;

import java.io.IOException;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import org.apache.nifi.processor.FlowFileFilter;
import org.apache.nifi.processor.ProcessSession;
import org.apache.nifi.processor.Relationship;
import org.apache.nifi.processor.exception.ProcessException;
import org.apache.nifi.processor.io.InputStreamCallback;
import org.apache.nifi.processor.io.OutputStreamCallback;
import org.apache.nifi.processor.io.StreamCallback;
import org.apache.nifi.provenance.ProvenanceReporter;
import org.apache.nifi.state.MockStateMap;
import org.jspecify.annotations.Nullable;

/**
 * A session for one trigger, with no provenance, state or rollback. It stands in for nifi-mock's, which copies content
 * and keeps books on each FlowFile, and would be much of what is measured.
 */
final class MemorySession implements InvocationHandler {
    private static final ProvenanceReporter NO_PROVENANCE =
            Proxies.of(ProvenanceReporter.class, (proxy, method, arguments) -> null);

    private final BiConsumer<Relationship, MemoryFlowFile> output;
    private @Nullable MemoryFlowFile input;

    private MemorySession(@Nullable MemoryFlowFile input, BiConsumer<Relationship, MemoryFlowFile> output) {
        this.input = input;
        this.output = output;
    }

    static ProcessSession of(@Nullable MemoryFlowFile input, BiConsumer<Relationship, MemoryFlowFile> output) {
        return Proxies.of(ProcessSession.class, new MemorySession(input, output));
    }

    @Override
    public @Nullable Object invoke(Object proxy, Method method, Object @Nullable [] arguments) {
        try {
            return arguments == null ? call(method) : call(method, arguments);
        } catch (IOException e) {
            throw new ProcessException(e);
        }
    }

    private @Nullable Object call(Method method) {
        return switch (method.getName()) {
            case "get" -> take();
            case "create" -> new MemoryFlowFile();
            case "getProvenanceReporter" -> NO_PROVENANCE;
            case "commitAsync", "rollback" -> null;
            default -> throw new UnsupportedOperationException(method.toString());
        };
    }

    @SuppressWarnings("unchecked")
    private @Nullable Object call(Method method, Object[] arguments) throws IOException {
        Object first = arguments[0];
        switch (method.getName()) {
            case "get" -> {
                MemoryFlowFile taken = take();
                return taken != null && ((FlowFileFilter) first).filter(taken).isAccept() ? List.of(taken) : List.of();
            }
            case "create" -> {
                return new MemoryFlowFile((MemoryFlowFile) first);
            }
            case "read", "write" -> {
                return access(method, (MemoryFlowFile) first, arguments[arguments.length - 1]);
            }
            case "getState" -> {
                return new MockStateMap(Map.of(), -1);
            }
            case "putAttribute" -> attributes(first).put((String) arguments[1], (String) arguments[2]);
            case "putAllAttributes" -> attributes(first).putAll((Map<String, String>) arguments[1]);
            case "removeAttribute" -> attributes(first).remove((String) arguments[1]);
            case "removeAllAttributes" -> attributes(first).keySet().removeAll((Collection<String>) arguments[1]);
            case "transfer" -> {
                for (Object flowFile : first instanceof Collection<?> many ? many : List.of(first)) {
                    output.accept((Relationship) arguments[1], (MemoryFlowFile) flowFile);
                }
            }
            case "commitAsync" -> ((Runnable) first).run();
            case "remove", "adjustCounter", "setState", "rollback" -> {
                return null;
            }
            default -> throw new UnsupportedOperationException(method.toString());
        }
        return first;
    }

    private static Object access(Method method, MemoryFlowFile flowFile, Object callback) throws IOException {
        if (callback instanceof InputStreamCallback reader) {
            reader.process(flowFile.read());
        } else if (callback instanceof OutputStreamCallback writer) {
            writer.process(flowFile.write());
        } else if (callback instanceof StreamCallback rewriter) {
            // As in NiFi, the FlowFile has its old size while it is rewritten. Readers size their buffers by it.
            MemoryFlowFile rewritten = new MemoryFlowFile();
            rewriter.process(flowFile.read(), rewritten.write());
            flowFile.takeContentOf(rewritten);
        } else {
            return method.getName().equals("read") ? flowFile.read() : flowFile.write();
        }
        return flowFile;
    }

    private static Map<String, String> attributes(Object flowFile) {
        return ((MemoryFlowFile) flowFile).getAttributes();
    }

    private @Nullable MemoryFlowFile take() {
        MemoryFlowFile taken = input;
        input = null;
        return taken;
    }
}
