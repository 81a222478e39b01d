package io.datatransform.nifi.support;

import static java.util.Objects.requireNonNull;

import io.datatransform.core.format.json.JsonOptions;
import io.datatransform.core.io.ErrorHandling;
import io.datatransform.core.record.ConfigException;
import io.datatransform.core.record.DataException;
import io.datatransform.core.record.Wording;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.nifi.annotation.lifecycle.OnScheduled;
import org.apache.nifi.components.PropertyDescriptor;
import org.apache.nifi.components.ValidationContext;
import org.apache.nifi.components.ValidationResult;
import org.apache.nifi.context.PropertyContext;
import org.apache.nifi.flowfile.FlowFile;
import org.apache.nifi.processor.AbstractProcessor;
import org.apache.nifi.processor.ProcessContext;
import org.apache.nifi.processor.ProcessSession;
import org.apache.nifi.processor.Relationship;
import org.jspecify.annotations.Nullable;

/** A processor that takes one FlowFile at a time, and either delivers all that it makes of it or fails it untouched. */
public abstract class FlowFileProcessor extends AbstractProcessor {
    private final List<PropertyDescriptor> properties;
    private final Set<Relationship> fixedRelationships;
    private final Wording wording;
    /** The paths that have matched since the start, or that a bulletin has named. */
    private final Set<String> knownPaths = ConcurrentHashMap.newKeySet();

    private volatile boolean rejecting;
    private volatile @Nullable Settings settings;

    private volatile RecentJobs jobs = new RecentJobs();

    protected FlowFileProcessor(List<PropertyDescriptor> properties, Set<Relationship> relationships) {
        this.wording = CanvasWording.of(properties);
        this.properties = properties;
        this.fixedRelationships = relationships;
    }

    /** @throws ConfigException if the settings do not go together */
    protected abstract Job prepare(Settings settings);

    /**
     * Checks as much as can be checked without a FlowFile.
     *
     * @throws ConfigException if the settings do not go together
     */
    protected void check(Settings proposed) {
        if (!proposed.dependOnFlowFile()) {
            prepare(proposed);
        }
    }

    /** Called once before any job is prepared. */
    protected void start(Settings settings) {}

    /** False for a property that the processor reads itself, and that is no parameter and plays no part in a job. */
    protected boolean isSetting(PropertyDescriptor property) {
        return true;
    }

    final Settings settingsOf(PropertyContext context, Collection<PropertyDescriptor> all) {
        return Settings.of(context, all.stream().filter(this::isSetting).toList());
    }

    /** For a processor that takes several FlowFiles at a time. */
    protected final Exchange exchange(ProcessSession session, FlowFile flowFile) {
        return new Exchange(session, flowFile, getLogger(), wording, knownPaths);
    }

    /** @throws ConfigException if an expression does not work with the FlowFile's attributes */
    protected final Settings settingsFor(FlowFile flowFile) {
        Settings current = requireNonNull(settings, "The processor was not scheduled");
        return current.with(current.evaluate(expression -> expression.evaluateAttributeExpressions(flowFile)));
    }

    /** @throws ConfigException if an expression does not work with the attributes that Verify was given */
    final Settings settingsToVerify(ProcessContext context, Map<String, String> attributes) {
        Settings written = settingsOf(context, context.getProperties().keySet());
        return written.with(written.evaluate(expression -> expression.evaluateAttributeExpressions(attributes)));
    }

    protected final Wording wording() {
        return wording;
    }

    @Override
    protected List<PropertyDescriptor> getSupportedPropertyDescriptors() {
        return properties;
    }

    @Override
    public Set<Relationship> getRelationships() {
        Set<Relationship> all = new HashSet<>(fixedRelationships);
        if (rejecting) {
            all.add(CommonProperties.REJECTED);
        }
        return all;
    }

    @Override
    public void onPropertyModified(PropertyDescriptor property, @Nullable String oldValue, @Nullable String newValue) {
        if (property.equals(CommonProperties.ERROR_HANDLING)) {
            rejecting = ErrorHandling.REJECT_RECORD.label().equals(newValue);
        }
    }

    /** NiFi calls this only once each property is valid by itself. */
    @Override
    protected Collection<ValidationResult> customValidate(ValidationContext context) {
        return Descriptors.validate(
                wording, () -> check(settingsOf(context, context.getProperties().keySet())));
    }

    @OnScheduled
    public void readSettings(ProcessContext context) {
        Settings read = settingsOf(context, context.getProperties().keySet());
        start(read);
        settings = read;
        jobs = new RecentJobs();
        knownPaths.clear();
    }

    @Override
    public void onTrigger(ProcessContext context, ProcessSession session) {
        FlowFile flowFile = session.get();
        if (flowFile == null) {
            return;
        }
        // Anything but bad data, such as a repository's error, passes through here and rolls the session back.
        try (Exchange exchange = exchange(session, flowFile)) {
            try {
                exchange.deliver(jobFor(flowFile));
            } catch (DataException e) {
                exchange.fail(e);
            } catch (ConfigException e) {
                exchange.fail(e);
            }
        }
    }

    /** @throws ConfigException if the settings do not work with the FlowFile's attributes */
    protected final Job jobFor(FlowFile flowFile) {
        Settings current = requireNonNull(settings, "The processor was not scheduled");
        Map<PropertyDescriptor, String> results =
                current.evaluate(expression -> expression.evaluateAttributeExpressions(flowFile));
        boolean arrayRecords = JsonOptions.areArraysRecords(flowFile.getAttributes(), flowFile.getSize());
        return jobs.get(
                results, arrayRecords, () -> prepare(current.with(results).toldOfArrayRecords(arrayRecords)));
    }
}
