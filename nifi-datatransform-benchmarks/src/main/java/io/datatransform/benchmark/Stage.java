package io.datatransform.benchmark;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.nifi.annotation.lifecycle.OnScheduled;
import org.apache.nifi.attribute.expression.language.StandardPropertyValue;
import org.apache.nifi.components.PropertyDescriptor;
import org.apache.nifi.components.PropertyValue;
import org.apache.nifi.components.resource.StandardResourceContext;
import org.apache.nifi.components.resource.StandardResourceReferenceFactory;
import org.apache.nifi.components.state.Scope;
import org.apache.nifi.controller.ControllerService;
import org.apache.nifi.parameter.ParameterLookup;
import org.apache.nifi.processor.ProcessContext;
import org.apache.nifi.processor.ProcessSession;
import org.apache.nifi.processor.Processor;
import org.apache.nifi.processor.Relationship;
import org.apache.nifi.util.MockComponentLog;
import org.apache.nifi.util.ReflectionUtils;
import org.apache.nifi.util.TestRunner;
import org.apache.nifi.util.TestRunners;
import org.jspecify.annotations.Nullable;

/** A processor that is configured, valid and scheduled. NiFi's TestRunner sets it up, and takes no part in a trigger. */
final class Stage {
    private final Processor processor;
    private final TestRunner runner;
    private final ProcessContext context;
    private final Map<String, PropertyValue> values = new ConcurrentHashMap<>();

    record Service(ControllerService instance, Map<String, String> properties) {}

    /** The TestRunner's own log keeps the arguments of each message, and with a FlowFile among them its content. */
    private static final class ComplaintsOnly extends MockComponentLog {
        ComplaintsOnly(Processor processor) {
            super("benchmark", processor);
        }

        @Override
        public void info(String message, Object... arguments) {}

        @Override
        public void debug(String message, Object... arguments) {}
    }

    /** @param properties each value is text or a {@link Service} */
    Stage(Processor processor, Map<String, ?> properties) throws Exception {
        this.processor = processor;
        runner = TestRunners.newTestRunner(processor, new ComplaintsOnly(processor));
        for (Map.Entry<String, ?> property : properties.entrySet()) {
            String name = property.getKey();
            if (property.getValue() instanceof Service service) {
                runner.addControllerService(name, service.instance(), service.properties());
                runner.enableControllerService(service.instance());
                runner.setProperty(name, name);
            } else {
                runner.setProperty(name, (String) property.getValue());
            }
        }
        runner.assertValid();
        // Expressions are taken from it as they are written, and evaluated elsewhere.
        runner.setValidateExpressionUsage(false);
        context = Proxies.of(
                ProcessContext.class,
                (proxy, method, arguments) -> method.getName().equals("getProperty")
                        ? value(
                                arguments[0] instanceof PropertyDescriptor known
                                        ? known.getName()
                                        : (String) arguments[0])
                        : method.invoke(runner.getProcessContext(), arguments));
        ReflectionUtils.invokeMethodsWithAnnotation(OnScheduled.class, processor, context);
    }

    /** What one trigger makes of the FlowFile, which stays as it is. */
    List<MemoryFlowFile> run(@Nullable MemoryFlowFile input) {
        List<MemoryFlowFile> results = new ArrayList<>();
        trigger(input, results::add);
        return results;
    }

    void trigger(@Nullable MemoryFlowFile input, Consumer<MemoryFlowFile> results) {
        ProcessSession session = MemorySession.of(input == null ? null : input.copy(), (relationship, flowFile) -> {
            if (isResult(relationship)) {
                results.accept(flowFile);
            }
        });
        processor.onTrigger(context, () -> session);
        Stream.concat(runner.getLogger().getErrorMessages().stream(), runner.getLogger().getWarnMessages().stream())
                .findFirst()
                .ifPresent(complaint -> {
                    throw new IllegalStateException(
                            complaint.getMsg() + " " + Arrays.toString(complaint.getArgs()), complaint.getThrowable());
                });
    }

    void clearState() throws IOException {
        runner.getStateManager().clear(Scope.CLUSTER);
    }

    private static boolean isResult(Relationship relationship) {
        return switch (relationship.getName()) {
            case "success", "split", "fork" -> true;
            default -> false;
        };
    }

    /** As in NiFi, an expression is compiled once. The TestRunner's context would compile it for each record. */
    private PropertyValue value(String name) {
        return values.computeIfAbsent(name, absent -> {
            ProcessContext configured = runner.getProcessContext();
            return new StandardPropertyValue(
                    new StandardResourceContext(
                            new StandardResourceReferenceFactory(), processor.getPropertyDescriptor(name)),
                    configured.getProperty(name).getValue(),
                    configured.getControllerServiceLookup(),
                    ParameterLookup.EMPTY);
        });
    }
}
