package io.datatransform.nifi.support;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import io.datatransform.core.io.Content;
import io.datatransform.core.record.ConfigException;
import io.datatransform.core.record.Limits;
import io.datatransform.core.report.Finding;
import io.datatransform.core.report.SampleFindings;
import java.io.ByteArrayInputStream;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.nifi.components.ConfigVerificationResult;
import org.apache.nifi.components.PropertyDescriptor;
import org.apache.nifi.components.Validator;
import org.apache.nifi.logging.ComponentLog;
import org.apache.nifi.processor.ProcessContext;
import org.apache.nifi.processor.Relationship;
import org.apache.nifi.processor.VerifiableProcessor;

/** A processor without a pipeline, whose Verify runs its job on a sample. */
public abstract class SampledProcessor extends FlowFileProcessor implements VerifiableProcessor {
    private static final int MAX_SAMPLE_BYTES = Limits.MEGABYTE;

    public static final PropertyDescriptor SAMPLE = Descriptors.property(
                    "Sample",
                    "Up to 1 MB of input for the Verify button, which shows what the processor makes of it. It is saved with the flow, and plays no part when it runs.")
            .addValidator(Validator.VALID)
            .build();

    protected SampledProcessor(List<PropertyDescriptor> properties, Set<Relationship> relationships) {
        super(Descriptors.joined(properties, List.of(SAMPLE)), relationships);
    }

    @Override
    public List<ConfigVerificationResult> verify(
            ProcessContext context, ComponentLog logger, Map<String, String> attributes) {
        List<Finding> findings;
        try {
            findings = trySample(settingsToVerify(context, attributes), attributes);
        } catch (ConfigException e) {
            findings = List.of(
                    new Finding("Properties", Finding.Outcome.FAILED, wording().apply(e.problem())));
        }
        return findings.stream().map(Verification::of).toList();
    }

    private List<Finding> trySample(Settings settings, Map<String, String> attributes) {
        Job job = prepare(settings);
        String sample = settings.text(SAMPLE);
        if (sample.isBlank()) {
            return List.of(new Finding(
                    "Sample",
                    Finding.Outcome.SKIPPED,
                    "Put some input in the property Sample to see what is made of it."));
        }
        if (sample.getBytes(UTF_8).length > MAX_SAMPLE_BYTES) {
            return List.of(new Finding(
                    "Sample",
                    Finding.Outcome.FAILED,
                    "It is larger than " + Limits.size(MAX_SAMPLE_BYTES) + ", which is the limit. Shorten it."));
        }
        byte[] bytes = job.flow().source().bytesOf(sample);
        return SampleFindings.of(
                job.flow(),
                new Content.Stored(() -> new ByteArrayInputStream(bytes), true, bytes.length, attributes),
                requireNonNullElse(job.results(), CommonProperties.SUCCESS).getName(),
                wording());
    }
}
